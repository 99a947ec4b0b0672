"""The magic game's screens."""

from campaign_ledger.web.magic.screens import MagicScreens

SCREENS = MagicScreens()
