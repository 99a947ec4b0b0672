"""A move's form as it would have been at an earlier point of the campaign."""

from copy import copy

from starlette.datastructures import FormData

from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.view import View
from campaign_ledger.web.posted_moves import values_of
from campaign_ledger.web.visits import Visit

_EVIDENCE = ("said", "source", "when")
"""Left empty: the rules keep a player's words, unless that would show them to someone else."""


def visit_in(visit: Visit, campaign: Campaign) -> Visit:
    """With the names of today."""
    view, then = visit.view, copy(visit)
    then.view = View(view.source, view.viewer, view.size)
    then.view.state = view.state._replace(campaign=campaign.named_as_in(view.campaign))
    return then


def as_posted(old: Move | None, kind: str, campaign: Campaign) -> FormData:
    """What the form for a `kind` of move starts with, where it takes an old move's place."""
    values = values_of(old, campaign) if old and old.kind == kind else {}
    return FormData([(key, each) for key in values for each in values[key] if key not in _EVIDENCE])
