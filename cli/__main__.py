"""Where the `campaign` command starts: what must be set before any library is imported."""

import gc
import os

from campaign_ledger.cli.postponed_imports import postpone_unused


def start() -> None:
    # The collector would walk the libraries' objects again and again while they are imported.
    gc.set_threshold(200_000, 50, 100)
    # Or pydantic would search every installed package for plugins.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    postpone_unused()
    try:
        from campaign_ledger.cli.main import run

        run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    start()
