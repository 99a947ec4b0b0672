"""Growth, at the GM's word. Attributes never grow by training, and nothing is unlearned."""

from functools import reduce
from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import (
    About,
    Draft,
    Input,
    OptionalReason,
    StatedReason,
)
from campaign_ledger.domain.engine.fields import Label
from campaign_ledger.domain.engine.lookup import named, pick, unknown
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.events.sheets import (
    AbilityLearned,
    Improved,
    Learned,
    SheetEdit,
    StatusChanged,
)
from campaign_ledger.domain.exi.inputs import actor, names
from campaign_ledger.domain.exi.sheets.breaches import refuse_any
from campaign_ledger.domain.exi.sheets.creation import MOST_ABILITIES, lore_breaches
from campaign_ledger.domain.exi.sheets.fields import (
    Ability,
    Name,
    OptionalName,
    Positive,
    amount_for,
)
from campaign_ledger.domain.exi.sheets.sheet import Lore, Sheet
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTE_WORDS, ATTRIBUTES
from campaign_ledger.domain.exi.stats.profile import living
from campaign_ledger.domain.exi.stats.sheet_changes import PersonalMove, edit_sheet
from campaign_ledger.domain.messages import msg


class Learn(PersonalMove):
    """Techniques, up to 12 in all; abilities, up to 14; spells, forms and languages; and a craft,
    if there is none.
    """

    kind = "exi.learn"
    about = About(
        "Learn",
        "Learn techniques, spells or forms from a file, or an ability, a language or a craft.",
        "Ysolde lessons.toml",
        "Ysolde --language Marshtongue",
        'Ysolde --ability Climbing --attribute agility --reason "A winter in the hills"',
        gms_word=True,
    )

    lore: Annotated[
        Lore,
        Input("", "Techniques", "They are written as on a sheet.", part="techniques"),
        Input("", "Spells", "They are written as on a sheet.", part="spells"),
        Input("", "Forms", "They are written as on a sheet.", part="forms"),
        Input("--language TEXT", "Language", "A new language.", part="languages", tries=True),
        Input("--craft TEXT", "Craft", "For one who has no craft.", part="craft"),
    ]
    ability: Annotated[OptionalName, Input("--ability TEXT", "Ability", "A new ability.")] = None
    attribute: Annotated[
        Label | None,
        Input(
            "--attribute ATTRIBUTE", "Attribute", "The new ability rests on it.", choices=ATTRIBUTES
        ),
    ] = None
    reason: OptionalReason = None

    def decide(self, decision: Decision) -> None:
        sheet, name = living(decision.campaign, self.who).sheet, decision.campaign.name(self.who)
        edits: list[SheetEdit] = []
        if self.lore != Lore():
            edits.append(Learned(who=self.who, lore=self.lore))
        if self.ability or self.attribute or self.reason:
            edits.append(self._new_ability(sheet, name))
        if not edits:
            raise BadInput(
                "Give a file of techniques, spells or forms, or {field[exi.learn.ability]}, "
                "{field[exi.learn.lore=languages]} or {field[exi.learn.lore=craft]}."
            )
        if self.lore.craft and sheet.craft:
            raise Refused(
                "exi.craft",
                "{name} already has a craft. Only a racial trait gives a second.",
                name=name,
            )
        waived = list(lore_breaches(sheet))
        after = reduce(lambda so_far, each: each.edit(so_far), edits, sheet)
        new = [each for each in lore_breaches(after) if each not in waived]
        refuse_any(new, msg("After this, the sheet of {name} would break the rules:", name=name))
        edit_sheet(decision, self.who, edits)

    def _new_ability(self, sheet: Sheet, name: str) -> AbilityLearned:
        if not (self.ability and self.attribute and self.reason):
            raise BadInput(
                "A new ability needs {field[exi.learn.ability]}, {field[exi.learn.attribute]} "
                "and {field[exi.learn.reason]} together."
            )
        ability = Ability(name=self.ability, attribute=ATTRIBUTE_WORDS.read(self.attribute))
        if named(ability.name, sheet.abilities.all()):
            raise Refused(
                "exi.ability",
                "{name} already has that ability. {action[exi.improve]} makes it better.",
                name=name,
            )
        if not sheet.npc and len(sheet.abilities.all()) >= MOST_ABILITIES:
            raise Refused(
                "exi.ability", "Nobody has more than {most} abilities.", most=MOST_ABILITIES
            )
        return AbilityLearned(who=self.who, ability=ability, reason=self.reason)


def _abilities(sheet: Sheet) -> list[Ability]:
    return [*sheet.abilities.all(), *(each for form in sheet.forms for each in form.abilities)]


def _trained(draft: Draft) -> list[str]:
    return names(_abilities(actor(draft).sheet))


class Improve(PersonalMove):
    """It adds to the rating of one ability, and leaves its attribute as it is."""

    kind = "exi.improve"
    about = About(
        "Improve",
        "Improve an ability.",
        'Ysolde Swimming --by 2 --reason "Crossed the flood"',
        gms_word=True,
    )

    ability: Annotated[Label, Input("ABILITY", "Ability", "The ability's name.", choices=_trained)]
    by: Annotated[Positive, Input("--by N", "Increase", "Added to its rating.")] = 1
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        sheet, name = living(decision.campaign, self.who).sheet, decision.campaign.name(self.who)
        missing = msg("{name} has no ability “{typed}”.", name=name, typed=self.ability)
        ability = pick(self.ability, _abilities(sheet), "exi.ability", missing).name
        total = amount_for(ability, sheet.improved) + self.by
        improved = Improved(
            who=self.who, ability=ability, change=self.by, total=total, reason=self.reason
        )
        edit_sheet(decision, self.who, [improved])


class SetStatus(PersonalMove):
    """A standing in society, of which there can be any number."""

    kind = "exi.status"
    about = About(
        "Set a status",
        "Give a status in society, or take one away.",
        'Ysolde "Guild pilot"',
        gms_word=True,
    )

    status: Annotated[
        Name,
        Input(
            "STATUS",
            "Status",
            "Such as outlaw, or mayor.",
            choices=lambda draft: actor(draft).sheet.statuses,
            free=True,
        ),
    ]
    lose: Annotated[bool, Input("--lose", "Take away", "Take it away.", tries=[True])] = False

    def decide(self, decision: Decision) -> None:
        me = living(decision.campaign, self.who)
        held, name = me.sheet.statuses, me.name
        same = next((each for each in held if name_key(each) == name_key(self.status)), None)
        if self.lose and not same:
            missing = msg("{name} has no status “{typed}”.", name=name, typed=self.status)
            raise unknown(self.status, list(held), "exi.status", missing)
        if same and not self.lose:
            raise Refused("exi.status", "{name} already has that status.", name=name)
        changed = StatusChanged(who=self.who, status=same or self.status, held=not self.lose)
        edit_sheet(decision, self.who, [changed])
