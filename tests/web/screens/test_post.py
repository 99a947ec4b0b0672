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


@pytest.mark.parametrize("markup", ["bbcode", "dm", "markdown", "text"])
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
