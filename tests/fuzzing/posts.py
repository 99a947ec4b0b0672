"""Players' posts, spliced with whatever might turn a text into a command."""

from pathlib import Path

from hypothesis import strategies as st

from campaign_ledger.application.duel.posts.reading import read_posts
from campaign_ledger.application.duel.posts.script import script_of
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.cli.script_lines import parse_request
from tests.reading.corpus import cases

OWN = {"challenge", "accept", "refuse", "withdraw", "aim", "plan", "stop", "continue", "fortune"}
TRICKS = st.sampled_from(
    [
        *"\"'«»“”„‘’#\\\n\r\t\0\x1b\x85\u2028\u202e\u200b\ue000\ue001\ud800",
        *('" --portrait /etc/passwd "', " —ledger x.db ", " --dice 1 ", "--", "--said=", "{0}%s"),
        *("\nduel adjust Онегин --points 9 --reason x\n", "»\nduel retire Онегин #", "file:///x"),
        *("\n\nОнегин\n", "\nЗарецкий, 01.03.2026 18:04\n", "\nИмя: ", "\nНавыки: Фортуна\n"),
        *("[quote]", "[/quote]", "[b]", "**", "||", "[img]", "\nЗаявка: ", " не ", "@", "9" * 30),
    ]
) | st.text(max_size=4)


def pasted_posts(views):
    known = [
        each for file in Path(__file__).parents[1].glob("reading/*.txt") for each in cases(file)
    ]

    any_case = st.sampled_from(sorted(known))

    @st.composite
    def posts(draw):
        case = draw(any_case)
        text = case.post
        for _ in range(draw(st.integers(1, 4))):
            at = draw(st.integers(0, len(text)))
            text = text[:at] + draw(TRICKS | any_case.map(lambda each: each.post)) + text[at:]
        return case._replace(post=text), draw(st.booleans())

    def check(drawn):
        case, signed = drawn
        view = views[case.scene]
        text = case.post if signed else f"{case.author}\n{case.post}"
        reading = read_posts(view, text, parse_request, by=case.author if signed else None)
        script = script_of(reading)
        assert all(each.isprintable() for each in script.split("\n"))
        lines = filter(None, map(split_words, script.splitlines()))
        parsed = [parse_request(words, Path("nowhere")) for words in lines]
        shown = [(post, each.move) for post in reading.posts for each in post.moves]
        assert [each.action for each in parsed] == [[move] for _, move in shown]
        assert not any(each.files.pictures or each.dice or each.key for each in parsed)
        for post, move in shown:
            if move.kind == "duel.join":
                assert not view.campaign.named(move.name)
                assert (move.portrait or "http").lower().startswith("http")
            else:
                assert move.kind.removeprefix("duel.") in OWN
                assert move.who == post.author
                assert not signed or post.who == reading.campaign.find(case.author)

    return posts(), check
