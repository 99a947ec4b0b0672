"""Where the magic chapter is silent and tables may differ."""

from campaign_ledger.domain.engine.game import Ruling
from campaign_ledger.domain.messages import msg

RESISTANCE = Ruling(
    "magic.resistance",
    ("before-cost", "after-cost"),
    msg("Whether a caster's power points meet resistance before or after the spell is paid for"),
)
FAILED_SACRIFICE = Ruling(
    "magic.failed-sacrifice", ("pays-all", "pays-one"), msg("What a sacrifice costs if it fails")
)
CRITICALS = Ruling(
    "magic.criticals", ("twentieth", "gm"), msg("What makes a cast perfect or a fumble")
)
UNKNOWN_SPELL = Ruling(
    "magic.unknown-spell",
    ("refused", "psy"),
    msg("Whether a spell in which a wizard has no skill can be read from another's book"),
)

RULINGS = (RESISTANCE, FAILED_SACRIFICE, CRITICALS, UNKNOWN_SPELL)
