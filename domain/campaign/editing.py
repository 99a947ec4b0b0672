"""Changing what is said of a character: names, biography, portrait and the GM's notes."""

from dataclasses import replace
from typing import Annotated

from campaign_ledger.domain.campaign.characters import (
    BIO,
    PICTURE,
    Edited,
    GmNotes,
    Player,
    checked_name,
)
from campaign_ledger.domain.campaign.other_names import (
    NONE,
    SEX_WORDS,
    namesakes,
    read_forms,
    with_aliases,
)
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input, Own
from campaign_ledger.domain.engine.events import GM_ONLY, Audience, Event
from campaign_ledger.domain.engine.fields import Label, Portrait, Text, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign, Sex
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import msg

_SEX = Own(
    "--sex male|female",
    "Sex",
    "For the grammar of posts, where the name does not show it.",
    choices=SEX_WORDS.ids,
)
_FORMS = Input(
    "--forms TEXT",
    "Cases of the name",
    "The name in the five other Russian cases, from the genitive on, with commas between them.",
)
_ALIAS = Input(
    "--alias TEXT", "Nicknames", "Adds a nickname, once for each. A lone - removes them all."
)


class Called(Event):
    """How a character is spoken of. Whatever is None stays as it was."""

    kind = "character.called"
    who: Who
    sex: Sex | None = None
    forms: tuple[str, ...] | None = None
    aliases: tuple[str, ...] | None = None

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        old = campaign.roster[self.who]
        new = old._replace(
            sex=self.sex or old.sex,
            forms=old.forms if self.forms is None else self.forms,
            aliases=old.aliases if self.aliases is None else self.aliases,
        )
        return campaign.with_character(self.who, new)


class NotesKept(Event):
    """Sealed for the GM alone."""

    kind = "character.notes-kept"
    who: Who
    text: str

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        noted = campaign.roster[self.who]._replace(gm_notes=self.text or None)
        return campaign.with_character(self.who, noted)


class Edit(Move):
    """Change what the rules do not use."""

    kind = "character.edit"
    about = About(
        "Edit",
        "Change a character's name, nicknames, player, biography or portrait.",
        'Onegin --bio "A bored dandy"',
        "Onegin --alias Zhenya",
        by="actor",
    )

    who: Actor
    name: Annotated[str | None, Input("--name TEXT", "Name", "The new name.")] = None
    player: Player = None
    bio: Annotated[Text | None, replace(BIO, tries=True)] = None
    portrait: Annotated[Portrait | None, PICTURE] = None
    sex: Annotated[Label | None, _SEX] = None
    forms: Annotated[Text | None, _FORMS] = None
    aliases: Annotated[tuple[Label, ...] | None, _ALIAS] = None
    gm_notes: GmNotes = None

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return None if self.gm_notes is None else GM_ONLY

    def decide(self, decision: Decision) -> None:
        described = (self.name, self.player, self.bio, self.portrait) != (None, None, None, None)
        called = (self.sex, self.forms, self.aliases or None) != (None, None, None)
        if not described and not called and self.gm_notes is None:
            raise BadInput(
                "Say what to change: {field[character.edit.name]}, "
                "{field[character.edit.player]}, "
                "{field[character.edit.bio]} or {field[character.edit.portrait]}."
            )
        if described:
            self._describe(decision)
        if called:
            self._set_other_names(decision)
        if self.gm_notes is not None:
            text = "" if self.gm_notes == NONE else self.gm_notes
            decision.record(NotesKept(who=self.who, text=text), GM_ONLY)

    def _set_other_names(self, decision: Decision) -> None:
        character = decision.campaign.roster[self.who]
        decision.record(
            Called(
                who=self.who,
                sex=SEX_WORDS.read(self.sex) if self.sex else None,
                forms=None if self.forms is None else read_forms(self.forms, character.name),
                aliases=with_aliases(character.aliases, self.aliases) if self.aliases else None,
            )
        )
        for alias in self.aliases or ():
            if others := namesakes(decision.campaign, self.who, alias):
                decision.warn(
                    msg(
                        "“{typed}” also fits: {names}. A nickname serves only if it fits one.",
                        typed=alias,
                        names=others,
                    )
                )

    def _describe(self, decision: Decision) -> None:
        name = None if self.name is None else checked_name(self.name)
        if name and decision.campaign.named(name) not in (None, self.who):
            raise Refused("name", "Someone else is already called {name}.", name=name)
        decision.record(
            Edited(
                who=self.who, name=name, player=self.player, bio=self.bio, portrait=self.portrait
            )
        )
