import pytest

from campaign_ledger.domain.magic.world.spells import SPELLS
from campaign_ledger.domain.magic.world.state import WORLD

EVERY_SPELL = " ".join(f'--spell "{name}:100"' for name in SPELLS)


class Circle:
    """A table with two wizards who have 100 in every spell by heart, and two bystanders.

    With a skill of 100, a cast die of 10 is a plain success up to E10.
    """

    def __init__(self, table):
        self.given, self.when, self.refuses = table.given, table.when, table.refuses
        self._table = table

    def sheet(self, name):
        return self._table.show(name)["magic"]

    def status(self, name):
        return self._table.show(name)["status"]

    @property
    def world(self):
        return WORLD.of(self._table.batch.campaign)

    @property
    def result(self):
        *_, last = self._table.batch.view().entries(kinds=["magic.resolved"])
        return last.event.result

    def running(self):
        return [(each.spell, each.grade, each.on or each.thing) for each in self.world.effects]

    def latest(self):
        """The newest effect's numbers, with its seconds left."""
        effect = self.world.effects[-1]
        left = effect.ends and effect.ends - self.world.clock
        return {each.what: each.amount for each in effect.figures} | {"left": left}

    def worked(self, line):
        return {
            event.deed: {each.what: each.amount for each in event.figures}
            for event in self.when(line)
            if event.kind == "magic.worked"
        }


@pytest.fixture
def circle(table):
    table.given(f"""
        magic join Ask --int 100 --psy 40 --body 30 --sto 9 --sty 8 --fys 10 {EVERY_SPELL}
        magic join Embla --int 100 --psy 40 --body 30 --sto 9 --fys 10 {EVERY_SPELL}
        magic join Ogre --psy 35 --body 40 --armour 2 --sty 14 --sto 13 --fys 20
        magic join Imp --psy 5 --body 20 --sto 3 --smi 2
    """)
    return Circle(table)


@pytest.fixture
def bare(table):
    return Circle(table)
