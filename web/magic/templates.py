"""The game's templates, with all that `magic/parts.html` needs."""

from functools import partial

from markupsafe import Markup

from campaign_ledger.domain.magic.world.spells import SPELLS
from campaign_ledger.domain.magic.world.state import WORLD
from campaign_ledger.web.magic.plain_forms import effect_word
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.magic import phrases
from campaign_ledger.wording.magic.catalogue import EFFECTS


def drawn(visit: Visit, template: str, **values: object) -> Markup:
    return render(
        f"magic/{template}",
        visit=visit,
        world=WORLD.of(visit.campaign),
        phrases=phrases,
        SPELLS=SPELLS,
        EFFECTS=EFFECTS,
        effect_word=partial(effect_word, visit.campaign),
        **values,
    )
