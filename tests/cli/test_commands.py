import csv
import io
from pathlib import Path

import pytest

from tests.kit import campaign, play, process

HOSTILE = "=1+1 [b][/noparse] <script> {0} %s [red]"
DUEL = """
    duel join A --perk accuracy:2
    duel join B
    duel challenge A B
    duel accept B
    duel aim A leg
    duel aim B air
"""


def test_a_wrong_path_creates_nothing():
    assert "campaign init" in campaign("note x --ledger typo.db", code=3).err
    assert list(Path().iterdir()) == []


def test_a_file_that_is_no_ledger_is_left_alone():
    Path("campaign.db").write_text("Dear Tatiana")
    assert "not a campaign ledger" in campaign("status", code=3).err
    assert "never overwritten" in campaign("init Again", code=3).err
    assert Path("campaign.db").read_text() == "Dear Tatiana"


@pytest.mark.parametrize("command", ["", "status", "show", "why A"])
@pytest.mark.parametrize(
    "url", ["postgresql://gm:s3cret@db/games", "postgresql://db?password=s3cret"]
)
def test_a_misplaced_url_is_not_quoted_with_its_password(ledger, command, url):
    play("duel join A")
    result = campaign(command, url, code=None)
    assert result.code
    assert "s3cret" not in result.err


@pytest.mark.parametrize(
    "line", ["note", "nose", "note two words", "duel --ledger campaign.db aim"]
)
def test_usage_errors_are_in_the_campaigns_language(line):
    campaign("init T --lang ru --table-size 2")
    result = process(*line.split())
    assert (result.returncode, result.stderr.decode()[:6]) == (2, "Ошибка")
    assert process("--lang", "en", *line.split()).stderr.startswith(b"Error")


def test_a_group_takes_the_shared_options(ledger):
    assert campaign("duel --json join A").json["move"] == 3
    assert "Использование" in campaign("duel --help --lang ru").out


def test_a_text_may_start_with_a_dash(ledger):
    assert "Put --" in campaign('note "- Sir!"', code=2).err
    assert campaign('note -- "- Sir!"').out == "#3    - Sir!\n"


def test_a_roster_names_the_row_that_clashes_with_the_ledger(ledger):
    play("duel join B")
    Path("a.csv").write_text("name\nA\nB\n")
    assert campaign("duel roster a.csv", code=1).err.startswith("a.csv:3: ")
    assert list(ledger.view().campaign.roster) == ["B"]


def test_init_with_a_bad_ruling_creates_nothing():
    assert "reroll, challenger-first" in campaign("init T --rule duel.tie=coin", code=1).err
    assert list(Path().iterdir()) == []


def test_where_the_ledger_is(monkeypatch):
    for name in ("a", "b", "campaign"):
        campaign(f"init {name} --ledger {name}.db --table-size 2")
    assert campaign("status --json").json["title"] == "campaign"
    monkeypatch.setenv("CAMPAIGN_LEDGER", "a.db")
    assert campaign("status --json").json["title"] == "a"
    assert campaign("--ledger b.db --json status").json["title"] == "b"


def test_an_exchange_is_told_with_its_arithmetic_and_ends_with_whose_move_it_is(ledger):
    play(DUEL)
    out = campaign("duel fire B --dice 9,2,7,4").out
    shot = "A, shot: d10 7 + 2 accuracy − 1 aimed = 8, needs 6: hit"
    assert f"{shot} (dice typed in by the GM) [secret]\n" in out
    assert out.endswith("Next: A continues or stops the duel with B.\n")


def test_dice_ask_prompts_for_each_roll_by_name(ledger):
    play(DUEL)
    assert "Nothing was recorded" in campaign("duel fire A --dice ask", stdin="9\n", code=2).err
    result = campaign("duel fire A --dice ask --json", stdin="9\nx\n11\n2\n0\n4\n")
    assert [each["faces"] for each in result.json["events"] if each["type"] == "dice.rolled"] == [
        [9],
        [2],
        [10],
        [4],
    ]
    for prompt in ("A, order, d10:", "no face 11", "B, order, d10:", "A, wound, d10:"):
        assert prompt in result.err


def test_at_shows_things_after_the_move_that_holds_the_entry(ledger):
    play(DUEL)
    move = campaign("duel fire A --dice 9,2,7,4 --json").json["move"]
    play("duel stop A")
    wounds = [
        campaign(f"show B --json --at {n}").json["duel"]["wounds"]
        for n in (move - 1, move, move + 3)
    ]
    assert wounds == [0, 3, 3]
    assert campaign(f"duels --json --at {move}").json[0]["outcome"] == "accepted"
    assert campaign(f"score --json --at {move}").json["standings"][0]["points"] == 0
    assert campaign("score --json").json["standings"][0]["points"] == 5 + 2
    assert "no entry #999" in campaign("show --at 999", code=1).err


def test_log_filters(ledger):
    play("duel join A\nduel join B\nroll d6 --by A\nroll d6 --by B --hidden\nnote x")
    size = ledger.view().size
    assert [each["seq"] for each in campaign("log --last 2 --json").json] == [size - 1, size]
    assert [each["seq"] for each in campaign(f"log --since {size - 1} --json").json] == [size]
    assert [each["who"] for each in campaign("log --type dice.rolled --json").json] == ["A", "B"]
    assert campaign("log --type dice.rolled --about B --as public --json").json == []
    campaign("log --type rolls", code=2)


def test_replay_between_entries_and_step_by_step(ledger):
    play("note one\nnote two\nnote three")
    assert campaign("replay --from 6 --to 7").out == "#5    two\n#7    three\n"
    assert campaign("replay --from 3 --step", stdin="\nq\n").out == "#3    one\n#5    two\n"


def test_users_text_stays_text(ledger):
    campaign("duel join", HOSTILE, "--bio", "\x1b[2J\x9b\n#9    forged")
    for line in ("show", "score", "replay", "log"):
        assert HOSTILE in campaign(line).out
    sheet = campaign("show", HOSTILE).out
    assert "\\x1b[2J\\x9b\n│ #9    forged" in sheet
    assert "\x9b" not in campaign("show --json").out
    assert list(csv.reader(io.StringIO(campaign("score --format csv").out)))[1][1] == "'" + HOSTILE


def test_letters_survive_a_pipe_in_the_c_locale(ledger):
    plain = {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "PYTHONIOENCODING": "cp866",
    }
    assert "Пётр Kjær" in process("duel", "join", "Пётр Kjær", **plain).stdout.decode()


def test_help_loads_no_database_code():
    loaded = process("--help", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "typer" in loaded
    assert "sqlalchemy" not in loaded
    assert "eventsourcing" not in loaded


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("campaign du", "duel duels"),
        ("campaign duel retire О", "Онегин"),
        ("campaign duel retire Е", "Евгений"),
        ("campaign show --as Е", "Евгений"),
        ("campaign show --as p", "public"),
        ("campaign show --ledger other.db О", ""),
        ("campaign show x", ""),
    ],
)
def test_shell_completion(ledger, words, offered):
    play("duel join 'Евгений Онегин'\nduel join x;y")
    shell = {"COMP_WORDS": words, "COMP_CWORD": str(len(words.split()) - 1)}
    result = process(_CAMPAIGN_COMPLETE="complete_bash", **shell)
    assert sorted(result.stdout.decode().split()) == offered.split()


@pytest.mark.parametrize("number", ["#3", "№3"])
def test_an_entry_can_be_typed_as_it_is_printed(ledger, number):
    campaign("roll d6 --dice 4")
    assert campaign("audit", number, "--json").json["faces"] == [4]
    assert campaign("status --json --at", number).json["entries"] == ledger.view().size


def test_a_replay_that_ends_before_it_starts_is_refused(ledger):
    play("note one\nnote two")
    assert "#5 comes after #3" in campaign("replay --from 5 --to 3", code=2).err


def test_a_reveal_tells_what_came_out(ledger):
    play("duel join A --perk socialite\nduel join B --perk fortune")
    challenge = campaign("duel challenge A B --json").json["move"]
    assert campaign(f"reveal {challenge}").out.count("perks of B: fortune") == 1


def test_words_that_may_give_orders_away_get_a_warning(ledger):
    play("duel join A --perk fortune")
    assert campaign("duel plan A --said Now").err == ""
    assert "become public" in campaign("duel plan A --said Now --fortune miss").err


def test_an_output_never_replaces_the_export_that_is_read(ledger):
    campaign("export --out kept.jsonl")
    kept = Path("kept.jsonl").read_bytes()
    assert "never replaced" in campaign("post --ledger kept.jsonl --out ./kept.jsonl", code=2).err
    assert Path("kept.jsonl").read_bytes() == kept == campaign("export --out -").out.encode()


def test_a_repeated_key_is_told_in_json(ledger):
    assert "repeated" not in campaign("roll d6 --key k --json").json
    assert campaign("roll d6 --key k --said Again --json").json["repeated"] is True


@pytest.mark.parametrize(
    "other", ["note x", "duel challenge B A", "duel challenge A C", "undo --reason x"]
)
def test_another_move_under_a_used_key_is_refused(ledger, other):
    play("duel join 'Anna A'\nduel join B\nduel join C")
    move = campaign("duel challenge A B --key k --json").json["move"]
    assert f"#{move}" in campaign(f"{other} --key k", code=1).err
    assert campaign("duel challenge Anna b --key k --json").json["move"] == move


def test_a_retry_is_known_although_the_ledger_filled_in_the_move(ledger):
    play("duel join A\nduel join B\nduel challenge A B")
    for line in ("duel accept B --key 1", "undo --reason x --key 2"):
        first, again = (campaign(f"{line} --json").json["move"] for _ in range(2))
        assert first == again


@pytest.mark.parametrize("line", ["init", "import", "export --out", "verify --checkpoint"])
def test_a_url_in_the_wrong_place_keeps_its_password(ledger, line):
    result = campaign(line, "postgresql://gm:s3cret@host/games#new", code=2)
    assert "s3cret" not in result.out + result.err
