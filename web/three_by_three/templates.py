"""The game's templates, with all that `three_by_three/parts.html` needs."""

from markupsafe import Markup

from campaign_ledger.domain.campaign.sides import side_of
from campaign_ledger.domain.three_by_three.state import ARENA, FULL_HITS, ORDINARY, stands
from campaign_ledger.domain.three_by_three.vocabulary import ATTRIBUTES
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.sums import dice_name
from campaign_ledger.wording.three_by_three import phrases


def drawn(visit: Visit, template: str, **values: object) -> Markup:
    return render(
        f"three_by_three/{template}",
        visit=visit,
        arena=ARENA.of(visit.campaign),
        stands=stands,
        side_of=side_of,
        phrases=phrases,
        dice_name=dice_name,
        ATTRIBUTES=ATTRIBUTES.ids,
        FULL_HITS=FULL_HITS,
        ORDINARY=ORDINARY,
        **values,
    )
