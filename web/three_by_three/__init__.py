"""3x3's screens."""

from campaign_ledger.web.three_by_three.screens import FightersScreens

SCREENS = FightersScreens()
