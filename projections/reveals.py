"""Which entries `reveal N` means."""

from campaign_ledger.domain.engine.corrections import Correction
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.projections.view import View


def sealed_in_move(view: View, seq: int) -> list[Entry]:
    """Those of the version that holds an entry, and of what now stands of that move.

    A correction's own entry names the whole correction, with its revisions.
    """
    named = view.version_at(seq)
    if isinstance(named.move, Correction):
        versions = [view.written_at(seq)]
    else:
        versions = [named, view.version(named.number)]
    sealed = {entry.seq: entry for version in versions for entry in version.entries if entry.sealed}
    return list(sealed.values())
