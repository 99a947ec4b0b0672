"""How a move came to be recorded. The store notes it beside the entries, so nothing proves it."""

from typing import Literal, get_args

from campaign_ledger.projections.view import View

Sender = Literal["seat", "request", "edited-request"]


def sender_key(sender: Sender, move: int) -> str:
    return f"{sender}:{move}"


def sender_of(view: View, move: int) -> Sender | None:
    """None for the GM's own move, and for a sealed one: that a player made it would be a hint."""
    senders: tuple[Sender, ...] = get_args(Sender)
    noted = (each for each in senders if view.source.move_with_key(sender_key(each, move)))
    return next(noted, None) if view.entry(move).event else None
