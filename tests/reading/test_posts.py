"""`campaign read`. All posts here are model-written."""

from pathlib import Path

import pytest
from hypothesis import given, settings

from campaign_ledger.application.duel.posts import doubts
from campaign_ledger.application.duel.posts.lexicon import table
from campaign_ledger.application.duel.posts.reading import read_posts
from campaign_ledger.cli.script_lines import parse_request
from tests.fuzzing.posts import pasted_posts
from tests.kit import campaign, play
from tests.reading.corpus import SCENES, cases, club, judged, scenes

FILES = sorted(Path(__file__).parent.glob("*.txt"))


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    ledger, found = scenes(tmp_path_factory.mktemp("posts"))
    other, more = club(tmp_path_factory.mktemp("club"))
    with ledger, other:
        yield found | more


def read(views, scene, text, **options):
    return read_posts(views[scene], text, parse_request, **options).posts


def moves_in(posts):
    return [(each.move.kind, each.move.who) for post in posts for each in post.moves]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_each_post_gives_its_moves_and_no_other(views, file):
    verdicts = [(judged(case, views)[0], case) for case in cases(file)]
    assert len(verdicts) >= 40
    assert [case.post for verdict, case in verdicts if verdict == "wrong"] == []
    missed = [case for verdict, case in verdicts if verdict == "unread"]
    assert [case.post for case in missed if not case.moves.startswith("~")] == []


@pytest.mark.parametrize(
    ("post", "reason"),
    [
        ("Не стану целиться в голову", "negation"),
        ("Целюсь в голову. Стреляю в ногу.", "two aims"),
        ("Стреляю в ногу, а если промахнусь — в голову", "condition"),
        ("Целюсь в ногу, помедлив", "delay"),
        ("Вызываю Раевского и Ольгу", "who is challenged"),
        ("Вызываю Ларину", "Татьяна Ларина, Ольга Ларина"),
        ("Стреляю в воздух. Потом отхожу от дел.", "by hand"),
        ("Одалживаю Медицину Ольге", "by hand"),
        ("Перебрасываю Фортуной бросок #42", "what Fortune should reroll"),
        ("Хорошая погода.", "No move"),
    ],
)
def test_what_is_unread_has_its_reason(views, post, reason):
    ((unread,),) = [each.unread[:1] for each in read(views, "duel", post, by="quill")]
    assert reason in str(unread.why)


def test_a_nominative_that_is_also_anothers_accusative_is_not_read(ledger):
    play("duel join Ларин\nduel join Ларина\nduel join Онегин")
    data = campaign("read - --by Онегин --json", stdin="Вызываю Ларина").json
    assert "duel challenge" not in data["script"]
    assert "Ларин, Ларина" in data["unread"][0]["reason"]


@pytest.mark.parametrize(
    "heading",
    [
        "{}",
        "{}:",
        "[b]{}[/b]",
        "--- {} ---",
        "Автор: {}",
        "{} — Сегодня, в 18:04",
        "{}, [01.03.2026 18:04]",
        "{}\n1 марта 2026, 18:04",
        "{} пишет:",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_thread_is_read_post_by_post(views, heading, gap):
    thread = [
        ("quill", "Вызываю Онегина!"),
        ("Прохожий", "Вызываю Зарецкого!"),
        ("Евгений Онегин", "Принимаю. Стреляю в воздух."),
        ("Ларина", "Вызываю Зарецкого!"),
        ("Ленский", "Целюсь в грудь."),
    ]
    posts = read(views, "salon", gap.join(f"{heading.format(a)}\n{post}" for a, post in thread))
    assert moves_in(posts) == [
        ("duel.challenge", "Владимир Ленский"),
        ("duel.accept", "Евгений Онегин"),
        ("duel.aim", "Евгений Онегин"),
        ("duel.aim", "Владимир Ленский"),
    ]
    assert [post.author for post in posts if post.unread] == ["Прохожий", "Ларина"]
    assert posts[0].moves[0].move.when == ("2026-03-01T18:04:00" if "2026" in heading else None)


def test_a_chat_has_its_names_in_the_line(views):
    chat = "[01.03.2026 18:04] quill: Вызываю Онегина\n[01.03.2026 18:05] Онегин: Отказываюсь"
    assert moves_in(read(views, "salon", chat)) == [
        ("duel.challenge", "Владимир Ленский"),
        ("duel.refuse", "Евгений Онегин"),
    ]


@pytest.mark.parametrize(
    ("text", "by"),
    [
        ("Вызываю Онегина\n\nОнегин\nОтказываюсь", "Ленский"),
        ("Ленский, 01.03.2026 18:04\nВызываю Онегина\n\nОнегин\nОтказываюсь", None),
        ("Ленский\nВызываю Онегина\n[spoiler]\nОнегин\nОтказываюсь\n[/spoiler]", None),
        ("Ленский\nВызываю Онегина\n[quote]\nОнегин\nОтказываюсь\n[/quote]", None),
        ("Ленский\nВызываю Онегина\nОнегин: отказываюсь", None),
        ("**Ленский**\nВызываю Онегина\n\nОнегин\nОтказываюсь", None),
        ("Ленский\nВызываю Онегина\n\n[b]Онегин[/b]\nОтказываюсь", None),
        ("Ленский — Вчера, в 18:04\nВызываю Онегина\nОнегин, 01.03.2026 19:00\nОтказываюсь", None),
    ],
)
def test_a_name_inside_a_post_gives_nobody_a_move(views, text, by):
    assert moves_in(read(views, "salon", text, by=by)) == [("duel.challenge", "Владимир Ленский")]


def test_a_day_is_recorded_by_import_and_keeps_its_secrets(ledger):
    play(SCENES["salon"])
    day = """\
novice
1) Сильвио
2) C:\\Users\\gm\\secret.png
3) Гусар по прозвищу "Шестой". Оттого и беру Точность.
4) Навыки: Точность 2, Язвительность

Ленский
Снег идёт. Вызываю Сильвио! Я зол.

novice
Принимаю и целюсь в живот, ведь у меня Точность.

Ленский
Пусть так. Стреляю в ногу, помедлив на 1.
"""
    size = ledger.view().size
    script = campaign("read - --source https://example.org/t/1", stdin=day).out
    assert ledger.view().size == size
    play(script)
    sheet = campaign("show Сильвио --json").json
    assert (sheet["player"], sheet["bio"], sheet["portrait"]) == (
        *("novice", 'Гусар по прозвищу "Шестой".', None),
    )
    public = campaign("export --as public").out + campaign("replay --as public").out
    assert "“Вызываю Сильвио!” · https://example.org/t/1" in public
    assert [word for word in ("Снег", "живот", "ногу", "Точность") if word in public] == []
    campaign("duel fire Ленский --dice 9,2,1,1")
    public = campaign("replay --as public").out
    assert "“Стреляю в ногу, помедлив на 1.”" in public
    assert "Точность" not in public


@pytest.mark.parametrize(
    "secret", ["навскидку", "хедшот", "в сердечко", "выжду малость", "рероллю промах", "пощажу"]
)
def test_an_answer_is_not_quoted_with_a_secret(views, secret):
    (post,) = read(views, "called", f"Принимаю вызов, {secret}", by="Онегин")
    assert (post.moves[0].move.kind, post.moves[0].move.said) == ("duel.accept", None)


def test_a_flood_is_left_unread(views):
    for flood in ("целюсь в голову, " * 1000, "Вызываю вас. " * 1000, "а" * 20_001):
        (post,) = read(views, "duel", flood, by="quill")
        assert (post.moves, str(post.unread[0].why)) == ([], "The post is too long to read.")


def test_no_text_gives_more_than_its_authors_own_moves(views):
    inputs, check = pasted_posts(views)
    settings(max_examples=200)(given(inputs)(check))()


@pytest.mark.parametrize("label", ["Портрет", "Внешность"])
def test_a_portraits_address_keeps_its_underscores(views, label):
    address = "https://example.org/_a_(1)_.jpg"
    sheet = f"Имя: Иван Вернер\n{label}: {address}\nО себе: лекарь.\nНавыки: Медицина"
    ((joined,),) = [each.moves for each in read(views, "salon", sheet, by="doc")]
    assert f'--bio лекарь. --portrait "{address}"' in joined.line.replace('"лекарь."', "лекарь.")


def test_each_doubt_by_itself_stops_its_example(views, monkeypatch):
    """Each of the four authors is awaited to make another kind of move."""

    def read_with(known, post):
        monkeypatch.setattr(doubts, "doubts", lambda: known)
        authors = ("Сильвио", "Онегин", "Печорин", "Безухов")
        return any(moves_in(read(views, "club", post, by=each)) for each in authors)

    rows = zip(doubts.doubts(), table("doubts.toml")["doubts"], strict=True)
    idle = [
        row["as"]
        for doubt, row in rows
        if read_with([doubt], row["as"]) or not read_with([], row["as"])
    ]
    assert idle == []


def test_a_thread_says_how_many_posts_to_check(ledger):
    play("duel join Ленский\nduel join Онегин")
    forged = "Ленский\nВызываю Онегина\n\nОнегин\nОтказываюсь"
    assert campaign("read -", stdin=forged).out.startswith("# Posts found: 2. Check them")
    assert "Posts found" not in campaign("read - --by Ленский", stdin=forged).out


def test_fortune_after_the_result_finds_its_roll(ledger):
    play(
        "duel join Ленский --perk fortune\nduel join Онегин\nduel challenge Ленский Онегин\n"
        "duel accept Онегин\nduel aim Ленский\nduel aim Онегин\nduel fire Ленский --dice 9,1,2,8,3"
    )
    rolls = [each.seq for each in ledger.view().entries(0, ["dice.rolled"])]
    order, _, miss, hit, wound = rolls
    meant = {
        "Использую Фортуну: перебросить мой выстрел": miss,
        "Проклятье! Перебрасываю свой промах Фортуной.": miss,
        "Трачу Фортуну и перебрасываю выстрел Онегина": hit,
        "Мастер, перебросьте рану": wound,
        "I use Fortune to reroll his shot.": hit,
        f"Перебрасываю бросок #{order}": order,
        "Перебрасываю выстрел": None,
        "Использую Фортуну!": None,
        "Не перебрасываю свой выстрел": None,
        "Можно перебросить мой выстрел?": None,
        "Если промахнусь, перебрасываю свой выстрел": None,
        "Перебрасываю свой выстрел. Продолжаем!": None,
        f"Перебрасываю свой выстрел #{hit}": None,
    }
    view = ledger.view()
    for post, roll in meant.items():
        (found,) = read_posts(view, post, parse_request, by="Ленский").posts
        assert [each.move.roll for each in found.moves] == [roll] * bool(roll), post
    assert (
        not read_posts(view, "Перебрасываю свой выстрел", parse_request, by="Онегин").posts[0].moves
    )
    script = campaign("read - --by Ленский", stdin="Перебрасываю свой выстрел").out
    assert f"duel fortune Ленский reroll --roll {miss}" in script
    play(script)
    assert len(list(ledger.view().entries(0, ["duel.fortune-called"]))) == 1


def test_words_that_keep_a_fortune_order_secret_get_no_warning(views):
    text = "Целюсь в грудь. Если промахнусь, перебрасываю Фортуной."
    ((read_move,),) = [each.moves for each in read(views, "club", text, by="Печорин")]
    assert (read_move.move.said, read_move.move.fortune) == ("Целюсь в грудь.", ("miss",))
    assert read_move.warnings == ()
