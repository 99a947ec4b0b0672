"""A move's form as it would have been at an earlier point of the campaign."""

from copy import copy

from starlette.datastructures import FormData

from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.view import View
from campaign_ledger.web.posted_moves import form_data, values_of
from campaign_ledger.web.templates import EVIDENCE
from campaign_ledger.web.visits import Visit


def visit_in(visit: Visit, campaign: Campaign) -> Visit:
    """With the names of today."""
    view, then = visit.view, copy(visit)
    then.view = View(view.source, view.viewer, view.size)
    then.view.state = view.state._replace(campaign=campaign.named_as_in(view.campaign))
    return then


def as_posted(old: Move | None, kind: str, campaign: Campaign) -> FormData:
    """What the form for a `kind` of move starts with, where it takes an old move's place.

    A player's words are left empty: the rules keep them, unless that would show them to another.
    """
    values = values_of(old, campaign) if old and old.kind == kind else {}
    return form_data({key: each for key, each in values.items() if key not in EVIDENCE})
