"""Each character's card, at every step where it changes."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping

from campaign_ledger.cli.reading.files import picture_type
from campaign_ledger.cli.render.language import say
from campaign_ledger.cli.render.page import Block, Line
from campaign_ledger.cli.render.report.blocks import Blocks, filled
from campaign_ledger.cli.render.terminal import defused
from campaign_ledger.cli.render.wording import word, wording_for
from campaign_ledger.domain.registry import GAMES
from campaign_ledger.domain.state import Campaign, Character
from campaign_ledger.projections.games import GameProjection, projections_for

Pictures = Callable[[str], bytes | None]
"""From a portrait's hash to the picture, where the source has it."""


class Track(list[tuple[int, object]]):
    """Steps, each with the value from then on."""

    def set(self, step: int, value: object) -> None:
        if not self or self[-1][1] != value:
            self.append((step, value))


class Cast:
    def __init__(self, blocks: Blocks, pictures: Pictures) -> None:
        self.cards: dict[str, dict[str, Track]] = {}
        self.pictures: dict[str, str | None] = {}
        """Data URIs, by the portrait's name in the events."""
        self._blocks = blocks
        self._read_picture = pictures
        self._before = Campaign()
        self._sheets: dict[str, list[Block]] = {}

    def follow(self, step: int, campaign: Campaign) -> None:
        """Any move may change any sheet, if only by moving a game's clock."""
        before, self._before = self._before, campaign
        if campaign is before:
            return
        projections = projections_for(campaign)
        for who, character in campaign.roster.items():
            card = self.cards.setdefault(who, {"identity": Track(), "sheet": Track()})
            if character != before.roster.get(who):
                card["identity"].set(step, self._identity(character))
            sheets = list(_sheets(campaign, who, projections))
            if sheets != self._sheets.get(who):
                self._sheets[who] = sheets
                card["sheet"].set(step, self._blocks.add(sheets))

    def _identity(self, character: Character) -> dict[str, object]:
        texts = {"name": character.name, "player": character.player, "bio": character.bio}
        portrait = character.portrait or ""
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


def _sheets(campaign: Campaign, who: str, games: Mapping[str, GameProjection]) -> Iterator[Block]:
    played = [game for game, each in games.items() if each.sheet(campaign, who) is not None]
    for game in played:
        if len(played) > 1:
            yield Line(say(GAMES[game].title), "quiet")
        yield from wording_for(game).sheet(campaign, who)
