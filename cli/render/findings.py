"""The page of `verify`."""

from collections.abc import Iterator
from dataclasses import asdict

from campaign_ledger.cli.render.language import _, _n, say
from campaign_ledger.cli.render.page import Block, Line, facts
from campaign_ledger.projections.verification.findings import Check, Findings

_MOST_LISTED = 12


def findings_data(findings: Findings) -> dict[str, object]:
    return {
        "verdict": findings.verdict,
        "first_bad": findings.first_bad,
        "problems": [
            {"check": each.check, "seq": each.seq, "why": say(each.message)}
            for each in findings.problems
        ],
        "entries": findings.entries,
        "moves": findings.moves,
        "proved_rolls": findings.proved_rolls,
        "checkpoints": findings.checkpoints,
        "waiting": findings.waiting,
        "on_gms_word": asdict(findings.on_gms_word),
    }


def findings_page(findings: Findings) -> Iterator[Block]:
    if findings.verdict == "verified":
        yield Line(_("verified: every check holds."), "good")
    elif findings.verdict == "partial":
        yield Line(
            _("partial: nothing is wrong, but sealed entries keep some moves waiting."), "strong"
        )
    elif findings.first_bad:
        yield Line(_("failed: the first bad entry is #{seq}.", seq=findings.first_bad), "bad")
    else:
        yield Line(_("failed: the record is not as it should be."), "bad")
    yield Line()
    titles: dict[Check, str] = {
        "history": _("History"),
        "dice": _("Dice"),
        "rules": _("Rules"),
        "projections": _("Snapshots"),
    }
    yield facts((title, _result(findings, check)) for check, title in titles.items())
    word = findings.on_gms_word
    yield Line()
    yield Line(_("What rests on the GM's word:"), "strong")
    yield facts(
        [
            (_("Entries after the last checkpoint given"), word.after_checkpoint),
            (_("Rolls of real dice, typed in"), word.entered_rolls),
            (_("Rolls made before a salt"), word.unsalted_rolls),
            (_("Sealed rolls"), word.sealed_rolls),
            (_("Adjustments"), word.adjustments),
            (_("Undos"), word.undos),
            (_("Amendments"), word.amendments),
        ]
    )


def _result(findings: Findings, check: Check) -> str:
    for problem in findings.problems:
        if problem.check == check:
            return "✗ " + say(problem.message)
    if check in findings.unfinished:
        return "– " + _("Not checked to the end, as another check failed.")
    if check == "history":
        entries = _n("{n} entry", "{n} entries", findings.entries)
        kept = _n("{n} kept checkpoint", "{n} kept checkpoints", findings.checkpoints)
        return f"✓ {entries}, {kept}"
    if check == "dice":
        return "✓ " + _n("{n} committed roll", "{n} committed rolls", findings.proved_rolls)
    if check == "projections":
        return "✓ " + _n("{n} snapshot", "{n} snapshots", findings.snapshots)
    waiting = findings.waiting
    decided = _n("{n} move decided again", "{n} moves decided again", findings.moves - len(waiting))
    if not waiting:
        return f"✓ {decided}"
    listed = [f"#{each}" for each in waiting[:_MOST_LISTED]] + ["…"] * (len(waiting) > _MOST_LISTED)
    rest = _n(
        "{n} waits for a secret: {moves}",
        "{n} wait for a secret: {moves}",
        len(waiting),
        moves=listed,
    )
    return f"… {decided}; {rest}"
