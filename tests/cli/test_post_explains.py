"""A reader can follow every public roll, and learns no perk from it."""

import re

import pytest

from tests.kit import campaign, play

SEASON = """
    duel join Ada {ada}
    duel join Boris {boris}
    duel adjust Ada --vice 3 --reason cards
    duel challenge Ada Boris
    duel accept Boris
    duel aim Ada chest --delay 1
    duel aim Boris leg --delay 2
    duel fire Ada --dice 10,1,10,5,3
    duel continue Ada
    duel aim Ada air
    duel aim Boris
    duel fire Ada --dice 10,1,1
    duel stop Ada
"""


def season(ada="", boris=""):
    play(SEASON.format(ada=perks(ada), boris=perks(boris)))


def perks(names):
    return " ".join(f"--perk {each}" for each in names.split())


def rolls(options=""):
    text = campaign(f"post --since 0 --format text {options}").out
    return re.findall(r"^#\d+ +(\w+, \w+: d10.*?) \(dice typed in by the GM\)", text, re.MULTILINE)


def test_each_public_roll_shows_what_follows_from_public_facts(ledger):
    season("accuracy:2", "cold-blood iron-will")
    # Ada's Vice of 3 frightens Boris until she fires in the air. His wound of 6 is severe.
    assert rolls() == [
        "Ada, order: d10 10 − 1 delay = 9 ± sealed perks",
        "Boris, order: d10 1 − 2 delay − 1 fear = −2 ± sealed perks",
        "Ada, shot: d10 10 + 1 delay − 1 aimed = 10 ± sealed perks, needs 6: hit",
        "Ada, wound: d10 5 + 1 aimed = 6 ± sealed perks: Boris takes a wound of 6, "
        "6 in all (severe)",
        "Boris, shot: d10 3 + 2 delay − 1 aimed − 2 severe wound − 1 fear = 1 ± sealed perks, "
        "needs 6: miss",
        "Ada, order: d10 10 ± sealed perks",
        "Boris, order: d10 1 − 2 severe wound − 1 fear = −2 ± sealed perks",
        "Boris, shot: d10 1 − 2 severe wound = −1 ± sealed perks, needs 6: miss",
    ]
    assert "cancel a modifier" in campaign("post").out


def test_a_characters_own_view_adds_their_own_perks(ledger):
    season("accuracy:2 sarcasm", "cold-blood iron-will")
    ada, boris = rolls("--as Ada"), rolls("--as Boris")
    assert ada[2].startswith("Ada, shot: d10 10 + 2 accuracy + 1 delay − 1 aimed = 12 ± sealed")
    assert "− 2 severe wound − 1 fear − 1 sarcasm = 0 ± sealed" in ada[4]
    assert boris[4].startswith("Boris, shot: d10 3 + 2 delay − 1 aimed = 4 ± sealed")
    assert "accuracy" not in str(boris)


@pytest.mark.parametrize("opening", ["reveal", "rule duel.perks open"])
def test_the_words_go_once_the_perks_are_known(ledger, opening):
    season("accuracy:2 sarcasm", "cold-blood iron-will")
    campaign("post --new")
    campaign(opening)
    assert rolls() == rolls("--as gm")
    assert "±" not in campaign("post --since 0").out
    story = campaign("post --new --format text").out.split("\n\n")[1].splitlines()
    assert [each.split(maxsplit=1)[1] for each in story[1:]] == [
        "Ada. Perks: accuracy 2, sarcasm.",
        "Boris. Perks: cold blood, iron will.",
    ]


def public_texts(tmp_path, monkeypatch, ada, boris):
    (folder := tmp_path / f"{ada}+{boris}".replace(":", "")).mkdir()
    monkeypatch.chdir(folder)
    campaign("init Season")
    season(ada, boris)
    fired = next(e["move"] for e in campaign("log --json").json if e["type"] == "duel.fire")
    campaign(f'amend {fired} --with "duel fire Ada --dice 10,1,10,6,2" --reason misread')
    campaign("finish")
    posts = ["--since 0 --standings --roster", "--since 0 --lang ru --format discord", "--finale"]
    texts = [campaign(f"post {each}").out for each in posts] + [campaign("replay --as public").out]
    return [each.replace(campaign("checkpoint").out, "") for each in texts]


def test_campaigns_that_differ_only_in_perks_read_the_same(tmp_path, monkeypatch):
    plain = public_texts(tmp_path, monkeypatch, "", "")
    for ada, boris in [
        ("accuracy:2 quickness", "cold-blood iron-will socialite"),
        ("sarcasm hot-temper socialite", "observant fortune sarcasm"),
        ("angel-of-death medicine", "endurance quickness:2"),
    ]:
        assert public_texts(tmp_path, monkeypatch, ada, boris) == plain


def test_a_correction_says_what_the_score_was_and_is(ledger):
    season()
    campaign("post --new")
    campaign("undo --reason early")
    # 5 for the victory, and Honor of −1 for insisting, +1 for the air and +1 for mercy.
    assert "Ada, points: was 6, now 0." in campaign("post --new").out


@pytest.mark.parametrize("language", ["en", "ru", "da"])
def test_no_post_says_salt_seed_or_slot(ledger, language):
    before = campaign(f"post --lang {language}").out
    play("dice salt 12345 --from Ada \n roll d6 \n undo --reason x \n roll d6")
    text = before + campaign(f"post --lang {language}").out
    assert not re.findall(r"(?i)\b(?:salt|seed|slot|frø|сол[ьиь]|зерн|ячейк)\w*\b(?![+/=])", text)


def test_the_first_post_and_rules_say_what_the_checkpoint_is_for(ledger):
    def explanation(options):
        lines = campaign(f"post --format text {options}").out.splitlines()
        return next((each for each in lines if each.startswith("The checkpoint below")), "")

    assert explanation("--new").count(".") == 3
    play("note later")
    assert explanation("--new") == ""
    assert explanation("--since 2 --rules").count(".") == 3


def test_finish_names_the_winners_and_what_is_sealed(ledger):
    season("accuracy")
    play("duel adjust Boris --points 6 --reason wit")
    assert campaign("finish --dry-run --json").json["winners"] == ["Ada", "Boris"]
    text = campaign("finish").out
    assert "Ada, Boris share the victory, with 6 points each." in text
    assert "Still sealed: the perks of Ada, Boris." in text
    assert "`reveal`" in text


def test_the_finale_has_the_points_and_the_perks_but_no_story(ledger):
    season("accuracy")
    early = campaign("post --finale")
    assert ("In the lead: Ada" in early.out, "not final" in early.err) == (True, True)
    campaign("finish")
    assert "accuracy" not in campaign("post --finale").out
    campaign("reveal")
    text = campaign("post --finale --format text").out
    for told in ("Ada wins the campaign with 6 points.", "+5 victory", "+1 Honor", "accuracy 1"):
        assert told in text
    assert "d10 " not in text
    assert "yet to reveal" not in text


def first_exchange():
    """Posted, with the entry of Ada's shot."""
    play("\n".join(SEASON.format(ada="", boris="--perk fortune").splitlines()[:9]))
    return re.search(r"#(\d+) Ada, shot", campaign("post --new").out)[1]


def test_a_late_reroll_is_explained_and_told_once(ledger):
    campaign(f"duel fortune Boris reroll --roll {first_exchange()} --dice 2")
    new, whole = (campaign(f"post {each}").out for each in ("--new", "--since 0"))
    for text in (new, whole):
        assert text.count("d10 2 + 1 delay − 1 aimed = 2 ± sealed perks, needs 6: miss") == 1
        assert text.count("Boris uses Fortune") == 1
    assert "Boris, wounds: was 6, now 0." in new


def test_a_correction_shows_a_public_sum_that_it_changes(ledger):
    first_exchange()
    campaign("undo 11 --reason 'He was never afraid'")
    was, now = campaign("post --new").out.split("After:")
    assert "Boris, order: d10 1 − 2 delay − 1 fear = −2" in was
    assert "Boris, order: d10 1 − 2 delay = −1" in now
