import pytest

from tests.kit import campaign, play


@pytest.fixture(autouse=True)
def _duel(ledger):
    play("""
        duel join Ada --perk accuracy:2 --perk quickness
        duel join Boris --perk sarcasm --perk fortune --perk hot-temper
        duel join Cleo --perk socialite
        duel join Dima --commoner
        duel challenge Boris Ada
        duel accept Ada
        duel aim Ada leg --delay 1
        duel aim Boris head --delay 3 --fortune hit
    """)


def sides(line):
    return campaign(f"{line} --json").json["sides"]


def test_the_gm_gets_the_recorded_declarations():
    data = campaign("duel odds Ada Boris --json").json
    ada, boris = data["sides"]
    assert (data["challenger"], data["exchange"], len(data["table"])) == ("Boris", 1, 28)
    assert (ada["aim"], ada["delay"], boris["aim"], boris["delay"]) == ("leg", 1, "head", 3)
    assert boris["fortune"] == ["hit"]
    assert set(boris["basis"].values()) == {"recorded"}
    # Reaction 0 against −1: 55 pairs of faces win, 9 tie, and 36 lose.
    assert ada["chances"]["first"] == "55/91"


def test_a_players_odds_do_not_depend_on_the_opponents_secrets():
    seen = [campaign(f"duel odds Ada Boris --as Ada {form}").out for form in ("", "--json")]
    join = campaign("log --type duel.join --json").json[1]["seq"]
    play(f"""
        duel aim Boris air
        amend {join} --with "duel join Boris --perk endurance:2 --perk fortune" --reason slip
    """)
    assert seen == [campaign(f"duel odds Ada Boris --as Ada {form}").out for form in ("", "--json")]
    assert "Boris fires at the body (assumed" in seen[0]
    assert "Perks: sealed" in seen[0]
    assert "Ada fires at the leg, delay 1 (as declared)" in seen[0]


def test_a_socialite_counts_the_perks_once_a_challenge_has_passed():
    assert sides("duel odds Cleo Boris --as Cleo")[1]["perks"] == {}
    play("duel challenge Cleo Boris")
    boris = sides("duel odds Cleo Boris --as Cleo")[1]
    assert boris["perks"] == {"fortune": 1, "hot-temper": 1, "sarcasm": 1}
    assert (boris["aim"], boris["fortune"]) == ("body", ["fatal"])


def test_options_stand_in_for_the_record():
    options = "--aim голова --opponent-spare --opponent-perk fortune --opponent-fortune never"
    ada, boris = sides(f"duel odds Ada Boris --as Ada {options}")
    assert (ada["aim"], ada["delay"], boris["spare"]) == ("head", 0, True)
    assert (boris["fortune"], set(boris["basis"].values())) == (["never"], {"given"})


def test_ask_is_counted_as_the_default_order_and_says_so():
    play("duel aim Boris --fortune ask")
    assert "Fortune: fatal (assumed" in campaign("duel odds Ada Boris").out


def test_a_plan_for_another_duel_is_not_used():
    play("duel plan Ada head")
    assert sides("duel odds Ada Cleo")[0]["basis"]["declaration"] == "assumed"


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("duel odds Ada Ada", 1, "another duellist"),
        ("duel odds Ada Dima", 1, "commoner"),
        ("duel odds Ada Boris --delay 4", 1, "0 to 3"),
        ("duel odds Ada Boris --aim nose", 1, "nose"),
        ("duel odds Ada Boris --fortune miss", 1, "need the perk"),
        ("odds Ada Boris --dealy 1", 2, "--delay"),
        ("odds Ada Boris Cleo", 2, "left over"),
        ("odds --delay 1 Ada Boris", 2, "names before"),
        ("odds Ada Boris --game magic", 2, "duel"),
        ("odds Ada Boris --game chess", 2, "duel"),
    ],
)
def test_what_cannot_be_counted_is_refused(line, code, cause):
    assert cause in campaign(line, code=code).err


@pytest.mark.parametrize("options", ["--as Ada --json", "--aim arm --delay=2 --at 20 --spare"])
def test_the_top_level_command_hands_over_and_records_nothing(options, ledger):
    size = ledger.view().size
    direct = campaign(f"duel odds Ada Boris {options}").out
    assert campaign(f"odds Ada Boris {options}").out == direct
    assert campaign(f"odds Ada Boris --game DUEL {options}").out == direct
    assert ledger.view().size == size


def test_the_game_is_the_first_that_both_play():
    play("3x3 join Ada \n 3x3 join Boris \n 3x3 join Ghoul")
    assert campaign("odds Ada Boris --json").json["game"] == "duel"
    assert campaign("odds Ada Boris --game 3x3").out == campaign("3x3 odds Ada Boris").out
    direct = campaign("3x3 odds Ada Ghoul --with fists").out
    assert campaign("odds Ada Ghoul --with fists").out == direct
    assert "share no game" in campaign("odds Cleo Ghoul", code=1).err
