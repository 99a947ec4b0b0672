"""The second revision of the rule of reuse, and ledgers that began under the first."""

import json
import shutil
from unittest.mock import patch

import pytest

from campaign_ledger.domain.engine.dice_supply import WantedRoll
from campaign_ledger.domain.errors import NewerVersion
from campaign_ledger.storage import Ledger
from tests.kit import ROOT, campaign, play
from tests.trust.forging import Draft, playing, saved, start, verify_bytes
from tests.trust.test_signed_forgeries import caught, caught_in_public

RELEASED = ROOT / "tests" / "compatibility" / "golden" / "1-second-throws" / "campaign.db"
RAISED = "dice.reuse-raised"
ATTACK = "3x3 attack Anna Boris --with knife --unaware"
ARMED = """
3x3 join Anna --strength 1
3x3 join Boris
3x3 arm Anna knife --class 1 --kind melee --harm cut
"""
DROPPED = f"""{ARMED}
3x3 fight Anna Boris
3x3 declare Boris
3x3 declare Anna
3x3 round Anna
3x3 end Anna
{ATTACK}
"""
# Without the second `arm`, the attack has two dice and gives up its one.
GIVEN_UP = f"""{ARMED}
3x3 arm Anna club --class 2 --kind melee --harm cut
3x3 arm Anna club --class 1 --kind melee --harm cut
3x3 attack Anna Boris --with club --unaware
"""


def last(ledger, kind):
    return Draft(ledger).all(kind)[-1]


def drop(ledger):
    declared, attack = last(ledger, "3x3.declare"), last(ledger, "3x3.attack")
    move = "3x3 declare Anna --attack Boris --with knife --unaware"
    return f'amend {declared} --with "{move}" --drop {attack} --reason x'


def disarm(ledger):
    return f'amend {last(ledger, "3x3.arm")} --with "{ATTACK}" --reason x'


WAYS = {
    "a dropped move's": (DROPPED, drop),
    "a later move's": (GIVEN_UP, disarm),
    "dice in another order": ("roll d6+d8\nundo --reason x", lambda _: "roll d8+d6"),
}
each_way = pytest.mark.parametrize(("script", "line"), WAYS.values(), ids=WAYS)


def do(ledger, line):
    with playing(ledger) as table:
        return table.when(line)


def throw_anew(ledger, line, first):
    """As a program would that withholds the roll made at `first`."""
    withheld, fits = ledger.view().entry(first).event.bare(), WantedRoll.fits
    with patch.object(WantedRoll, "fits", lambda *args: args[1] != withheld and fits(*args)):
        do(ledger, line)


def under_the_first_revision(draft):
    del draft.event(1)["reuse"]
    draft.event(1)["v"] = 1
    return draft


@each_way
def test_the_roll_is_used_again(script, line):
    with start(script=script) as ledger:
        first = last(ledger, "dice.rolled")
        events = do(ledger, line(ledger))
        assert first in [each.roll for each in events if each.kind == "dice.reused"]
        assert first not in [each.entry for each in ledger.view().ledger_state.spares]
        assert ledger.verify().verdict == "verified"
        assert ledger.verify(viewer="public").problems == []


@each_way
def test_a_signed_second_throw_passes_under_the_first_revision_alone(script, line):
    with start(script=script) as ledger:
        size, first = ledger.view().size, last(ledger, "dice.rolled")
        throw_anew(ledger, line(ledger), first)
        draft = Draft(ledger)
    second = next(seq for seq in draft.all("dice.rolled") if seq > size)
    assert caught(draft) == caught_in_public(draft) == {"rules": second}
    assert caught(under_the_first_revision(draft)) == caught_in_public(draft) == {}
    draft.insert(len(draft.lines) + 1, {"type": RAISED, "reuse": 2})
    assert caught(draft) == caught_in_public(draft) == {"rules": second}


def test_a_roll_taken_from_a_move_that_still_needs_it():
    with start(script="note Rain\nroll d1000") as ledger:
        held = ledger.view().version(5).rolls()
        offers = iter([held, []])
        with patch("campaign_ledger.domain.engine.loose_rolls.LooseRolls.offer") as offer:
            offer.side_effect = lambda _: next(offers)
            do(ledger, 'amend 3 --with "roll d1000" --reason x')
        draft = Draft(ledger)
    assert caught(draft) == caught_in_public(draft) == {"rules": draft.all("dice.rolled")[-1]}


@pytest.mark.parametrize("reuse", [0, 1, 2])
def test_the_revision_only_rises(reuse):
    with start(script="note Rain") as ledger:
        draft = Draft(ledger)
    draft.insert(5, {"type": RAISED, "reuse": reuse})
    assert caught(draft) == caught_in_public(draft) == {"rules": 5}


def test_a_revision_that_is_sealed_or_yet_to_come():
    with start(script="note Rain") as ledger:
        draft = under_the_first_revision(Draft(ledger))
    draft.insert(5, {"type": RAISED, "reuse": 3})
    with pytest.raises(NewerVersion):
        caught(draft)
    draft.event(5)["reuse"] = 2
    draft.lines[4]["opening"] = {"salt": "00" * 32, "event": draft.entry(5).pop("event")}
    assert caught(draft) == {"history": 5}


class TestAnotherOrder:
    """Entered faces are 5 and 2 on the d6s, and 3 on the d8."""

    @pytest.fixture
    def draft(self):
        with start(script="roll d6+d8+d6 --dice 5,3,2\nundo --reason x\nroll d8+2d6") as ledger:
            return Draft(ledger)

    def test_each_face_stays_with_its_die(self, draft):
        assert (draft.event(11)["sides"], draft.event(11)["faces"]) == ([8, 6, 6], [3, 5, 2])
        assert campaign("audit 11 --json").json["verdict"] == "entered"
        found = campaign("what-if --rule duel.victory=death-only --json").json
        assert (found["changed"], found["parting"]) == ([], None)

    @pytest.mark.parametrize("faces", [[5, 3, 2], [2, 5, 3], [3, 2, 5]])
    def test_faces_that_have_moved(self, draft, faces):
        draft.event(11)["faces"] = draft.event(12)["faces"] = faces
        assert caught(draft) == caught_in_public(draft) == {"rules": 11}
        forged = saved(draft.as_signed())
        found = campaign("audit 11 --json --ledger", forged, code=1).json
        assert "does not have the faces of #4" in found["problem"]
        campaign("receipt 11 --ledger", forged, code=1)

    def test_committed_dice_are_proved_and_counted_once(self):
        start(script="roll d6+d8\nundo --reason x\nroll d8+d6").close()
        assert campaign("audit 11 --json").json["verdict"] == "proved-unsalted"
        receipt = campaign("check-receipt - --json", stdin=campaign("receipt 11").out).json
        assert (receipt["verdict"], receipt["seq"]) == ("proved-unsalted", 4)
        counted = campaign("dice stats --json").json["dice"]
        assert [(each["sides"], each["rolls"]) for each in counted] == [(6, 1), (8, 1)]


class TestAReleasedLedger:
    """It freed the rolls #36, #39 and #72, and threw each anew."""

    @pytest.fixture(autouse=True)
    def _released(self):
        shutil.copy(RELEASED, "campaign.db")

    @pytest.mark.parametrize(
        "first", ["note Rain", "roll d4 --hidden", "undo --reason x", "reveal", "3x3 join Vera"]
    )
    def test_its_next_move_raises_the_revision_once_and_for_good(self, first):
        campaign("roll d4 --dry-run")
        play(f"{first}\nnote Snow\nundo --reason x")
        if first.startswith(("note", "roll", "3x3")):
            campaign("undo 86 --reason x")
        (raised,) = campaign(f"log --json --as public --type {RAISED}").json
        assert (raised["move"], raised["reuse"]) == (86, 2)
        events = campaign("roll d8+d6 --json").json["events"]
        assert (events[1]["roll"], events[1]["faces"]) == (72, [8, 2])
        assert campaign("verify --json").json["verdict"] == "verified"
        assert verify_bytes(campaign("export").out.encode()).problems == []

    def test_undoing_that_move_is_not_told_as_undoing_the_rule(self):
        assert "a stricter rule" in campaign("note Rain").out
        assert "a stricter rule" not in campaign("undo --reason x").out

    def test_the_move_that_raises_it_is_held_to_it(self):
        with Ledger.open("campaign.db") as ledger:
            throw_anew(ledger, "roll d8+d6", 72)
            assert [each[:2] for each in ledger.verify().problems] == [("rules", 87)]

    def test_its_moves_are_decided_again_under_the_corrections_revision(self):
        found = campaign('amend 71 --with "roll d8+d6" --drop 78 --reason x --json').json
        assert found["changes"]["rolls"] == {"kept": [72], "freed": [79], "new": []}
        campaign('amend 18 --with "3x3 declare Anna" --reason x')
        assert campaign("verify --json").json["verdict"] == "verified"


def test_a_new_ledger_has_the_revision_from_its_start():
    campaign("init Test --table-size 4")
    campaign("note Rain")
    _, first, *rest = campaign("export").out.splitlines()
    assert {"v": 2, "reuse": 2}.items() <= json.loads(first)["entry"]["event"].items()
    assert RAISED not in "".join(rest)
