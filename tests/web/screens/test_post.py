import re
from html import unescape

import pytest

from tests.kit import campaign, play


def shown(gm):
    """The post, and what its copy button sends."""
    page = gm.get("post").text
    fields = dict(re.findall(r'name="(since|upto)" value="(\d+)"', page))
    return unescape(re.search(r"<textarea.*?>(.*?)</textarea>", page, re.S)[1]), fields


def test_each_post_begins_where_the_copied_one_ended(sit):
    play("duel join Anna\nnote First")
    gm = sit("gm")
    first, fields = shown(gm)
    gm.post("post/copied", fields)
    assert shown(gm)[0] == first
    play("note Second")
    second, fields = shown(gm)
    play("note Third")
    gm.post("post/copied", fields)
    told = [re.findall("First|Second|Third", each) for each in (first, second, shown(gm)[0])]
    assert told == [["First"], ["Second"], ["Third"]]
    gm.post("post/bookmark", {"first": "#1"})
    assert shown(gm)[0] == campaign("post --since 0").out.rstrip("\n")


@pytest.mark.parametrize("markup", ["bbcode", "dm", "markdown", "text", "discord", "telegram"])
def test_it_is_the_commands_post_and_only_dm_am_gets_secrets(sit, markup):
    play('duel join Anna\nnote "</textarea> [b] & @all"\nroll d6 --to Anna --for omen')
    gm = sit("gm")
    gm.post("post/options", {"markup": markup, "standings": "on", "roster": "on", "private": "on"})
    line = f"post --format {markup} --standings --roster" + " --private" * (markup == "dm")
    assert shown(gm)[0] == campaign(line).out.rstrip("\n")
    assert ("omen" in shown(gm)[0]) == (markup == "dm")


@pytest.mark.parametrize("typed", ["", "soon", "0", "-1", "999"])
def test_a_bookmark_outside_the_record_is_refused_beside_its_field(sit, typed):
    assert sit("gm").post("post/bookmark", {"first": typed}, 422)["field"] == "first"


def test_the_console_and_the_command_line_share_one_bookmark(sit):
    play("note First")
    campaign("post --new")
    play("note Second")
    gm = sit("gm")
    gm.post("post/options", {"markup": "markdown"})
    text, fields = shown(gm)
    assert re.findall("First|Second", text) == ["Second"]
    gm.post("post/copied", fields)
    assert campaign("post --again").out.rstrip("\n") == text


def test_the_post_is_in_the_campaigns_language_whatever_the_pages(sit):
    gm = sit("gm")
    assert 'lang="ru"' in gm.get("post", lang="ru").text
    assert "Nobody is awaited." in gm.get("post", lang="ru").text


def test_each_part_has_its_button_and_only_the_last_moves_the_bookmark(sit):
    play(f"note {'long ' * 60!r}\n" * 4)
    gm = sit("gm")
    assert gm.post("post/options", {"limit": "20"}, 422)["field"] == "limit"
    gm.post("post/options", {"limit": "900"})
    page = gm.get("post").text
    parts = [unescape(each) for each in re.findall(r"<textarea.*?>(.*?)</textarea>", page, re.S)]
    expected = campaign("post --since 0 --limit 900 --json").json["parts"]
    assert [each.strip() for each in parts] == [each.strip() for each in expected]
    buttons = re.findall("<button[^>]*data-copy=", page)
    assert ['type="button"' in each for each in buttons] == [True] * (len(parts) - 1) + [False]


def test_finishing_names_the_winner_and_offers_the_finale(sit):
    play("duel join Anna --perk fortune\nduel adjust Anna --points 4 --reason wit")
    gm = sit("gm")
    assert 'name="finale"' not in gm.get("post").text
    assert "Anna wins the campaign with 4 points." in str(gm.post("moves/campaign.finish"))
    gm.post("post/options", {"finale": "on"})
    assert shown(gm)[0] == campaign("post --finale").out.rstrip("\n")


def test_a_post_can_be_in_another_language_than_the_campaign(sit):
    play("duel join Anna")
    gm = sit("gm")
    for chosen, told in [("xx", "Anna joins"), ("da", "Anna slutter sig til")]:
        gm.post("post/options", {"lang": chosen})
        page = gm.get("post").text
        assert (told in page, "Copy the post" in page) == (True, True)
