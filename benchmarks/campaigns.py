"""One seeded campaign, cut off at any size, with the play script that leads there."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.scenes import Table
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.domain.errors import Refused
from campaign_ledger.storage import Batch, Ledger

SEED = 1988
_SHEETS = [
    Path(__file__).parent.parent / "examples" / f"{name}.toml" for name in ("corvin", "raider")
]


class Generated(NamedTuple):
    folder: Path

    @property
    def ledger(self) -> Path:
        return self.folder / "campaign.db"

    @property
    def empty_ledger(self) -> Path:
        """It has the same committed dice, so the script plays out the same on it."""
        return self.folder / "empty.db"

    @property
    def script(self) -> Path:
        return self.folder / "campaign.play"

    def begin(self, title: str) -> None:
        """Both ledgers, with seeded dice, and the sheets that scripts name."""
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        for sheet in _SHEETS:
            shutil.copy(sheet, self.folder)
        with patch("campaign_ledger.storage.ledger.token_bytes", Random(SEED).randbytes):
            Ledger.create(self.empty_ledger, title).close()
        shutil.copy(self.empty_ledger, self.ledger)


def generated(cache: Path, entries: int) -> Generated:
    """It ends with the first scene that reaches `entries`. Only a whole one is kept."""
    whole, draft = Generated(cache / f"campaign-{entries}"), Generated(cache / f"draft-{entries}")
    if not whole.folder.exists():
        _generate(draft, entries)
        draft.folder.rename(whole.folder)
    return whole


def _generate(campaign: Generated, entries: int) -> None:
    campaign.begin("Ten years at one table")
    with (
        Ledger.open(campaign.ledger) as ledger,
        ledger.batch() as batch,
        campaign.script.open("w", encoding="utf-8") as script,
    ):
        script.writelines(f"{line}\n" for line in _played(batch, campaign.folder, entries))


def _played(batch: Batch, folder: Path, entries: int) -> Iterator[str]:
    """Players try things that the rules refuse. Those lines are left out."""
    table, size = Table(batch, SEED), 0
    scene = table.opening()
    while size < entries:
        for line in scene:
            with suppress(Refused):
                size = parse_request(split_words(line), folder).carry_out(batch)[-1].entries[-1].seq
                yield line
        scene = table.scene()
