"""What a spell does once it is cast: past the hurdles, then by its kind of effect."""

from collections.abc import Iterable
from typing import NamedTuple

from campaign_ledger.domain.campaign.characters import enrol
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.magic.casting import sizes
from campaign_ledger.domain.magic.casting.chances import cost_of, reaches
from campaign_ledger.domain.magic.casting.resistance import Hurdle, hurdles, rival_at
from campaign_ledger.domain.magic.casting.rivals import Rival
from campaign_ledger.domain.magic.effects.damage import (
    deal_damage,
    heal,
    roll_damage,
    roll_healing,
    settle_power,
    shrugs_off,
)
from campaign_ledger.domain.magic.effects.endings import break_concentration, end_effect, figures
from campaign_ledger.domain.magic.world import events, state
from campaign_ledger.domain.magic.world.choices import Aim, Doubled, PreparedSpell
from campaign_ledger.domain.magic.world.contests import overcome, roll_under
from campaign_ledger.domain.magic.world.sheet_events import Joined, Marked
from campaign_ledger.domain.magic.world.sheet_values import change, put_skill, write_sheet
from campaign_ledger.domain.magic.world.spells import OBJECT_SIGHT, Scale


def conclude(
    decision: Decision,
    casting: PreparedSpell,
    result: events.Result,
    doubled: Doubled | None = None,
) -> None:
    """Record how a prepared spell came out, and pay for it."""
    decision.record(
        events.Resolved(
            who=casting.who,
            spell=casting.spell,
            grade=casting.grade,
            result=result,
            doubled=doubled,
            prepared=None if casting.begun == decision.number else casting.begun,
        )
    )
    if cost := cost_of(decision.campaign, casting, result):
        change(decision, casting.who, "power", -cost, f"cast-{result}", casting.title)


def mark(decision: Decision, who: str) -> None:
    """The mark that earns a roll for higher PSY."""
    if not state.creature(decision.campaign, who).marked:
        decision.record(Marked(who=who))


def _scaled(scales: Iterable[Scale], grades: int) -> tuple[state.Figure, ...]:
    return tuple(state.Figure(what=each.what, amount=each.at(grades)) for each in scales)


def _concentrates_on(casting: PreparedSpell) -> bool | None:
    """Whether the caster does so at first; None for a spell that never takes concentration."""
    if "moving" in casting.row.takes:
        return bool(casting.moving)
    return True if casting.spell == "KONTROLLERE" or casting.row.kind == "summon" else None


class SpellOutcome(NamedTuple):
    """`power` is the caster's before paying; None for a fumble, which nothing opposes."""

    decision: Decision
    casting: PreparedSpell
    doubled: Doubled | None = None
    power: int | None = None

    def run(self) -> None:
        casting = self.casting
        if not reaches(casting, self.doubled):
            for aim in casting.aims:
                self._unaffected(aim, "too-far")
        elif casting.row.kind == "spheres":
            self._spheres()
        elif casting.one_bearer:
            self._borne_weapons()
        else:
            for aim in casting.aims:
                if reached := self._reached(aim):
                    self._land(reached)

    def _borne_weapons(self) -> None:
        """One bearer is one target, however many weapons share the spell."""
        aims = self.casting.aims
        if reached := self._reached(aims[0]):
            for aim in aims if reached == aims[0] else [Aim(who=reached.who)]:
                self._land(aim)

    def _unaffected(self, aim: Aim, cause: events.NoEffect) -> None:
        self.decision.record(events.Unaffected(aim=aim, cause=cause))

    def _reached(self, aim: Aim) -> Aim | None:
        """Whom the spell strikes: its target, its own caster, or nobody."""
        decision, casting = self.decision, self.casting
        rival = rival_at(decision.campaign, casting, aim)
        if (aim.who and not state.is_active(decision.campaign, aim.who)) or (
            casting.row.kind == "dispel" and rival is None
        ):
            self._unaffected(aim, "gone")
            return None
        if self.power is None:
            if rival and casting.spell != "ANTIMAGI":
                self._put_out(rival)
            return aim
        for hurdle in hurdles(decision.campaign, casting, aim, self.power):
            if overcome(decision, hurdle.contest):
                self._passed(hurdle)
            elif hurdle.throws_back(casting):
                decision.record(events.ThrownBack(who=casting.who, spell=casting.spell))
                return Aim(who=casting.who, grades=aim.grades)
            else:
                return None
        return aim

    def _passed(self, hurdle: Hurdle) -> None:
        """What is overcome ends; but ANTIMAGI lies beside VÆRN, and only OPLØSE ends ANTIMAGI."""
        if hurdle.kind == "resist":
            mark(self.decision, self.casting.who)
        elif hurdle.rival and (
            self.casting.row.kind == "dispel"
            or (hurdle.kind == "overcome" and self.casting.spell != "ANTIMAGI")
        ):
            self._put_out(hurdle.rival)
            if hurdle.kind == "antimagic" and isinstance(hurdle.rival, state.Effect):
                world = state.WORLD.of(self.decision.campaign)
                for weaker in world.running("ANTIMAGI", hurdle.rival.aim):
                    self._put_out(weaker)

    def _put_out(self, rival: Rival) -> None:
        if isinstance(rival, state.Effect):
            end_effect(self.decision, rival, "overcome")
        else:
            conclude(self.decision, rival, "broken")
            settle_power(self.decision, rival.who)

    def _land(self, aim: Aim) -> None:
        """The spell has reached `aim`, and does what its kind does."""
        campaign, casting, kind = self.decision.campaign, self.casting, self.casting.row.kind
        spare = sizes.grades_to_spare(campaign, casting, aim) if casting.row.bears else 0
        if casting.fall and aim in casting.aims:
            self._worked("braked", aim, figures(fall=sizes.fall_left(casting.fall, -spare)))
            if spare < 0:
                return
        if spare < 0:
            self._unaffected(aim, "too-large")
        elif kind == "bolt":
            self._hit(aim, roll_damage(self.decision, casting.who, casting.grade))
        elif kind == "heal" and aim.who:
            total = roll_healing(self.decision, casting.who, casting.grade)
            heal(self.decision, aim.who, total * self._factor("damage"), "spell", casting.title)
        elif kind == "teleport":
            metres = sizes.JUMP * (1 + spare) * self._factor("range")
            self._worked("teleported", aim, figures(metres=metres))
        elif kind == "open":
            self._worked("opened", aim)
        elif kind == "wall":
            thickness, height, length = sizes.wall_of(casting)
            body = sizes.wall_body(casting)
            self._begin(aim, figures(thickness=thickness, height=height, length=length, body=body))
        elif kind == "sight" and aim.thing:
            self._read_object(aim, aim.thing)
        elif kind == "summon":
            if aim.who is None:
                self._summon()
        elif kind != "dispel":
            grades = aim.grades or casting.grade - (casting.longer or 0)
            self._begin(aim, _scaled(casting.row.scales, grades))

    def _factor(self, what: Doubled) -> int:
        return 2 if self.doubled == what else 1

    def _worked(self, deed: str, aim: Aim, numbers: tuple[state.Figure, ...] = ()) -> None:
        self.decision.record(events.DeedDone(deed=deed, aim=aim, figures=numbers))

    def _spheres(self) -> None:
        """All within a sphere take its one roll. An object stands in the first."""
        if not self.casting.aims:
            self._worked("ignites" if self.casting.row.harm == "heat" else "quenches", Aim())
            return
        things = [aim for aim in self.casting.aims if aim.who is None]
        for index, sphere in enumerate(self.casting.spheres or ()):
            damage = roll_damage(self.decision, self.casting.who, sphere.dice)
            for aim in [*(Aim(who=who) for who in sphere.targets), *(() if index else things)]:
                self._hit(aim, damage)

    def _hit(self, aim: Aim, damage: int) -> None:
        casting, more = self.casting, damage * (self._factor("damage") - 1)
        if aim.who is None:
            self._worked("damaged", aim, figures(harm=damage + more))
        elif shrugs_off(self.decision.campaign, aim.who, casting.spell):
            self._unaffected(aim, "immune")
        else:
            extra = [Modifier(amount=more, reason="magic.perfect")]
            harm = casting.row.harm
            deal_damage(self.decision, aim.who, damage, harm, "spell", casting.title, extra=extra)

    def _begin(self, aim: Aim, numbers: tuple[state.Figure, ...]) -> None:
        casting, row = self.casting, self.casting.row
        seconds = row.lasts and row.lasts * (1 + (casting.longer or 0)) * self._factor("duration")
        is_ward = casting.spell == "BESKYTTELSE"
        effect = state.Effect(
            begun=casting.begun,
            spell=casting.spell,
            grade=aim.grades or casting.grade,
            caster=casting.who,
            on=None if is_ward else aim.who,
            thing=aim.thing,
            choice=None if row.kind == "summon" or casting.choice == aim.thing else casting.choice,
            ends=seconds and state.WORLD.of(self.decision.campaign).clock + seconds,
            figures=numbers,
            held=_concentrates_on(casting),
            inside=((aim.who,) if aim.who else ()) if is_ward else None,
        )
        self.decision.record(events.EffectBegan(effect=effect, seconds=seconds))
        if casting.spell == "KONTROLLERE" and aim.who and aim.who != casting.who:
            break_concentration(self.decision, aim.who)

    def _read_object(self, aim: Aim, thing: str) -> None:
        decision, who = self.decision, self.casting.who
        numbers = _scaled(OBJECT_SIGHT, self.casting.grade)
        self._begin(aim, numbers)
        if self.casting.word:
            basis = [Modifier(amount=numbers[-1].amount, reason="magic.by-grade")]
            roll_under(decision, Purpose("magic.word", who), basis)
            skill = state.creature(decision.campaign, who).spells["SYN"]
            tried = (*(skill.tried or ()), thing)
            put_skill(decision, who, skill.model_copy(update={"tried": tried}))

    def _summon(self) -> None:
        """PSY is (E + 2) d6, SMI 3d6 and STØ E d6. Body points and STY equal STØ."""
        decision, casting = self.decision, self.casting
        assert casting.choice
        assert casting.row.element
        if decision.campaign.named(casting.choice):
            self._unaffected(Aim(thing=casting.choice), "gone")
            return
        psy, smi, sto = (
            decision.check(Purpose(f"magic.elemental-{what}", casting.who), [6] * dice).total
            for what, dice in (("psy", casting.grade + 2), ("smi", 3), ("sto", casting.grade))
        )
        who = enrol(decision, casting.choice)
        decision.record(Joined(who=who, nature=casting.row.element, npc=False, grade=casting.grade))
        traits = state.Traits(full_body=sto, armour=0, sty=sto, sto=sto, smi=smi)
        write_sheet(decision, who, traits, {"psy": psy, "power": psy, "body": sto})
        self._begin(Aim(who=who), ())
