"""The dice of dry runs and rehearsals. They are made here, since the rules have no randomness."""

from secrets import randbelow

from campaign_ledger.domain.dice.throwers import ThrowawayDice

THROWAWAY = ThrowawayDice(lambda sides: randbelow(sides) + 1)
