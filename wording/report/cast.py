"""Each character's card, at every step where it changes."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from typing import NamedTuple

from campaign_ledger.domain.engine.state import Campaign, Character
from campaign_ledger.projections.games import projections_for
from campaign_ledger.wording.games import word, wording_for
from campaign_ledger.wording.markups.terminal import defused
from campaign_ledger.wording.page import Block
from campaign_ledger.wording.pictures import picture_type
from campaign_ledger.wording.report.blocks import Blocks, filled

Pictures = Callable[[str], bytes | None]
"""From a portrait's hash to the picture, where the source has it."""


class Track(list[tuple[int, object]]):
    """Steps, each with the value from then on."""

    def set(self, step: int, value: object) -> None:
        if not self or self[-1][1] != value:
            self.append((step, value))


class _Sheet(NamedTuple):
    worded: list[Block]
    stored: list[int]


class Cast:
    def __init__(
        self, blocks: Blocks, pictures: Pictures, portraits: Mapping[str, str | None]
    ) -> None:
        """Each character has one portrait throughout: one that was replaced is withdrawn."""
        self.cards: dict[str, dict[str, Track]] = {}
        self.pictures: dict[str, str | None] = {}
        """Data URIs, by the portrait's name in the events."""
        self._blocks = blocks
        self._read_picture = pictures
        self._portraits = portraits
        self._before = Campaign()
        self._sheets: dict[str, dict[str, _Sheet]] = {}
        """The latest, by character and game."""

    def follow(self, step: int, campaign: Campaign) -> None:
        """A move may change any sheet of its game, if only by moving that game's clock."""
        before, self._before = self._before, campaign
        shared = (campaign.roster, campaign.rulings) != (before.roster, before.rulings)
        games = {
            game: projection
            for game, projection in projections_for(campaign).items()
            if shared or campaign.games[game] is not before.games.get(game)
        }
        for who, character in campaign.roster.items():
            card = self.cards.setdefault(who, {"identity": Track(), "sheets": Track()})
            if character != before.roster.get(who):
                card["identity"].set(step, self._identity(who, character))
            sheets = self._sheets.setdefault(who, {})
            for game, projection in games.items():
                if projection.sheet(campaign, who) is not None:
                    worded = list(wording_for(game).sheet(campaign, who))
                    if game not in sheets or worded != sheets[game].worded:
                        sheets[game] = _Sheet(worded, self._blocks.add(worded))
            card["sheets"].set(step, {game: sheet.stored for game, sheet in sheets.items()})

    def _identity(self, who: str, character: Character) -> dict[str, object]:
        texts = {"name": character.name, "player": character.player, "bio": character.bio}
        portrait = self._portraits.get(who) or ""
        stored = portrait.startswith("sha256:")
        return filled(
            {
                **{key: text and defused(text) for key, text in texts.items()},
                "status": character.status,
                "standing": word(f"campaign.{character.status}"),
                "picture": stored and self._picture(portrait) and portrait,
                "link": not stored and portrait,
            }
        )

    def _picture(self, portrait: str) -> str | None:
        if portrait not in self.pictures:
            picture = self._read_picture(portrait.removeprefix("sha256:")) or b""
            kind = picture_type(picture)
            self.pictures[portrait] = kind and f"data:{kind};base64,{b64encode(picture).decode()}"
        return self.pictures[portrait]
