"""The game in `examples/darts`, registered for a while."""

from contextlib import contextmanager

import pytest

from campaign_ledger.cli.tree import root
from campaign_ledger.domain.engine.events import KINDS
from campaign_ledger.domain.engine.registry import GAMES, Listing
from campaign_ledger.domain.messages import msg
from tests.kit import ROOT

FOLDER = ROOT / "examples" / "darts"

# Events register themselves when they are first imported. Between uses they wait here.
_set_aside = {}


@contextmanager
def darts_registered():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(FOLDER.parent)
        patch.setitem(GAMES, "darts", Listing("darts.{}", msg("Darts")))
        KINDS.update(_set_aside)
        root.cache_clear()
        try:
            yield
        finally:
            for kind in [kind for kind in KINDS if kind.startswith("darts.")]:
                _set_aside[kind] = KINDS.pop(kind)
            root.cache_clear()
