"""Campaigns that are large in one way each: a fight, a roster, or a history of corrections."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Literal

from benchmarks.campaigns import SEED, Generated
from benchmarks.scenes import ATTRIBUTES
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.exi.state import WORLD, stands
from campaign_ledger.storage import Batch, Ledger

Lines = Callable[[Batch], Iterator[str]]
Trace = Literal["passing", "lasting", "spreading"]
"""What is corrected: a note or a free roll; the points of someone who seldom plays; or those of a
duellist who goes on duelling, whose every later secret move is then revised."""

_CIRCLES = 5
_DUELLISTS = 20
_EARLY = 6


def fight(cache: Path, fighters: int) -> Generated:
    """Exi: heroes against as many NPCs, for up to five circles."""
    return _kept(cache / f"fight-{fighters}", partial(_fight, fighters=fighters))


def roster(cache: Path, characters: int) -> Generated:
    """A note, which is move 3, and then nothing but duellists who join."""
    lines = ['note "The season opens"', *map(_join, range(characters))]
    return _kept(cache / f"roster-{characters}", lambda batch: iter(lines))


def season(cache: Path, moves: int, corrections: int = 0, trace: Trace = "passing") -> Generated:
    """Duels, notes and rolls, with corrections evenly spread. Every other is of an early move."""
    lines = partial(_season, moves=moves, corrections=corrections, trace=trace)
    return _kept(cache / f"season-{moves}-{corrections}-{trace}", lines)


def _kept(folder: Path, lines: Lines) -> Generated:
    """The script is written last, so only a whole campaign has one."""
    made = Generated(folder)
    if made.script.exists():
        return made
    made.begin("Growth")
    played = []
    with Ledger.open(made.ledger) as ledger, ledger.batch() as batch:
        for line in lines(batch):
            parse_request(split_words(line), folder).carry_out(batch)
            played.append(f"{line}\n")
    made.script.write_text("".join(played), encoding="utf-8")
    return made


def _join(number: int) -> str:
    return f"duel join Duellist{number} --perk accuracy:2 --perk endurance"


def _fight(batch: Batch, fighters: int) -> Iterator[str]:
    chance = Random(SEED)
    heroes, raiders = ([f"{side}{n}" for n in range(fighters // 2)] for side in ("Hero", "Raider"))
    yield from (f"exi join corvin.toml --name {who}" for who in heroes)
    yield from (f"exi join raider.toml --name {who}" for who in raiders)
    yield f"exi fight --side {','.join(heroes)} --side {','.join(raiders)}"
    for _ in range(_CIRCLES * fighters):
        for who in (each.who for each in WORLD.of(batch.campaign).fights):
            foes = (raiders, heroes)[who in raiders]
            target = chance.choice([each for each in foes if stands(batch.campaign, each)])
            using = chance.choice(ATTRIBUTES)
            yield f"exi attack {who} {target} --using {using}" + f" --defend {using}" * (
                who in raiders
            )


def _season(batch: Batch, moves: int, corrections: int, trace: Trace) -> Iterator[str]:
    amendable: list[tuple[int, str]] = []
    chance, made = Random(SEED), 0
    for played, (line, meant) in enumerate(
        islice(_scenes(batch, onlookers=trace == "lasting"), moves), 1
    ):
        if trace in meant:
            amendable.append((batch.view().size + 1, meant[trace]))
        yield line
        # A bout's last line is its roll, so no duel is then under way.
        due = played * corrections // moves
        while made < due and amendable and (line.startswith("roll") or played == moves):
            made += 1
            number, instead = chance.choice(amendable[:_EARLY]) if made % 2 else amendable[-1]
            yield f'amend {number} --with "{instead}{made}" --reason Misread'


def _scenes(batch: Batch, *, onlookers: bool) -> Iterator[tuple[str, dict[Trace, str]]]:
    """Each line, with what a correction of either kind would put in its place, but for a number."""
    chance, numbers = Random(SEED), count()
    idle = [f"Onlooker{n}" for n in range(_EARLY * onlookers)]
    yield from ((f"duel join {who}", {}) for who in idle)
    first_prizes = iter(idle)
    while True:
        roster = batch.campaign.roster
        living = [who for who in roster if roster[who].status == "active" and who not in idle]
        if len(living) < _DUELLISTS:
            yield _join(next(numbers)), {}
            continue
        for aim in ("air", "leg"):
            one, other = pair = chance.sample(living, 2)
            yield f"duel challenge {one} {other}", {}
            yield f"duel accept {other}", {}
            yield f"duel aim {one} {aim}", {}
            yield f"duel aim {other} {aim}", {}
            yield f"duel fire {one}", {}
            if SEASON.of(batch.campaign).next_duel(one):
                yield f"duel stop {one}", {}
        who = next(first_prizes, None) or next(each for each in living if each not in pair)
        prize = f"duel adjust {who} --reason Letter --points"
        yield f"{prize} -1", dict.fromkeys(("lasting", "spreading"), f"{prize} ")
        yield 'note "The snow goes on falling"', {"passing": "note Rain"}
        yield "roll 2d6 --for Weather", {"passing": "roll --for Weather 2d6+"}
