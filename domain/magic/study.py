"""Memory, new spells, skills with their caps, and higher PSY."""

from campaign_ledger.domain.dice.events import Purpose
from campaign_ledger.domain.dice.reckoning import Modifier, sum_of
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.events import Move
from campaign_ledger.domain.fields import Label, Reason, Who
from campaign_ledger.domain.magic.choices import Amount
from campaign_ledger.domain.magic.clock import spend_time
from campaign_ledger.domain.magic.contests import D100, passive, roll_under
from campaign_ledger.domain.magic.events import AdventureEnded
from campaign_ledger.domain.magic.measures import DAY, HOUR, nearest
from campaign_ledger.domain.magic.sheet_events import GrowthTried, Remembered, RestCounted
from campaign_ledger.domain.magic.sheets import (
    CHARACTERISTIC_WORDS,
    change,
    memory_size,
    needed,
    normal,
    put_skill,
    require_wizard,
    restate,
    secrecy,
    skill_in,
)
from campaign_ledger.domain.magic.spells import SPELL_WORDS, SPELLS
from campaign_ledger.domain.magic.state import (
    WORLD,
    Skill,
    active_creature,
    conscious_creature,
    creature,
    is_active,
    same_thing,
)
from campaign_ledger.domain.magic.wizards import SheetMove
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.domain.play import Play
from campaign_ledger.domain.state import Campaign

TEACHING_SKILL = 90
MONTH = 30 * DAY
FEE = 1000
CAPPED = ("STY", "FYS", "SMI")
STEP = 5
WEEK = 7 * DAY


class Memorize(Move):
    """An hour for each point of difficulty. With a full memory, one spell must be forgotten."""

    kind = "magic.memorize"
    who: Who
    spell: Label
    forget: Label | None = None

    def decide(self, play: Play) -> None:
        spell = SPELL_WORDS.read(self.spell)
        forget = self.forget and SPELL_WORDS.read(self.forget)
        memory = conscious_creature(play.campaign, self.who).memory
        name = play.campaign.name(self.who)
        skill_in(play.campaign, self.who, spell)
        if spell in memory:
            text = msg("{name} already knows {spell} by heart.", name=name, spell=spell)
            raise Refused("magic.memory", text)
        if forget and forget not in memory:
            text = msg("{name} does not know {spell} by heart.", name=name, spell=forget)
            raise Refused("magic.memory", text)
        if not forget and len(memory) >= memory_size(play.campaign, self.who):
            text = msg("The memory is full. Add --forget with one of: {spells}.", spells=memory)
            raise Refused("magic.memory", text)
        spend_time(play, SPELLS[spell].difficulty * HOUR)
        kept = (each for each in memory if each != forget)
        restate(play, self.who, "memory", Remembered(who=self.who, spells=(*kept, spell)))


class Amnesia(Move):
    """The memory is emptied. The book and the skills stay."""

    kind = "magic.amnesia"
    who: Who

    def decide(self, play: Play) -> None:
        active_creature(play.campaign, self.who)
        require_wizard(play.campaign, self.who)
        restate(play, self.who, "memory", Remembered(who=self.who, spells=()))


class Learn(Move):
    """A teacher with 90 or more, and for each point of difficulty a month and 1000 silver.

    The skill starts at PSY, to the nearest 5, and the spell is in the book.
    """

    kind = "magic.learn"
    who: Who
    spell: Label
    teacher: Who

    def decide(self, play: Play) -> None:
        spell = SPELL_WORDS.read(self.spell)
        pupil = conscious_creature(play.campaign, self.who)
        conscious_creature(play.campaign, self.teacher)
        require_wizard(play.campaign, self.who)
        if obstacle := self._obstacle(play.campaign, spell):
            raise Refused("magic.learn", obstacle)
        spend_time(play, SPELLS[spell].difficulty * MONTH)
        change(play, self.who, "silver", -SPELLS[spell].difficulty * FEE, "tuition", spell)
        skill = Skill(name=spell, value=nearest(pupil.value("psy"), STEP), since=play.number)
        put_skill(play, self.who, skill)

    def _obstacle(self, campaign: Campaign, spell: str) -> Message | None:
        pupil, name = creature(campaign, self.who), campaign.name(self.who)
        if spell in pupil.spells:
            return msg("{name} already has a skill in {spell}.", name=name, spell=spell)
        taught = creature(campaign, self.teacher).spells.get(spell)
        if taught is None or taught.value < TEACHING_SKILL:
            return msg(
                "A teacher needs {least} or more in {spell}, and {name} has {skill}.",
                least=TEACHING_SKILL,
                spell=spell,
                name=campaign.name(self.teacher),
                skill=taught.value if taught else 0,
            )
        if pupil.value("silver") < (fee := SPELLS[spell].difficulty * FEE):
            return msg(
                "{spell} costs {fee} silver, and {name} has {silver}. Add some with "
                "`magic adjust --silver`.",
                spell=spell,
                fee=fee,
                name=name,
                silver=pupil.value("silver"),
            )
        return None


def cap_of(campaign: Campaign, who: str, basis: str | None) -> int | None:
    """A wizard's skills based on STY, FYS or SMI stop at 4 × that, to the nearest 5."""
    if basis not in CAPPED or not creature(campaign, who).spells:
        return None
    return nearest(4 * (normal(campaign, who, basis) or needed(campaign, who, basis)), STEP)


def _find_skill(campaign: Campaign, who: str, typed: str) -> Skill | None:
    skills = creature(campaign, who).skills
    own = next((each for each in skills if same_thing(each.name, typed)), None)
    return own or creature(campaign, who).spells.get(SPELL_WORDS.find(typed) or "")


class SetSkill(SheetMove):
    """The result of ordinary improvement, which belongs to another chapter.

    A new spell, or a rise past the cap, is the GM's word and needs a reason.
    """

    kind = "magic.set-skill"
    skill: Label
    value: Amount
    based_on: Label | None = None
    reason: Reason | None = None

    def decide(self, play: Play) -> None:
        active_creature(play.campaign, self.who)
        old = _find_skill(play.campaign, self.who, self.skill)
        name, basis = self._named(play.campaign, old)
        cap = cap_of(play.campaign, self.who, basis)
        if not self.reason and basis is None and old is None:
            text = msg("A new spell needs `magic learn`, or the GM's --reason.")
            raise Refused("magic.learn", text)
        if not self.reason and cap is not None and self.value > max(cap, old.value if old else 0):
            raise Refused(
                "magic.cap",
                msg(
                    "A wizard's cap for this skill is {cap}. Past it, use `magic improve`, or "
                    "give the GM's --reason.",
                    cap=cap,
                ),
            )
        tried = old.tried if old and self.value <= old.value else None
        new = Skill(name=name, value=self.value, since=play.number, basis=basis, tried=tried)
        put_skill(play, self.who, new, self.reason)

    def _named(self, campaign: Campaign, old: Skill | None) -> tuple[str, str | None]:
        basis = self.based_on and CHARACTERISTIC_WORDS.read(self.based_on)
        spell = SPELL_WORDS.find(self.skill)
        if spell and (old is None or old.basis is None):
            if basis:
                text = msg("{spell} is a spell. Leave out --based-on.", spell=spell)
                raise Refused("magic.skill", text)
            needed(campaign, self.who, "INT")
            return spell, None
        if old:
            return old.name, basis or old.basis
        if not basis or not self.skill.strip():
            text = msg("“{skill}” is no spell. For a new skill, add --based-on.", skill=self.skill)
            raise Refused("magic.skill", text)
        return " ".join(self.skill.split()), basis


class Improve(Move):
    """At the cap, +5 needs d100 ≤ INT."""

    kind = "magic.improve"
    who: Who
    skill: Label

    def decide(self, play: Play) -> None:
        active_creature(play.campaign, self.who)
        skill = _find_skill(play.campaign, self.who, self.skill)
        cap = cap_of(play.campaign, self.who, skill.basis if skill else None)
        if skill is None or cap is None or skill.value < cap:
            raise Refused(
                "magic.cap",
                msg(
                    "{name} has no skill “{skill}” at its cap. Record ordinary improvement with "
                    "`magic skill`.",
                    name=play.campaign.name(self.who),
                    skill=self.skill,
                ),
            )
        basis = [Modifier(amount=needed(play.campaign, self.who, "INT"), reason="magic.int")]
        seen_by = secrecy(play.campaign, self.who)
        if roll_under(play, Purpose("magic.improve", self.who), basis, seen_by):
            raised = {"value": skill.value + STEP, "since": play.number}
            put_skill(play, self.who, skill.model_copy(update=raised))


class EndAdventure(Move):
    """Every marked wizard's week of rest can begin."""

    kind = "magic.end-adventure"

    def decide(self, play: Play) -> None:
        play.record(AdventureEnded())
        for who, each in WORLD.of(play.campaign).creatures.items():
            if each.marked and is_active(play.campaign, who):
                play.record(RestCounted(who=who, seconds=0, cause="adventure"))


class Grow(Move):
    """One roll, however many marks: d100 ≤ (25 − PSY) × 5, at least 5, gives +1 PSY."""

    kind = "magic.grow"
    who: Who

    def decide(self, play: Play) -> None:
        if obstacle := self._obstacle(play.campaign):
            raise Refused("magic.grow", obstacle)
        psy = creature(play.campaign, self.who).value("psy")
        basis = [Modifier(amount=25 * STEP, reason="magic.base"), passive("psy", psy)]
        basis.append(Modifier(amount=max(STEP - sum_of(basis), 0), reason="magic.least"))
        purpose, seen_by = Purpose("magic.grow", self.who), secrecy(play.campaign, self.who)
        success = play.check(purpose, D100, at_most=basis, sum_seen_by=seen_by).success
        play.record(GrowthTried(who=self.who, success=success))
        if success:
            change(play, self.who, "psy", 1, "grown")
            change(play, self.who, "power", 1, "grown")

    def _obstacle(self, campaign: Campaign) -> Message | None:
        sheet, name = active_creature(campaign, self.who), campaign.name(self.who)
        if not sheet.marked:
            return msg(
                "{name} has no mark. A physical spell or overcoming a victim earns one.", name=name
            )
        if sheet.rested is None:
            return msg("The adventure is not over. Record that with `magic end-adventure`.")
        if sheet.rested < WEEK:
            return msg(
                "{name} has had {hours} of the {week} hours of unbroken rest.",
                name=name,
                hours=sheet.rested // HOUR,
                week=WEEK // HOUR,
            )
        return None
