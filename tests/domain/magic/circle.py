from campaign_ledger.domain.magic import Cast, KnownSpell, Prepare
from campaign_ledger.domain.magic.world.state import WORLD


def cast(who, spell, *targets, **choices):
    return Cast(who=who, spell=spell, targets=targets, **choices)


def prepare(who, spell, *targets, **choices):
    return Prepare(who=who, spell=spell, targets=targets, **choices)


def book(skills):
    return tuple(KnownSpell(spell=spell, skill=skill) for spell, skill in skills.items())


class Circle:
    """The rules, with short ways to look at sheets and effects."""

    def __init__(self, rules):
        self.given, self.when, self.refuses = rules.given, rules.when, rules.refuses
        self.show = rules.show
        self._rules = rules

    def sheet(self, name):
        return self.show(name)["magic"]

    def status(self, name):
        return self.show(name)["status"]

    @property
    def world(self):
        return WORLD.of(self._rules.campaign)

    @property
    def result(self):
        *_, last = self._rules.view().entries(kinds=["magic.resolved"])
        return last.event.result

    def running(self):
        return [(each.spell, each.grade, each.on or each.thing) for each in self.world.effects]

    def latest(self):
        """The newest effect's numbers, with its seconds left."""
        effect = self.world.effects[-1]
        left = effect.ends and effect.ends - self.world.clock
        return {each.what: each.amount for each in effect.figures} | {"left": left}

    def worked(self, move, dice=None):
        return {
            event.deed: {each.what: each.amount for each in event.figures}
            for event in self.when(move, dice)
            if event.kind == "magic.worked"
        }
