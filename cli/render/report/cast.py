"""Each character's card, at every step where it changes."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping

from campaign_ledger.cli.reading.files import picture_type
from campaign_ledger.cli.render.characters import games_of
from campaign_ledger.cli.render.language import say
from campaign_ledger.cli.render.page import Block, Line
from campaign_ledger.cli.render.report.blocks import Blocks, filled
from campaign_ledger.cli.render.terminal import defused
from campaign_ledger.cli.render.wording import word, wording_for
from campaign_ledger.domain.registry import GAMES
from campaign_ledger.domain.state import Campaign, Character
from campaign_ledger.projections.games import projections_for
from campaign_ledger.projections.timeline import Moment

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
        self._facts: dict[tuple[str, str], Mapping[str, object] | None] = {}

    def follow(self, step: int, moment: Moment) -> None:
        campaign = moment.campaign
        for who in self._touched(moment):
            card = self.cards.setdefault(who, {"identity": Track(), "sheet": Track()})
            card["identity"].set(step, self._identity(campaign.roster[who]))
            card["sheet"].set(step, self._blocks.add(_sheets(campaign, who)))
        self._before = campaign

    def _touched(self, moment: Moment) -> list[str]:
        """Wording every sheet after every move would take minutes on a large roster."""
        campaign, before = moment.campaign, self._before
        touched = set(moment.characters())
        for game, projection in projections_for(campaign).items():
            if campaign.games[game] is not before.games.get(game):
                for who in campaign.roster:
                    facts = projection.sheet(campaign, who)
                    if facts != self._facts.get((game, who)):
                        self._facts[game, who] = facts
                        touched.add(who)
        # A sheet may name other characters, and depend on a ruling.
        changed = campaign.rulings != before.rulings or any(
            who in before.roster and campaign.roster[who] != before.roster[who] for who in touched
        )
        return [who for who in campaign.roster if changed or who in touched]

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


def _sheets(campaign: Campaign, who: str) -> Iterator[Block]:
    for game in games_of(campaign, who):
        if len(campaign.games) > 1:
            yield Line(say(GAMES[game].title), "quiet")
        yield from wording_for(game).sheet(campaign, who)
