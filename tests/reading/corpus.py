"""Posts with the moves that they amount to. Both are model-written, and no player wrote any.

A post stands under `=== SCENE AUTHOR: MOVES`. The moves are `duel` commands without the author,
with `;` between them. `-` is for a post that must give none. After `~` stand moves that the
reader is known to miss: it may leave them unread, but must give no other. The author `*` is for
a stretch of a thread, with its headings; each of its moves then names its own author.
"""

import re
from pathlib import Path
from typing import NamedTuple

from campaign_ledger.application.duel.posts.reading import read_posts
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.domain.duel.perk_words import read_perks
from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.storage import Ledger
from tests.kit import play

SCENES = {
    "salon": """
        duel join "Владимир Ленский" --player quill --perk fortune
        duel join "Евгений Онегин" --player "Старый Ворон" --perk fortune
        duel join "Татьяна Ларина"
        duel join "Ольга Ларина"
        duel join Зарецкий
        duel join "Граф Пётр Безухов"
        duel join "Вера Лиговская"
        duel join Раевский
        duel join Раевская
        duel join "John Ashby"
        duel join "Lord Edward Grey"
        duel join "Mary Vane"
        edit Онегин --alias Франт
    """,
    "called": "duel challenge Ленский Онегин\nduel challenge Ashby Grey\n"
    "duel challenge Зарецкий Татьяна",
    "duel": "duel accept Онегин\nduel accept Grey\nduel accept Татьяна",
    "fired": "\n".join(
        f"duel aim {one} air\nduel aim {other} air\nduel fire {one} --dice 2,1"
        for one, other in [("Ленский", "Онегин"), ("Ashby", "Grey"), ("Зарецкий", "Татьяна")]
    ),
}

CLUB = """
    duel join "Евгений Онегин" --player dandy_spb --perk accuracy:2
    duel join "Владимир Ленский" --player Poet1803
    duel join "Татьяна Ларина" --player Таня_Л
    duel join "Ольга Ларина" --player olenka
    duel join "Зарецкий" --player Буян --perk medicine
    duel join "Григорий Печорин" --player fatalist --perk fortune
    duel join "Грушницкий" --player Юнкер
    duel join "Пьер Безухов" --player mason
    duel join "Фёдор Долохов" --player Bear
    duel join "Сильвио" --player cherry
    duel join "Андрей Болконский" --player Небо_Аустерлица
    duel join "Darcy" --player fitz
    duel join "George Wickham" --player redcoat
    edit "Григорий Печорин" --alias Жорж
    duel challenge Ленский Онегин
    duel challenge Печорин Грушницкий
    duel accept Грушницкий
    duel challenge Безухов Долохов
    duel accept Долохов
    duel aim Безухов
    duel aim Долохов
    duel fire Безухов --dice 8,2,9,3,1
"""
"""A scene with a ledger of its own, in which each kind of move is awaited of someone."""

_UNJUDGED = ("said", "when", "bio", "player", "portrait")


class Case(NamedTuple):
    scene: str
    author: str
    moves: str
    post: str


def cases(path):
    parts = re.split(r"^=== (\w+) (.+?): (.*)\n", path.read_text("utf-8"), flags=re.MULTILINE)
    return [Case(*parts[at : at + 3], parts[at + 3].strip()) for at in range(1, len(parts), 4)]


def scenes(folder):
    """The ledger, and the GM's view of it at each scene."""
    location, sizes = str(Path(folder, "campaign.db")), {}
    ledger = Ledger.create(location, "Posts", table_size=2)
    for name, script in SCENES.items():
        play(script, "--ledger", location)
        sizes[name] = ledger.view().size
    return ledger, {name: ledger.view(at=size) for name, size in sizes.items()}


def club(folder):
    location = str(Path(folder, "club.db"))
    ledger = Ledger.create(location, "Club", table_size=2)
    play(CLUB, "--ledger", location)
    return ledger, {"club": ledger.view()}


def gist(move, campaign):
    """What the rules will use."""
    fields = with_characters(move, campaign.find).stored()
    if "perks" in fields:
        fields["perks"] = read_perks(fields["perks"])
    return {key: each for key, each in fields.items() if key not in _UNJUDGED}


def expected(case, campaign):
    for line in case.moves.lstrip("~").split(";") if case.moves != "-" else ():
        verb, *rest = split_words(line)
        author = [] if verb == "join" or case.author == "*" else [case.author]
        yield gist(parse_request(["duel", verb, *author, *rest], Path()).action[0], campaign)


def judged(case, views):
    """`read`, `unread` where any move is missing, or `wrong`; and the reading."""
    view = views[case.scene]
    by = None if case.author == "*" else case.author
    reading = read_posts(view, case.post, parse_request, by=by)
    got = [gist(each.move, reading.campaign) for post in reading.posts for each in post.moves]
    wanted = list(expected(case, reading.campaign))
    verdict = "read" if got == wanted else "unread"
    return "wrong" if any(each not in wanted for each in got) else verdict, reading
