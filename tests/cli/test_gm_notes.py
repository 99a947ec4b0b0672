"""`--gm-notes`, on joining any game and on `edit`."""

import pytest

from tests.kit import ROOT, campaign, play

JOINS = [
    "duel join Hood --perk fortune",
    "3x3 join Hood",
    "magic join Hood --psy 10 --body 10",
    f'exi join "{(ROOT / "examples" / "ysolde.toml").as_posix()}" --name Hood',
]


@pytest.mark.parametrize("join", JOINS, ids=lambda join: join.split()[0])
def test_only_the_gm_reads_them(ledger, join):
    play(f'{join} --gm-notes "The lost heir"\nrule duel.perks open')
    assert campaign("show Hood --json").json["gm_notes"] == "The lost heir"
    assert "The lost heir" in campaign("show Hood").out
    play('edit Hood --name Arthur --gm-notes "The lost heir, crowned"')
    for viewer in ("public", "Arthur"):
        for read in ("export", "show Arthur", "show --json", "log --json", "replay"):
            out = campaign(f"{read} --as {viewer}").out
            assert ("heir" in out, "Arthur" in out) == (False, True), read
        assert ledger.verify(viewer=viewer).problems == []
    assert ledger.verify().verdict == "verified"


def test_they_can_be_cleared_and_opening_the_perks_still_opens_them(ledger):
    play("duel join Hood --perk fortune --gm-notes Spy\nrule duel.perks open")
    assert campaign("show Hood --json --as public").json["duel"]["perks"] == {"fortune": 1}
    play('edit Hood --gm-notes ""')
    assert "gm_notes" not in campaign("show Hood --json").json


def test_the_gm_is_told_beforehand_that_revealing_everything_opens_them(ledger):
    play("duel join Hood --perk fortune --gm-notes Spy\nduel join Marian")
    assert "your notes on: Hood." in campaign("finish").out
    assert "the GM's notes too, on: Hood." in campaign("reveal --dry-run").err
    assert "notes" not in campaign("reveal 3").err
    assert "Spy" not in campaign("export").out
