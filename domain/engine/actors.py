"""A move's actor, where few characters can be it."""

from dataclasses import replace
from typing import get_args

from campaign_ledger.domain.engine.descriptions import Actor, Choices, Input


def actor_among(choices: Choices) -> Input:
    """It spares the search for a legal move a try of every pair on the roster."""
    usual: Input = get_args(Actor)[-1]
    return replace(usual, choices=choices)
