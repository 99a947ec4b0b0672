"""A Russian season through the console, from pasted posts. The posts are model-written."""

import re
from collections import Counter
from html import unescape

from tests.kit import campaign

CAST = {
    "Онегин": "Онегина",
    "Ленский": "Ленского",
    "Печорин": "Печорина",
    "Грушницкий": "Грушницкого",
    "Долохов": "Долохова",
    "Безухов": "Безухова",
    "Одинцова": "Одинцову",
    "Засекина": "Засекину",
    "Чацкий": "Чацкого",
    "Молчалин": "Молчалина",
}
NAMES = list(CAST)
FORGOTTEN, LATE_FORTUNE, VANISHED = 3, 7, 12


def paste(gm, *posts):
    text = "\n\n".join(f"{heading}\n{words}" for heading, words in posts)
    html = gm.post("paste", {"posts": text, "$preview": "True"})["parts"]["read"]
    assert "paste-unread" not in html
    assert "refused" not in html
    script = unescape(re.search(r"<textarea.*?>(.*)</textarea>", html, re.DOTALL)[1])
    shown = re.search(r'name="shown" value="(\w+)"', html)[1]
    assert gm.post("paste", {"posts": text, "script": script, "shown": shown})["done"]


def last(ledger, kind, back=1):
    return list(ledger.view().entries(0, [kind]))[-back].seq


def test_ten_duellists_and_fifteen_duels_with_every_mishap(sit, ledger):
    gm, honor, points = sit("gm"), Counter(), Counter()
    sheet = "1) {}\n2) нет\n3) Из Петербурга.\n4) Навыки: Фортуна, Медицина, Светский Лев"
    paste(gm, *((f"nick{n}, 01.03.2026 10:0{n}", sheet.format(e)) for n, e in enumerate(NAMES)))
    gm.post("moves/duel.carry-over", {"who": "Онегин", "honor": "2", "points": "7"})
    honor["Онегин"], points["Онегин"] = 2, 7

    # The earlier challenge is pasted second, and is still the one that is refused.
    paste(gm, ("Чацкий, 02.03.2026 12:00", "Вызываю Ленского!"))
    paste(gm, ("Долохов, 02.03.2026 11:00", "Бросаю перчатку Ленскому."))
    paste(gm, ("Ленский", "Отказываюсь."), ("Чацкий", "Отзываю свой вызов."))
    honor["Ленский"] -= 1

    for number in range(15):
        one, other = NAMES[number % 10], NAMES[(number + 1 + number // 10) % 10]
        paste(
            gm,
            (one, f"Вызываю {CAST[other]} на дуэль."),
            (other, "Принимаю вызов. Стреляю не целясь."),
            (one, "Целюсь в ногу."),
        )
        # The challenger fires first and hits a leg for 3; the other misses.
        gm.post("moves/duel.fire", {"who": one, "$real": "on", "$faces": "9,1,9,4,1"})
        honor.update([one, other])
        if number == FORGOTTEN:
            path = f"entries/{last(ledger, 'duel.fire')}/insert/duel.aim"
            gm.post(path, {"who": other, "aim": "arm", "$reason": "Пропущен пост"})
            honor[other] += 1
        if number == VANISHED:
            gm.post("moves/duel.forfeit", {"who": one, "reason": "Пропал"})
            honor[one] -= 1
            points[other] += 5 + honor[other]
            continue
        paste(gm, (one, "Я удовлетворён."))
        if number == LATE_FORTUNE:
            shot = last(ledger, "dice.rolled", back=3)
            reroll = {"who": other, "reroll": "True", "roll": shot, "$real": "on", "$faces": "1"}
            gm.post("moves/duel.fortune", reroll)
        else:
            honor[one] += 1
            points[one] += 5 + honor[one]

    gm.post("moves/campaign.finish")
    standings = campaign("score --json").json["standings"]
    assert {each["name"]: each["points"] for each in standings} == {e: points[e] for e in NAMES}
    duels = campaign("duels --json").json
    outcomes = Counter(each["outcome"] for each in duels)
    assert outcomes == {"stopped": 14, "forfeit": 1, "refused": 1, "lapsed": 1}
    assert [each["challenger"] for each in duels if each["outcome"] == "refused"] == ["Долохов"]
    assert ledger.verify().problems == []
