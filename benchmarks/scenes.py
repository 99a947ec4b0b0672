"""What a table of players does, as the lines of a play script.

A scene looks at the campaign after each of its lines, as a GM would, and leaves nothing unfinished.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random

from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi.state import WORLD, stands
from campaign_ledger.domain.magic.world.state import WORLD as CREATURES
from campaign_ledger.domain.three_by_three.state import ARENA
from campaign_ledger.projections.games import Waiting
from campaign_ledger.projections.situation import awaited
from campaign_ledger.storage import Batch

Lines = Iterator[str]

FIRST_NAMES = ("Анна", "Борис", "Вера", "Глеб", "Søren", "Bodil", "Ejnar", "Mira", "Tomas", "Åse")
PERKS = ("accuracy", "quickness", "fortune", "socialite", "medicine", "iron-will", "endurance")
WORDS = ("the", "rain", "дорога", "at", "dawn", "честь", "bridge", "and", "måske", "old", "letter")
ATTRIBUTES = ("strength", "agility", "endurance")
WIZARD = "--int 16 --psy 18 --body 14 --spell LYN:85 --spell HELBREDE:80 --spell VÆRN:75"


class Table:
    def __init__(self, batch: Batch, seed: int) -> None:
        self._batch = batch
        self._chance = Random(seed)
        self._numbers = count(1)
        self._casts: dict[str, list[str]] = {}

    def opening(self) -> Lines:
        """One character in each game outlives everyone, so the same commands work at any size."""
        yield "duel join Duellist --perk accuracy:2 --perk endurance --player moth"
        yield f"magic join Wizard {WIZARD} --player astrid"
        yield "exi join corvin.toml --name Hero --player quill"
        yield "3x3 join Brawler --strength 4 --endurance 3"
        yield "house join Hero"
        yield from self._duel()

    def scene(self) -> Lines:
        weights = {self._duel: 3, self._spells: 3, self._quest: 2, self._brawl: 2, self._talk: 3}
        [scene] = self._chance.choices(list(weights), list(weights.values()))
        if self._batch.ledger_state.tables[-1].words is None:
            yield f"dice salt {self._chance.randrange(10**15)} --from moth"
        yield from scene()

    @property
    def _campaign(self) -> Campaign:
        return self._batch.campaign

    def _talk(self) -> Lines:
        for _ in range(self._chance.randint(1, 4)):
            yield f'note "{self._words(30)}"'
            secrecy = self._chance.choice(["", "", "--hidden", "--to Hero"])
            yield f"roll {self._chance.choice(['2d6+1', 'd20', 'd100'])} --for Weather {secrecy}"
        luck = self._chance.random()
        if luck < 0.1:
            yield 'undo --reason "Rolled by mistake"'
        elif luck < 0.2:
            number = self._batch.view().size + 1
            yield "duel adjust Duellist --points 3 --reason Letter"
            yield f'note "{self._words(10)}"'
            meant = "duel adjust Duellist --points 1 --reason Letter"
            yield f'amend {number} --with "{meant}" --reason Slip'

    def _duel(self) -> Lines:
        def join(name: str) -> str:
            perks = " --perk ".join(self._chance.sample(PERKS, 3))
            return f'duel join {name} --perk {perks} --player moth --bio "{self._words(12)}"'

        yield from self._recruit("duel", 12, join)
        one, other = self._chance.sample(self._casts["duel"], 2)
        yield f"duel challenge {one} {other} {self._post()}"
        if self._chance.random() < 0.15:
            yield f"duel refuse {other}"
        while waiting := self._waiting("duel"):
            yield self._duel_move(waiting)
        for who in (one, other):
            if self._is_active(who) and (wounds := SEASON.of(self._campaign).duellists[who].wounds):
                yield f'duel adjust {who} --wounds -{wounds} --reason "A winter at the spa"'

    def _duel_move(self, waiting: Waiting) -> str:
        who, choice = waiting.who, self._chance.choice
        if waiting.what == "declaration":
            aim = choice(["body", "arm", "leg", "leg", "chest", "air"])
            return f"duel aim {who} {aim} --delay {choice('012')} {self._post()}"
        if waiting.what == "decision":
            return f"duel {choice(['stop', 'stop', 'stop', 'continue'])} {who}"
        if waiting.what == "fortune":
            return f"duel fortune {who} keep"
        return f"duel {'accept' if waiting.what == 'answer' else 'fire'} {who}"

    def _spells(self) -> Lines:
        yield from self._recruit("magic", 5, lambda name: f"magic join {name} {WIZARD}")
        yield from self._recruit("foes", 3, lambda name: f"magic join {name} {WIZARD} --npc")
        wizards, foe = self._chance.sample(self._casts["magic"], 3), self._pick("foes")
        for line in (
            f"magic cast {wizards[0]} VÆRN --target {wizards[1]} --willing {self._post()}",
            f"magic cast {wizards[1]} LYN --target {foe} {self._post()}",
            f"magic cast {foe} LYN --target {wizards[0]}",
            f"magic cast {wizards[2]} HELBREDE --target {wizards[0]} {self._post()}",
        ):
            yield line
            if (waiting := self._waiting("magic")) and waiting.what == "backfire":
                yield f'magic backfire {waiting.who} --target {foe} --reason "It goes astray"'
        living = list(filter(self._is_active, [*wizards, foe]))
        for who in living:
            if lost := 14 - CREATURES.of(self._campaign).creatures[who].value("body"):
                yield f"magic adjust {who} --body {lost} --reason Nursed"
        yield f"magic rest {' '.join(living)} --hours 48"
        yield from self._sometimes_dies([*wizards, foe])

    def _quest(self) -> Lines:
        yield from self._recruit("exi", 5, lambda name: f"exi join corvin.toml --name {name}")
        yield from self._recruit("raiders", 3, lambda name: f"exi join raider.toml --name {name}")
        heroes, raider = self._chance.sample(self._casts["exi"], 2), self._pick("raiders")
        for who in heroes:
            yield f"exi ability {who} Sneaking --opposition 3 {self._post()}"
        yield f"exi fight --side {','.join(heroes)} --side {raider}"
        for _ in range(self._chance.randint(4, 9)):
            foes = [each for each in (*heroes, raider) if stands(self._campaign, each)]
            if not (waiting := self._waiting("exi")) or raider not in foes or len(foes) < 2:
                break
            target = foes[0] if waiting.who == raider else raider
            using = self._chance.choice(ATTRIBUTES)
            defence = f"--defend {using}" if waiting.who == raider else self._post()
            yield f"exi attack {waiting.who} {target} --using {using} {defence}"
        if self._waiting("exi"):
            yield f"exi end {raider}"
        for who in filter(self._is_active, (*heroes, raider)):
            now, full, _ = WORLD.of(self._campaign).figures[who].health
            if now < full:
                yield f'exi adjust {who} --health {full - now} --reason "A week of rest"'
        yield from self._sometimes_dies([*heroes, raider])

    def _brawl(self) -> Lines:
        yield from self._recruit("3x3", 8, lambda name: f"3x3 join {name} --strength 3 --agility 3")
        fighters = self._chance.sample(self._casts["3x3"], 3)
        yield f"3x3 fight {' '.join(fighters)}"
        for _ in range(self._chance.randint(1, 3)):
            standing = [who for who in fighters if self._hits(who)]
            if len(standing) < 2:
                break
            for who in standing:
                target = self._chance.choice([each for each in standing if each != who])
                yield f"3x3 declare {who} --attack {target} {self._post()}"
            yield f"3x3 round {standing[0]}"
        if self._waiting("3x3"):
            yield f"3x3 end {fighters[0]}"
        for who in filter(self._is_active, fighters):
            if self._hits(who) < 9:
                yield f"3x3 adjust {who} --hits {9 - self._hits(who)} --reason Bandaged"
        yield from self._sometimes_dies(fighters)

    def _hits(self, who: str) -> int:
        return ARENA.of(self._campaign).fighters[who].hits

    def _recruit(self, cast: str, size: int, join: Callable[[str], str]) -> Lines:
        """Newcomers take the places of the dead, one a scene once there are enough to play."""
        living = self._casts[cast] = list(filter(self._is_active, self._casts.get(cast, ())))
        for _ in range(max(3 - len(living), len(living) < size)):
            living.append(f"{self._chance.choice(FIRST_NAMES)}-{next(self._numbers)}")
            yield join(living[-1])

    def _sometimes_dies(self, characters: Sequence[str]) -> Lines:
        if self._chance.random() < 0.04 and self._is_active(who := self._chance.choice(characters)):
            yield f'death {who} --reason "{self._words(6)}"'

    def _waiting(self, game: str) -> Waiting | None:
        return next((each for name, each in awaited(self._campaign) if name == game), None)

    def _is_active(self, who: str) -> bool:
        return self._campaign.roster[who].status == "active"

    def _pick(self, cast: str) -> str:
        return self._chance.choice(self._casts[cast])

    def _words(self, most: int) -> str:
        return " ".join(self._chance.choices(WORDS, k=self._chance.randint(2, most)))

    def _post(self) -> str:
        """Every third move quotes its player."""
        if self._chance.randrange(3):
            return ""
        link = f"https://forum.example/t/7?post={self._chance.randrange(10**6)}"
        return f'--said "{self._words(15)}" --source {link}'
