"""Where the source is silent and tables may differ."""

from campaign_ledger.domain.engine.game import Ruling
from campaign_ledger.domain.messages import msg

VICTORY = Ruling(
    "duel.victory", ("fewer-wounds", "death-only"), msg("Who wins a duel that both survive")
)
CONDUCT = Ruling(
    "duel.conduct",
    ("once-per-reason", "every-time", "one-noble-point"),
    msg("How often conduct in one duel changes Honor and Vice"),
)
CHEST = Ruling(
    "duel.chest",
    ("honorable", "dishonorable"),
    msg("Whether aiming at the chest counts as aiming to kill"),
)
TIE = Ruling("duel.tie", ("reroll", "challenger-first"), msg("Who fires first on equal totals"))
LEAST_WOUND = Ruling("duel.least-wound", ("0", "1"), msg("The smallest wound that a hit gives"))
NO_SHOW = Ruling(
    "duel.no-show", ("no-victory", "forfeit"), msg("Whether the one who came wins by a no-show")
)
NEGATIVE_HONOR = Ruling(
    "duel.negative-honor",
    ("ignored", "subtracts"),
    msg("Whether Honor below 0 makes a victory worth less"),
)
DEAD_SCORE = Ruling(
    "duel.dead-score", ("kept", "forfeited"), msg("Whether the dead keep their points")
)
PERK_SECRECY = Ruling("duel.perks", ("secret", "open"), msg("Whether everyone may see all perks"))
LATE_FORTUNE = Ruling(
    "duel.late-fortune",
    ("allowed", "refused"),
    msg("Whether Fortune can be used after the exchange's result is known"),
)

RULINGS = (
    VICTORY,
    CONDUCT,
    CHEST,
    TIE,
    LEAST_WOUND,
    NO_SHOW,
    NEGATIVE_HONOR,
    DEAD_SCORE,
    PERK_SECRECY,
    LATE_FORTUNE,
)
