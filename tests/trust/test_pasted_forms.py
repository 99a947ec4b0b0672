"""The pasted forms, as Python reads them. `test_checker_page.py` gives the page the same."""

import json
from pathlib import Path

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from campaign_ledger.domain.campaign.course import Note
from campaign_ledger.domain.proofs.escapes import hardened
from campaign_ledger.domain.proofs.pasted_notes import read_notes
from tests.kit import campaign, play
from tests.trust import pasted_forms as forms
from tests.trust.forging import start, verify_bytes


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    with start(tmp_path_factory.mktemp("forms") / "campaign.db", forms.SCRIPT) as ledger:
        export = b"".join(ledger.export()).decode()
        return export, ledger.receipt(ledger.view().size - 1)


@pytest.mark.parametrize("name", forms.NOTES)
def test_a_note_is_read_or_reported(name):
    pasted, notes, garbled = forms.NOTES[name]
    found = read_notes(pasted)
    assert ([each.note() for each in found.checkpoints], found.garbled) == (notes, garbled)


@pytest.mark.parametrize("name", forms.ANY)
def test_an_export_survives(written, name):
    assert verify_bytes(forms.ANY[name](written[0]).encode()).verdict == "verified"


@pytest.mark.parametrize("name", forms.SPOILED_EXPORTS)
def test_a_spoiled_export_fails(written, name):
    assert verify_bytes(forms.SPOILED_EXPORTS[name](written[0]).encode()).verdict == "failed"


@pytest.mark.parametrize("name", forms.RECEIPTS)
def test_a_receipt_survives(written, name):
    found = campaign("check-receipt - --json", stdin=forms.RECEIPTS[name](written[1])).json
    assert found["verdict"] == "proved"
    assert '"luck" -- 8) :D [i]ё[/i] a_b c_d \\ www' in found["purpose"]


@seed(1)
@given(st.text("\\\"-.:[]()8Du0_ =+/'\n\x7fё\u00ad🚀ftn") | st.text())
def test_any_text_is_spelled_so_that_a_forum_leaves_it(text):
    value = {"a_b": [text, -1, True, None, [False]], "c": text}
    line = hardened(json.dumps(value, ensure_ascii=False, separators=(",", ":")))
    assert line.isascii()
    assert json.loads(forms.through_a_forum(line)) == value


@pytest.mark.parametrize("code_page", ["cp866", "cp850", "cp1251", "cp1252"])
def test_what_powershell_saves_is_read(code_page):
    start(script=forms.SCRIPT).close()
    for file, line in (("a.jsonl", "export"), ("kept.txt", "checkpoint"), ("r.txt", "receipt 7")):
        saved = forms.through_powershell(campaign(line).out, code_page)
        Path(file).write_bytes(saved.encode("utf-16"))
    found = campaign("verify --ledger a.jsonl --checkpoint kept.txt --json").json
    assert (found["verdict"], found["on_gms_word"]["after_checkpoint"]) == ("verified", 0)
    assert (
        campaign("check-receipt r.txt --checkpoint kept.txt --json").json["kept"] == "same-history"
    )


@pytest.mark.parametrize("first", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("code_page", ["cp866", "cp850"])
def test_a_checkpoint_that_powershell_appends_is_read(first, code_page):
    """Its `>>` adds UTF-16 to a file in any encoding."""
    start().close()
    kept = campaign("checkpoint").out.encode(first)
    for count in (2, 3, 4):
        play("note Rain")
        kept += forms.through_powershell(campaign("checkpoint").out, code_page).encode("utf-16-le")
        Path("kept.txt").write_bytes(kept)
        assert campaign("verify --checkpoint kept.txt --json").json["checkpoints"] == count


def test_a_garbled_checkpoint_beside_a_sound_one_is_an_error():
    start(script="roll d6").close()
    note = campaign("checkpoint").out
    Path("kept.txt").write_text(f"{note}\n{note[:-10]}", "utf-8")
    campaign("receipt 3 --out roll.json")
    for command in ("verify", "check-receipt roll.json"):
        assert "at line 7 is cut short" in campaign(f"{command} --checkpoint kept.txt", code=2).err


@pytest.mark.parametrize("form", ["text", "bbcode", "markdown"])
def test_no_form_of_a_note_in_somebodys_words_spoils_a_post(form):
    with start() as ledger, ledger.batch() as batch:
        for text in (*forms.READABLE.values(), *forms.GARBLED.values()):
            batch.record(Note(text=text))
    found = read_notes(campaign(f"post --format {form}").out)
    assert [each.note() for each in found.checkpoints] == [campaign("checkpoint").out]
    assert found.garbled is None


def test_escapes_make_no_line_too_long(written):
    """4 MB as it is stored, which a line could always have."""
    header = written[0].split("\n")[0]
    line = hardened('{"entry": {"x": "%s"}}' % ("(" * (2**22 - 30)))
    assert verify_bytes(f"{header}\n{line}\n".encode()).first_bad == 1
