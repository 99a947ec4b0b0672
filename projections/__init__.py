"""Events in, plain data out. Each function reads a `View`, from `Ledger.view`."""

from typing import TYPE_CHECKING

from campaign_ledger.domain.engine.lazy import on_demand

if TYPE_CHECKING:
    from campaign_ledger.projections.characters import roster, show, why
    from campaign_ledger.projections.journal import log
    from campaign_ledger.projections.situation import rulings, status
    from campaign_ledger.projections.view import View

__all__ = ["View", "log", "roster", "rulings", "show", "status", "why"]
__getattr__ = on_demand(
    __name__, characters="roster show why", journal="log", situation="rulings status", view="View"
)
