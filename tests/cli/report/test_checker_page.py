"""The stand-alone checker in a real browser, against the worked values of the formats."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from campaign_ledger.domain.engine.canonical import canonical
from campaign_ledger.domain.proofs.checkpoints import sign
from campaign_ledger.domain.proofs.merkle import leaf_hash, root_of
from campaign_ledger.storage import Ledger
from tests.auditing.scenes import DECLARED
from tests.cli.report.pages import failures, findings
from tests.kit import ROOT, campaign, play
from tests.trust import pasted_forms as forms
from tests.trust.forging import note, start

VECTORS = json.loads((ROOT / "tests" / "trust" / "vectors.json").read_text("utf-8"))
EXPORT = "\n".join(VECTORS["export"]["lines"]) + "\n"
ZEROS = "0" * 64


@pytest.fixture(scope="module")
def checker(tmp_path_factory):
    page = tmp_path_factory.mktemp("checker") / "checker.html"
    campaign("checker --lang en --out", page)
    return page


@pytest.fixture
def tab(visit, checker):
    return visit(checker)


def paste(tab, text):
    tab.locator("#pasted").fill(text)
    tab.locator("#check").click()
    tab.evaluate("turn")
    return tab


def verdict(tab):
    return tab.locator(".verdict span").inner_text()


def signed_anew(change):
    """The worked export as a GM could alter it, who holds the key."""
    lines = list(map(json.loads, VECTORS["export"]["lines"]))
    change(lines)
    leaves = [leaf_hash(canonical(line["entry"])) for line in lines if "entry" in line]
    origin, key = (VECTORS["checkpoint"][each] for each in ("origin", "private_key"))
    lines[-1] = {
        "checkpoint": sign(origin, len(leaves), root_of(leaves), bytes.fromhex(key)).note()
    }
    return "\n".join(map(json.dumps, lines))


def in_event(seq, **fields):
    return lambda lines: lines[seq]["entry"]["event"].update(fields)


def test_the_arithmetic_gives_the_worked_values(tab):
    found = tab.evaluate(
        """async ({tree, seal, table, dice, checkpoint}) => {
            const all = (items, work) => Promise.all(items.map(work));
            const levels = await treeLevels(await all(tree.leaves, (leaf) => leafHash(utf8(leaf))));
            const leaves = await all(table.seeds, (seed, slot) => slotLeaf(slot, seed));
            const [note] = readNotes(checkpoint.note).notes;
            const verifier = await verifierIn({...checkpoint, key: checkpoint.verifier_key});
            return {
                roots: await all(tree.leaves, async (_, i) => hex(await rootAt(levels, i + 1))),
                seal: [hex(utf8(canonical(seal.event))), await sealOf(seal)],
                tables: await all(table.proofs, async ({shown, nodes}) =>
                    hex(await rootFromNodes(8, new Map(shown.map((i) => [i, leaves[i]])), nodes))),
                rolls: await all(dice.rolls, async ({slot, salted, sides}) => {
                    const words = salted ? dice.words : null;
                    const key = await rollKey(table.seeds[slot], table.root, words, slot);
                    return [hex(key), await all(sides, (size, die) => faceOf(key, die, size))];
                }),
                retry: await faceOf(unhex(dice.retry.key), dice.retry.die, dice.retry.sides),
                note: [hex(note.root), hex(verifier.id), await signedBy(note, verifier)],
            };
        }""",
        VECTORS,
    )
    assert found == {
        "roots": list(VECTORS["tree"]["roots"].values()),
        "seal": [VECTORS["seal"]["canonical"], VECTORS["seal"]["sealed"]],
        "tables": [VECTORS["table"]["root"]] * len(VECTORS["table"]["proofs"]),
        "rolls": [[roll["key"], roll["faces"]] for roll in VECTORS["dice"]["rolls"]],
        "retry": VECTORS["dice"]["retry"]["face"],
        "note": [VECTORS["checkpoint"]["root"], VECTORS["checkpoint"]["key_id"], True],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_worked_export_passes_from_a_file(tab, encoding):
    Path("season.jsonl").write_text(EXPORT, encoding, newline="\r\n")
    tab.locator("#file").set_input_files("season.jsonl")
    expect(tab.locator(".verdict")).to_have_attribute("data-state", "passed")
    assert tab.evaluate("Object.fromEntries(checked.rolls)") == VECTORS["export"]["verdicts"]


def test_a_kept_checkpoint_catches_a_history_that_was_signed_anew(tab):
    assert failures(paste(tab, signed_anew(in_event(8, faces=[24])))) == {}
    kept = tab.locator('[data-check="kept"]')
    earlier = VECTORS["export"]["earlier_checkpoint"]
    tab.locator("#kept").fill(earlier.replace("\n", "\n    ").replace("—", "--").strip())
    expect(kept).to_have_text(
        "✓Your checkpointNothing up to #2 has changed since. Later entries: 7."
    )
    tab.locator("#kept").fill(
        f"[quote]{earlier}[/quote] {json.loads(EXPORT.splitlines()[-1])['checkpoint']}"
    )
    expect(kept.nth(1)).to_contain_text("Something from #1 to #9 is not as it was")
    tab.locator("#kept").fill(earlier.replace("\n2\n", "\n3\n"))
    expect(kept).to_have_count(1)
    expect(kept).to_contain_text("not signed with this campaign's key")


def test_what_a_gm_could_sign_is_still_caught(tab):
    salted_again = {"type": "dice.salted", "v": 1, "table": 1, "words": "1", "from": "A"}
    reused = {"type": "dice.reused", "roll": 4, "sides": [6, 6], "faces": [6, 6]}

    def two_salts(lines):
        lines[8]["entry"]["event"] = lines[9]["entry"]["event"] = salted_again

    def other_seed(lines):
        """Its face is true to it, but the table never held it."""
        lines[4]["entry"]["event"].update(seed=ZEROS, sides=[1], faces=[1])

    cheats = [
        (in_event(4, faces=[6, 6]), "dice", "faces of roll #4"),
        (in_event(3, words="other words"), "dice", "faces of roll #4"),
        (other_seed, "dice", "do not lead to the table committed at #2"),
        (lambda lines: lines[5]["entry"].update(slot=0), "dice", "#5 takes slot 0"),
        (lambda lines: lines[5]["entry"].pop("slot"), "dice", "#6 was committed before"),
        (lambda lines: lines[4]["entry"].pop("slot"), "dice", "#4 has no slot"),
        (in_event(4, source="entered"), "dice", "#4 takes a slot, but is no"),
        (in_event(6, size=3), "dice", "#6 has a wrong number or size"),
        (in_event(8, **reused), "dice", "#8 does not have the faces of #4"),
        (two_salts, "dice", "#9 salts a table"),
        (lambda lines: lines[10]["nodes"].append([0, 0, ZEROS]), "dice", "committed at #2"),
        (
            lambda lines: lines[10].update(nodes=[[1, 0, lines[2]["entry"]["event"]["root"]]]),
            "dice",
            "at #2",
        ),
        (lambda lines: lines.pop(11), "dice", "committed at #6"),
        (lambda lines: lines[7]["opening"].update(salt=ZEROS), "seals", "#7 does not match"),
        (in_event(9, entries=[5]), "seals", "#5 is missing"),
        (in_event(9, entries=[4]), "seals", "#9 reveals something"),
        (lambda lines: lines[0].update(viewer="gm"), "seals", "#5 is missing"),
        (lambda lines: lines.pop(8), "history", "#8 is missing or out of order"),
        (lambda lines: lines[8]["entry"].update(move=4), "history", "#8 does not have the number"),
        (in_event(8, faces=[25]), "history", "Line 9 "),
        (in_event(1, key="none"), "signature", "key is not well formed"),
    ]
    for change, check, words in cheats:
        assert words in failures(paste(tab, signed_anew(change))).get(check, ""), words


def test_an_altered_or_ambiguous_file_fails(tab):
    edits = [
        ('"faces": [17]', '"faces": [18]', "history", "from #1 to #9"),
        ('"faces": [17]', '"faces": [1], "faces": [17]', "history", "Line 9 "),
        ('"faces": [17]', '"faces": [17.0]', "history", "Line 9 "),
        ('"luck"', '"\\ud800"', "history", "Line 9 "),
        ("QpQRl6J1", "QpQRl6J2", "signature", "not signed"),
        (EXPORT.splitlines()[-1], "", "history", "cut short after entry #9"),
    ]
    for old, new, check, words in edits:
        assert words in failures(paste(tab, EXPORT.replace(old, new))).get(check, ""), new


def test_other_text_gets_a_plain_message(tab):
    for text, words in [
        ("", "neither an export nor a receipt"),
        ("[" * 5000, "neither an export nor a receipt"),
        (EXPORT.replace("campaign-ledger/1", "campaign-ledger/2", 1), "newer Campaign Ledger"),
        ('{"format": "campaign-ledger-receipt/1", "sta', "cut short or garbled"),
    ]:
        assert words in verdict(paste(tab, text))
        assert findings(tab) == {}


def test_a_browser_that_cannot_check_says_so(tab):
    tab.evaluate(
        """() => {
            const real = crypto.subtle.importKey.bind(crypto.subtle);
            crypto.subtle.importKey = (format, key, kind, ...rest) =>
                real(format, key, kind === "Ed25519" ? "Unknown" : kind, ...rest);
        }"""
    )
    assert verdict(paste(tab, EXPORT)) == "Not everything could be checked"
    assert "cannot check Ed25519" in findings(tab)["signature"][1]
    assert findings(tab)["dice"][0] == "passed"
    tab.evaluate("() => { delete Crypto.prototype.subtle; }")
    assert "no cryptography" in verdict(paste(tab, EXPORT))


@pytest.fixture
def rolls():
    """Over three tables: unsalted, salted, hidden, entered, and unsalted again."""
    Ledger.create("campaign.db", "Зима «1831»", table_size=2).close()
    play("""
        roll d20
        roll d20
        roll 3d6 --for weather
        dice salt "1234567890 метель" --from Anna
        roll d100 --hidden
        roll d6 --dice 4
        roll d6
        dice salt 98765432100 --from Boris
        roll 2d10
    """)
    return campaign("log --type dice.rolled --json").json


def test_receipts_get_their_verdicts(tab, rolls):
    unsalted, proved = "Proved, but unsalted", "Proved: "
    expected = [unsalted, unsalted, unsalted, proved, "Entered", unsalted, proved]
    for roll, words in zip(rolls, expected, strict=True):
        paste(tab, campaign("receipt --as gm", roll["seq"]).out)
        assert failures(tab) == {}
        state, text = findings(tab)["dice"]
        assert text.startswith(words)
        assert state == ("skipped" if words == "Entered" else "passed")
        assert tab.locator("#roll .die").all_inner_texts() == list(map(str, roll["faces"]))
    expect(tab.locator("#results")).to_contain_text("did not record another in its place")
    assert findings(paste(tab, campaign("receipt", rolls[3]["seq"]).out))["dice"][1][:6] == "Sealed"

    text = campaign("receipt", rolls[-1]["seq"]).out
    wrapped = "\r\n> ".join(text[start : start + 70] for start in range(0, len(text), 70))
    paste(tab, f"Here {{you}} are:\n> [code]{wrapped}[/code] :-}}")
    assert verdict(tab) == "The receipt is genuine"
    tab.locator("#kept").fill(campaign("checkpoint").out)
    expect(tab.locator('[data-check="kept"]')).to_contain_text("the receipt's own checkpoint")
    tab.locator("#kept").fill(campaign("checkpoint --at 3").out)
    expect(tab.locator('[data-check="kept"]')).to_contain_text("Only an export can show")


def test_an_altered_receipt_fails(tab, rolls):
    text = campaign("receipt", rolls[-1]["seq"]).out
    other = json.loads(campaign("receipt --as gm", rolls[3]["seq"]).out)
    faces = [face % 10 + 1 for face in rolls[-1]["faces"]]
    changes = [
        (lambda each: each["roll"]["entry"]["event"].update(faces=faces), "history"),
        (lambda each: each["roll"]["path"].pop(), "history"),
        (lambda each: each["start"]["path"].reverse(), "history"),
        (lambda each: each.update(seed_path=other["seed_path"]), "dice"),
        (lambda each: each.update(salt=other["salt"]), "dice"),
        (lambda each: each["tables"].pop(0), "dice"),
        (lambda each: each["tables"].pop(), "dice"),
        (lambda each: each.update(checkpoint=VECTORS["checkpoint"]["note"]), "signature"),
    ]
    for number, (change, check) in enumerate(changes):
        change(receipt := json.loads(text))
        assert check in failures(paste(tab, json.dumps(receipt))), number
    other["roll"]["opening"]["event"]["purpose"] = "something else"
    assert "does not match its seal" in failures(paste(tab, json.dumps(other)))["history"]


def keep(tab, text):
    tab.locator("#kept").fill(text)
    findings(tab)
    return tab.locator(".verdict").get_attribute("data-state")


def test_the_page_reads_the_notes_that_python_reads(tab):
    found = tab.evaluate(
        "texts => texts.map(readNotes).map(({notes, garbled}) => [notes.map(noteOf), garbled])",
        [pasted for pasted, _, _ in forms.NOTES.values()],
    )
    wanted = {name: [notes, garbled] for name, (_, notes, garbled) in forms.NOTES.items()}
    assert dict(zip(forms.NOTES, found, strict=True)) == wanted


def test_the_page_reads_the_exports_and_receipts_that_python_reads(tab):
    start(script=forms.SCRIPT).close()
    export, receipt = campaign("export").out, campaign("receipt 7").out
    for text, changes, wanted in (
        (export, forms.ANY, "passed"),
        (export, forms.SPOILED_EXPORTS, "failed"),
        (receipt, forms.RECEIPTS, "passed"),
    ):
        found = tab.evaluate(
            "texts => inBatches(texts, async text => verdictOf((await checkText(text)).findings))",
            [change(text) for change in changes.values()],
        )
        assert dict(zip(changes, found, strict=True)) == dict.fromkeys(changes, wanted)


@pytest.mark.parametrize("file", ["public.jsonl", "gm.jsonl", "receipt.txt"])
def test_what_was_released_passes(tab, file):
    for release in (ROOT / "tests" / "compatibility" / "golden").iterdir():
        tab.locator("#file").set_input_files(release / file)
        tab.evaluate("turn")
        assert keep(tab, (release / "checkpoint.txt").read_text("utf-8")) == "passed", release


def test_no_form_of_the_later_checkpoint_lets_a_rewrite_pass(tab):
    paste(tab, signed_anew(in_event(8, faces=[24])))
    earlier = VECTORS["export"]["earlier_checkpoint"]
    later = json.loads(EXPORT.splitlines()[-1])["checkpoint"]
    assert keep(tab, earlier) == "passed"
    for text in (forms.wrapped(later, 64), later.replace("—", ""), forms.broken(later, 30, "\xad")):
        assert keep(tab, earlier + text) == "failed"
    assert keep(tab, earlier + later[:-10]) == "unfinished"
    assert verdict(tab) == "A checkpoint cannot be read"
    assert "at line 6" in findings(tab)["kept"][1]


def test_a_checkpoint_of_another_campaign_or_a_later_day_condemns_no_roll(tab):
    paste(tab, EXPORT)
    for text, words in (
        (note(2, bytes(32), origin=f"campaign-ledger/{'0' * 32}"), "from another campaign"),
        (note(10, bytes(32)), "newer than this record"),
    ):
        assert keep(tab, text) == "unfinished"
        assert words in verdict(tab)
        assert failures(tab) == {}
        assert tab.evaluate("rollVerdict(4).dataset.state") == "passed"
    assert keep(tab, note(10, bytes(32), key=bytes(32))) == "failed"


def test_a_verdict_goes_when_its_input_changes(tab):
    expect(paste(tab, EXPORT).locator(".verdict")).to_have_attribute("data-state", "passed")
    tab.locator("#pasted").press("x")
    expect(tab.locator("#results")).to_be_hidden()
    tab.evaluate(
        """async (text) => {
            take("slow", async () => (byId("pasted").dispatchEvent(new Event("input")), text));
            await turn;
        }""",
        EXPORT,
    )
    expect(tab.locator(".verdict")).to_have_attribute("data-state", "running")
    expect(tab.locator("#results")).to_be_hidden()


def test_a_receipt_is_told_in_words(visit):
    start(script=DECLARED + "\ndice salt 1234567890 --from Boris\nduel fire Anna").close()
    seq = campaign("log --type dice.rolled --json").json[-1]["seq"]
    campaign("checker --lang ru --out checker.html")
    tab = paste(visit("checker.html"), campaign("receipt", seq).out)
    expect(tab.locator("#roll")).to_contain_text(re.compile("(Anna|Boris).*, [а-я]+: "))
    expect(tab.locator("#salt")).to_contain_text("1234567890")
    assert not re.search(r"duel\.|[0-9a-f]{16}", tab.locator("#results").inner_text())
