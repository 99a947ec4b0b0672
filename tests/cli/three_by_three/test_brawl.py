import pytest

from tests.kit import ROOT, campaign, play

DECLARED = """
    3x3 join Anna --strength 3
    3x3 join Boris
    3x3 arm Anna knife --class 1 --kind melee --harm cut
    3x3 fight Anna Boris
    3x3 declare Boris --other "Whistles twice" --said "Psst"
"""


@pytest.fixture
def night(ledger):
    campaign("import", ROOT / "examples" / "three_by_three.play")


def hits(name, *more):
    return campaign("show --json", name, *more).json["3x3"]["hits"]


def last(kind):
    return campaign(f"log --json --type {kind}").json[-1]["seq"]


def verdict(viewer):
    return campaign("verify --json --as", viewer).json["verdict"]


def test_the_example_is_told_and_the_public_can_verify_all_of_it(night):
    campaign("reveal")
    campaign("export --out night.jsonl")
    assert campaign("verify --json --ledger night.jsonl").json["verdict"] == "verified"
    told = " ".join(campaign("replay --ledger night.jsonl").out.split())
    assert "Order of action: Courier, Revenant, Docker, Watchman. Revenant moves 5 m." in told
    assert "Docker, damage: 2d6 (2 + 3) + 8 strength × dice = 13" in told
    assert "After round 2: Docker: hits 9 Courier: hits 9 Watchman: hits 4 Revenant: down" in told


def test_why_and_at_follow_the_hits(night):
    changes = campaign("why Watchman hits --json").json
    assert [(each["change"], each["total"], each["reason"]) for each in changes] == [
        (9, 9, "start"),
        (-5, 4, "punched"),
        (2, 6, "adjusted"),
    ]
    assert hits("Watchman", "--at", changes[1]["seq"]) == 4


def test_an_audit_quotes_the_declaration_and_gives_the_odds(night):
    rolls = campaign("log --json --type dice.rolled").json
    (feint,) = [each for each in rolls if (each["rule"], each["who"]) == ("3x3.hit", "Docker")]
    page = campaign("audit --as public", feint["seq"]).out
    assert "High, then low" in page
    assert "1/2" in page


def test_a_declaration_is_sealed_until_the_round_and_a_change_until_the_next_step(ledger):
    def known_to(viewer):
        commands = ("export", "replay", "show Boris", "log")
        return "".join(campaign(each, "--as", viewer).out for each in commands)

    play(DECLARED + "3x3 declare Anna")
    assert "Whistles" in known_to("Boris")
    assert not any(word in known_to("Anna") for word in ("Whistles", "Psst"))
    assert verdict("public") == "partial"
    play("3x3 round Anna --step --dice 6,1")
    assert all(word in known_to("public") for word in ("Whistles", "Psst"))
    play("3x3 declare Boris --other Flees")
    assert "Flees" not in known_to("Anna")
    play("3x3 round Anna --step")
    assert "Flees" in known_to("public")
    assert verdict("public") == "verified"


def test_an_amended_declaration_replays_the_round_with_the_same_dice(ledger):
    play(DECLARED + "3x3 declare Anna --attack Boris --with knife\n3x3 round Anna --dice 6,1,3,2")
    assert hits("Boris") == 4
    amended = "3x3 declare Anna --attack Boris --with knife --dodge-mod 1"
    campaign("amend --reason Cover", last("3x3.declare"), "--with", amended)
    assert hits("Boris") == 9
    assert (verdict("gm"), verdict("public")) == ("verified", "verified")


def test_an_undo_gives_no_fresh_roll_even_for_another_attribute(ledger):
    play("3x3 join Anna\n3x3 check Anna strength")
    (rolled,) = campaign("log --json --type dice.rolled").json
    campaign("undo --reason Slip")
    events = campaign("3x3 check Anna agility --mod 1 --json").json["events"]
    assert [each["roll"] for each in events if each["type"] == "dice.reused"] == [rolled["seq"]]


def test_undoing_a_halted_round_keeps_a_declaration_that_was_changed_in_it(ledger):
    play(DECLARED + "3x3 declare Anna\n3x3 round Anna --step\n3x3 declare Anna --move 3")
    campaign("undo --reason Early", last("3x3.round"))
    assert "Anna moves 3 m." in campaign("3x3 round Anna").out
    assert verdict("gm") == "verified"
    assert verdict("public") != "failed"


def test_odds_are_exact_and_record_nothing(ledger):
    play(DECLARED)
    before = campaign("checkpoint").out
    assert campaign("3x3 odds Anna Boris --with knife --json").json == {
        "name": "Anna",
        "target": "Boris",
        "weapon": "knife",
        "miss": "0/1",
        "dodged": "1/3",
        "hit": "2/3",
        "damage": {"0": "1/3", **{str(amount): "1/9" for amount in range(4, 10)}},
        "mean": "13/3",
        "down": "1/9",
    }
    assert "Boris goes down 11.1% 1/9" in " ".join(
        campaign("3x3 odds Anna Boris --with knife").out.split()
    )
    assert campaign("checkpoint").out == before


def test_the_most_dice_and_the_least_chances_still_read_right(ledger):
    play(DECLARED + "3x3 arm Anna comet --class 100 --kind ranged --harm cut")
    rows = [line.split() for line in campaign("3x3 odds Anna Boris --with comet").out.splitlines()]
    assert ["600", "<0.1%", "<0.1%"] in rows


@pytest.fixture
def played_round(ledger):
    play("3x3 join A\n3x3 join B\n3x3 fight A B\n3x3 declare B --attack A")
    lines = ("3x3 declare A --attack B", "3x3 round A --dice 6,1,1,6,1")
    return [campaign(f"{line} --json").json["move"] for line in lines]


def test_an_amended_declaration_of_a_played_round_is_not_called_sealed(played_round):
    line = "3x3 declare A --attack B --special feint"
    result = campaign(f"amend {played_round[0]} --reason x --with", line)
    assert "feint" in result.out
    assert "secret" not in result.out + result.err


def test_a_roll_that_replaced_another_is_listed_as_freed_when_it_is(played_round):
    move = played_round[1]
    assert (
        "in place of"
        in campaign(f"amend {move} --reason x --with '3x3 round A --dice 5,1,1,6,1'").out
    )
    undone = campaign(f"undo {move} --reason x").out
    assert (undone.count("  freed"), undone.count("in place of")) == (5, 0)


def test_typed_options_become_fields_and_messages_name_them_as_typed(ledger):
    play('3x3 join Anna\n3x3 join Ghoul --soaks "Пули, порезы"')
    assert campaign("show Ghoul --json").json["3x3"]["soaks"] == ["blunt", "cut", "bullet"]
    assert "so --agility cannot be 6" in campaign("3x3 join Dan --agility 6", code=1).err
    assert "Leave out --mod" in campaign("3x3 attack Anna Ghoul --mod 0", code=1).err
    missed = campaign("3x3 attack Anna Ghoul --special feint --unaware --dodge-mod 1 --dice 6")
    assert "--dodge-mod changes nothing" in missed.err
