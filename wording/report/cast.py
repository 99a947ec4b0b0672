"""Each character's card, at every step where it changes."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping

from campaign_ledger.domain.engine.state import Character
from campaign_ledger.projections.games import projections_for
from campaign_ledger.projections.timeline import Moment
from campaign_ledger.wording.games import word, wording_for
from campaign_ledger.wording.markups.terminal import defused
from campaign_ledger.wording.pictures import picture_type
from campaign_ledger.wording.report.blocks import Blocks
from campaign_ledger.wording.report.lines import filled
from campaign_ledger.wording.report.track import Track

Pictures = Callable[[str], bytes | None]
"""From a portrait's hash to the picture, where the source has it."""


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
        self._sheets: dict[str, dict[str, list[int]]] = {}
        """The latest, by character and game."""

    def follow(self, moment: Moment, touched: Iterable[str]) -> None:
        step, campaign = moment.step, moment.campaign
        for who in touched:
            card = self.cards.setdefault(who, {"identity": Track(), "sheets": Track()})
            card["identity"].set(step, self._identity(who, campaign.roster[who]))
            sheets = self._sheets.setdefault(who, {})
            for game, projection in projections_for(campaign).items():
                if projection.plays(campaign, who):
                    sheets[game] = self._blocks.add(wording_for(game).sheet(campaign, who))
            card["sheets"].set(step, dict(sheets))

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
