"""A full replay with no snapshot. It prints how many entries it folded, and the CPU seconds."""

import sys
import time

from campaign_ledger.domain.engine.events import load_kinds
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.projections import View
from campaign_ledger.storage import Ledger


def main(file: str) -> None:
    for game in (None, *GAMES):
        load_kinds(game)
    with Ledger.open(file) as ledger:
        start = time.process_time()
        whole = ledger.view()
        view = View(whole.source, GM, whole.size, snapshots=lambda _: None)
        state = view.state
        seconds = time.process_time() - start
        if state != whole.state:
            sys.exit("The replay and the snapshot disagree.")
    print(view.replayed, seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
