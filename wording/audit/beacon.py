"""What the beacon proves of a roll, and of a whole record."""

from collections.abc import Iterator

from campaign_ledger.domain.beacon.draws import Draw
from campaign_ledger.domain.beacon.moves import due_text
from campaign_ledger.domain.beacon.verdicts import BeaconVerdict, Doubt, Judged
from campaign_ledger.domain.engine.chain import QUICKNET
from campaign_ledger.projections.situation import beacon_data
from campaign_ledger.projections.verification.draws import BeaconFindings
from campaign_ledger.wording.beacon import due_time, other_chain_line
from campaign_ledger.wording.language import N_, _, _n, translated
from campaign_ledger.wording.page import Line, Tone
from campaign_ledger.wording.times import time_text

VERDICTS: dict[BeaconVerdict, str] = {
    "unforeseen": N_("Unforeseen: you had the call before the beacon's round existed."),
    "drawn": N_("Drawn: a round of the beacon fixed the dice."),
    "bypassed": N_("Bypassed: the roll was called, but the GM could have foreseen it."),
}
DOUBTS: dict[Doubt, str] = {
    "switched-off": N_("The GM switched the beacon off before the draw."),
    "late-table": N_("Its table of dice was made after the call, when the round could be known."),
    "reused": N_("These faces were rolled earlier, so they were known when this move took them."),
    "sealed-roll": N_(
        "Its draw has a sealed roll, which could have been made up to shift the dice after it. "
        "Check again once that is revealed."
    ),
    "sealed-move": N_(
        "Its draw has a move that you cannot compare with its call. If that move is sealed, check "
        "again once it is revealed."
    ),
    "refusal": N_(
        "Its draw has a refusal that cannot be checked here, and that could have been made up to "
        "shift the dice after it."
    ),
    "long-draw": N_("Its draw is too long for a receipt to show the call. An export shows it."),
    "other-chain": N_("It is not on the chain that you trust: quicknet, unless you give another."),
    "unseen": N_(
        "Only the GM's clock says that the call came first. To prove it, give the checkpoint of "
        "the call, and the time at which you copied it."
    ),
    "not-covered": N_("No checkpoint that you gave was made between this call and its draw."),
    "seen-late": N_("You copied the checkpoint when the round was already due."),
}
_TONES: dict[BeaconVerdict, Tone] = {"unforeseen": "good", "drawn": "plain", "bypassed": "bad"}


def beacon_lines(judged: Judged | None) -> Iterator[Line]:
    if judged is None:
        return
    texts = [VERDICTS[judged.verdict], *([DOUBTS[judged.doubt]] if judged.doubt else [])]
    yield Line(" ".join(map(translated, texts)), _TONES[judged.verdict])
    if judged.draw.chain != QUICKNET:
        yield other_chain_line(judged.draw.chain.hash)


def draw_lines(draw: Draw) -> Iterator[Line]:
    time = time_text(due_text(draw.chain, draw.round), seconds=True)
    text = _("The move is called for round {round}, due at {time}.", round=draw.round, time=time)
    yield Line(text, entry=draw.call)
    if draw.signature:
        text = _("The beacon's signature for that round is genuine, and goes into the dice.")
        yield Line(text, entry=draw.drawn)
        yield Line(_("Signature: {signature}", signature=draw.signature), "quiet", indent=1)
    yield Line(_("Compare the round at {link}", link=draw.chain.link(draw.round)), indent=1)


def record_data(found: BeaconFindings) -> dict[str, object]:
    return beacon_data(found.state) | {
        "draws": found.draws,
        "drawn_rolls": found.drawn_rolls,
        "other_chains": found.other_chains,
        "mistimed_calls": found.mistimed_calls,
    }


def word_data(found: BeaconFindings | None) -> dict[str, int]:
    if found is None:
        return {}
    return {
        "beacon_offs": found.switch_offs,
        "bypassed_rolls": found.bypassed_rolls,
        "unchecked_refusals": found.unchecked_refusals,
        "mistimed_calls": len(found.mistimed_calls),
    }


def record_lines(found: BeaconFindings) -> Iterator[Line]:
    text = _n(
        "{n} roll was drawn with the beacon.",
        "{n} rolls were drawn with the beacon.",
        found.drawn_rolls,
    )
    if found.drawn_rolls:
        yield Line(text)
        yield Line(_("`audit` with --seen shows whether a call came before its round."), "quiet")
    yield from map(other_chain_line, found.other_chains)
    if found.state.calls:
        text = _(
            "The call at #{call} has not been drawn. Its round is due at {time}.",
            call=found.state.calls[0],
            time=due_time(found.state),
        )
        yield Line(text, "strong")


def word_rows(found: BeaconFindings) -> list[tuple[str, int, str]]:
    foreseen = _("the GM could foresee them")
    return [
        (
            _("Times that the beacon was switched off"),
            found.switch_offs,
            _("later dice can be foreseen"),
        ),
        (_("Called rolls that bypassed the beacon"), found.bypassed_rolls, foreseen),
        (_("Refusals at a draw"), found.unchecked_refusals, _("made with the dice known")),
        (_("Calls dated wrongly"), len(found.mistimed_calls), _("their round may have been known")),
    ]
