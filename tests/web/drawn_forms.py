"""What a browser would post from a drawn form, and a game's example played through its forms."""

import re
from html.parser import HTMLParser

from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.web.posted_moves import values_of
from tests.application.random_moves import story, tried


class Controls(HTMLParser):
    """`posted` is what is filled in; `names` has every control."""

    def __init__(self, html):
        super().__init__()
        self.posted, self.names, self._open = {}, set(), None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "option" and self._open and "selected" in given:
            self._open[-1] = given["value"]
        if tag not in ("input", "select", "textarea") or "name" not in given:
            return
        self.names.add(given["name"])
        if given.get("type") not in ("radio", "checkbox", "file") or "checked" in given:
            values = self.posted.setdefault(given["name"], [])
            values.append(given.get("value", ""))
            self._open = None if tag == "input" else values

    def handle_data(self, data):
        if self._open and self.lasttag == "textarea":
            self._open[-1] += data

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None


def words(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


def drawn(guest, kind, values):
    """The form's fields, as its preview draws them for these values."""
    return guest.post(f"moves/{kind}", {**values, "$preview": "True"})["parts"]["fields"]


def record_by_form(gm, ledger, move, dice=None):
    """The form is filled in as for an amendment, and must record just what the move would."""
    campaign, expected = ledger.view().campaign, tried(ledger, move, dice)
    assert f'id="form-{move.kind}"' in gm.get(f"moves/{move.kind}").text
    values = values_of(with_characters(move, campaign.find), campaign)
    fields = drawn(gm, move.kind, values)
    assert not re.search("`|--", fields), fields
    posted = Controls(fields).posted
    real = {"$real": "True", "$faces": " ".join(map(str, dice))} if dice else {}
    assert gm.post(f"moves/{move.kind}", posted | real).get("done"), move
    stored = ledger.view().version(expected.entries[0].seq)
    return stored, expected


def walk_the_example(gm, ledger, game):
    """Returns the kinds of move that it has recorded."""
    for move, dice in story(game):
        stored, expected = record_by_form(gm, ledger, move, dice)
        assert [each.event for each in stored.entries] == [each.event for each in expected.entries]
        gm.get()
    return {move.kind for move, _ in story(game)}
