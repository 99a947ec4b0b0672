"""A correction, as the GM is shown it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from campaign_ledger.cli.render.narration import tell
from campaign_ledger.cli.render.page import Block
from campaign_ledger.domain.corrections import Version, revisions_in

if TYPE_CHECKING:
    from campaign_ledger.storage.batch import Recorded


def correction_page(recorded: "Recorded") -> Iterator[Block]:
    own, revisions = revisions_in(recorded.entries)
    for version in (Version(recorded.move, own), *revisions):
        yield from tell(version, recorded.after.name)
