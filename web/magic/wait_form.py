"""Letting time pass: a number, and its unit."""

import re

from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.magic.effects.clock import Wait
from campaign_ledger.domain.magic.world.measures import DAY, HOUR, MINUTE, ROUND, read_duration
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.form_values import FormValues
from campaign_ledger.web.games import Values
from campaign_ledger.web.magic.templates import drawn
from campaign_ledger.web.posted_moves import text
from campaign_ledger.web.problems import BadField
from campaign_ledger.web.visits import Visit

_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE, "r": ROUND, "s": 1}


def fields(visit: Visit, form: Form, values: Values) -> Markup:
    return drawn(visit, "wait.html", shown=FormValues(visit, form, values))


def read(posted: FormData) -> dict[str, object]:
    if "duration.amount" not in posted:
        return {}
    amount = text(posted, "duration.amount")
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]{1,9})?", amount):
        raise BadField("duration.amount", msg("Write a number, like 8 or 1.5."))
    return {"duration": amount + text(posted, "duration.unit")}


def shown(move: Wait, campaign: Campaign) -> dict[str, list[str]]:
    seconds = read_duration(move.duration)
    unit = next(name for name, length in _UNITS.items() if not seconds % length)
    return {"duration.amount": [str(seconds // _UNITS[unit])], "duration.unit": [unit]}
