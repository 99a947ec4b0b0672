"""The page of `verify`."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from campaign_ledger.projections.verification.findings import Check, Findings
from campaign_ledger.wording.audit import beacon
from campaign_ledger.wording.language import _, _n, say
from campaign_ledger.wording.page import Block, Line, Table, facts

_MOST_LISTED = 12


def findings_data(findings: Findings) -> dict[str, object]:
    return {
        "verdict": findings.verdict,
        "first_bad": findings.first_bad,
        "problems": [
            {
                "check": each.check,
                "seq": each.seq,
                "between": each.between,
                "why": say(each.message),
            }
            for each in findings.problems
        ],
        "entries": findings.entries,
        "moves": findings.moves,
        "proved_rolls": findings.proved_rolls,
        "checkpoints": findings.checkpoints,
        "waiting": findings.waiting,
        "adjusted": sorted(findings.adjusted),
        "older_rules": findings.older_rules,
        "on_gms_word": asdict(findings.on_gms_word) | beacon.word_data(findings.beacon),
        "beacon": findings.beacon and beacon.record_data(findings.beacon),
    }


def findings_page(findings: Findings) -> Iterator[Block]:
    yield _verdict(findings)
    yield Line()
    titles: dict[Check, str] = {"history": _("History"), "dice": _("Dice"), "rules": _("Rules")}
    # Only the GM's ledger has snapshots, and a player need not hear of them.
    if findings.snapshots or any(each.check == "projections" for each in findings.problems):
        titles["projections"] = _("Snapshots")
    yield facts((title, result_text(findings, check)) for check, title in titles.items())
    if findings.beacon and not findings.problems:
        yield from beacon.record_lines(findings.beacon)
    if findings.waiting and not findings.problems:
        yield Line()
        yield from _waiting(findings.waiting)
    if any(each.check != "projections" for each in findings.problems):
        yield Line()
        text = _("Keep this file and your checkpoints unchanged: they are the evidence.")
        yield Line(text, "strong")
    if rows := gms_word_rows(findings):
        yield Line()
        yield Line(_("What rests on the GM's word:"), "strong")
        yield Table((), rows)
        if findings.adjusted:
            moves = _listed(sorted(findings.adjusted))
            yield Line(_("Adjustments to look at with `audit`: {moves}", moves=moves), "quiet")
        if findings.older_rules:
            moves = _listed(findings.older_rules)
            yield Line(_("Ask the GM why these went back to older rules: {moves}", moves=moves))
    elif not findings.problems:
        yield Line()
        yield Line(_("No entry, roll or change rests on the GM's word alone."), "good")
    if not findings.problems and not findings.checkpoints:
        yield Line()
        text = _(
            "To prove that nothing was rewritten, add --checkpoint with a file that holds a "
            "checkpoint you kept."
        )
        yield Line(text, "quiet")


def _verdict(findings: Findings) -> Line:
    if findings.verdict == "verified":
        return Line(_("verified: every check holds."), "good")
    if findings.verdict == "partial":
        text = _("partial: nothing wrong was found, but some moves cannot be checked yet.")
        return Line(text, "strong")
    if findings.first_bad:
        return Line(_("failed: the first bad entry is #{seq}.", seq=findings.first_bad), "bad")
    if between := min((each.between for each in findings.problems if each.between), default=None):
        first, last = between
        text = _("failed: an entry from #{first} to #{last} is bad.", first=first, last=last)
        return Line(text, "bad")
    return Line(_("failed: the record is not as it should be."), "bad")


def result_text(findings: Findings, check: Check) -> str:
    for problem in findings.problems:
        if problem.check == check:
            return "✗ " + say(problem.message)
    if check in findings.unfinished:
        return "– " + _("Not checked to the end, as another check failed.")
    if check == "history":
        return "✓ " + _history(findings)
    if check == "dice":
        return "✓ " + _dice(findings.proved_rolls)
    if check == "projections":
        return "✓ " + _n(
            "{n} snapshot equals a replay.", "{n} snapshots equal a replay.", findings.snapshots
        )
    decided = _n(
        "{n} move gives the same result when it is decided again.",
        "{n} moves give the same result when they are decided again.",
        findings.moves - len(findings.waiting),
    )
    return f"{'…' if findings.waiting else '✓'} {decided}"


def _history(findings: Findings) -> str:
    whole = _n(
        "{n} entry is in order and signed.",
        "{n} entries are in order and signed.",
        findings.entries,
    )
    if not findings.checkpoints:
        return whole
    kept = _n(
        "{n} kept checkpoint shows no change up to #{seq}.",
        "{n} kept checkpoints show no change up to #{seq}.",
        findings.checkpoints,
        seq=findings.entries - findings.on_gms_word.after_checkpoint,
    )
    return f"{whole} {kept}"


def _dice(proved: int) -> str:
    if not proved:
        return _("There is no committed roll to check.")
    return _n(
        "{n} roll comes from dice that the GM committed to beforehand.",
        "{n} rolls come from dice that the GM committed to beforehand.",
        proved,
    )


def _listed(moves: Sequence[int]) -> list[str]:
    return [f"#{each}" for each in moves[:_MOST_LISTED]] + ["…"] * (len(moves) > _MOST_LISTED)


def _waiting(moves: Sequence[int]) -> Iterator[Line]:
    text = _n(
        "{n} move waits for a secret: {moves}",
        "{n} moves wait for a secret: {moves}",
        len(moves),
        moves=_listed(moves),
    )
    yield Line(text)
    text = _("That is usual while a game is on. Check a new export after the GM's `reveal`.")
    yield Line(text, "quiet")


def gms_word_rows(findings: Findings) -> list[tuple[str, int, str]]:
    word = findings.on_gms_word
    rows = [
        (
            _("Entries after the last checkpoint given"),
            word.after_checkpoint,
            _("they could be rewritten unseen"),
        ),
        (_("Rolls of real dice, typed in"), word.entered_rolls, _("any face could be typed")),
        (_("Rolls made before a salt"), word.unsalted_rolls, _("the GM alone chose their table")),
        (_("Sealed rolls"), word.sealed_rolls, _("not everyone can check them")),
        (_("Adjustments"), word.adjustments, _("no rule or die gives them")),
        (_("Undos"), word.undos, _("made with the dice known")),
        (_("Amendments"), word.amendments, _("made with the dice known")),
        (_("Moves put in afterwards"), word.insertions, _("made with the dice known")),
        (
            _("Moves decided by older rules"),
            len(findings.older_rules),
            _("an earlier move already had newer ones"),
        ),
        *(beacon.word_rows(findings.beacon) if findings.beacon else ()),
    ]
    return [row for row in rows if row[1]]
