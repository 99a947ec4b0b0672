import pytest

from campaign_ledger.domain.magic import Join
from campaign_ledger.domain.magic.world.spells import SPELLS
from tests.domain.magic.circle import Circle, book


@pytest.fixture
def bare(rules):
    return Circle(rules)


@pytest.fixture
def circle(bare):
    """Two wizards who have 100 in every spell by heart, and two bystanders.

    With a skill of 100, a cast die of 10 is a plain success up to E10.
    """
    every = book(dict.fromkeys(SPELLS, 100))
    bare.given(
        Join(name="Ask", intellect=100, psy=40, body=30, sto=9, sty=8, fys=10, spells=every),
        Join(name="Embla", intellect=100, psy=40, body=30, sto=9, fys=10, spells=every),
        Join(name="Ogre", psy=35, body=40, armour=2, sty=14, sto=13, fys=20),
        Join(name="Imp", psy=5, body=20, sto=3, smi=2),
    )
    return bare
