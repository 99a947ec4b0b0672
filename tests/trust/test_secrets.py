"""Two campaigns that differ only in a secret with no public effect look the same."""

import re
import shutil
from contextlib import chdir, suppress
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random

import pytest

from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.cli.tree import Branch, root
from campaign_ledger.domain.errors import Refused
from tests.kit import campaign
from tests.trust.forging import Draft, playing, start, stopped_clock

# The secrets are Onegin's and the GM's. The names are those of the commands' own examples.
SCRIPT = """
duel join Onegin {perks}
duel join Lensky --perk quickness
duel join Tatiana --perk socialite
dice salt 1234567890 --from Tatiana
duel adjust Onegin --wounds 5 --reason "A fall"
duel challenge Lensky Onegin
duel accept Onegin
duel aim Lensky leg
duel aim Onegin {replaced}
duel aim Onegin arm
duel fire Lensky --dice 10,1,2,1
roll {hidden} --hidden
roll {private} --to Onegin
undo --reason "Too soon"
undo 17 --reason "No fall"
amend 3 --with "duel join Onegin {amended}" --reason "Misread"
dispute 42 --by Lensky --claim "Unfair"
duel continue Lensky
duel plan Onegin {plan}
duel aim Lensky chest
"""
SECRETS = {
    "perks": ("--perk iron-will", "--perk accuracy:2 --perk fortune"),
    "replaced": ("head --said Die", "air --delay 3 --spare"),
    "hidden": ("d6 --for Ambush", "3d100+7 --by Lensky"),
    "private": ("d20", "2d4 --for Letter --said Psst"),
    "amended": ("--perk iron-will --perk medicine", "--perk endurance --perk fortune"),
    "plan": ("head --delay 3", "air --fortune never --source https://example.org/7"),
}
# A receipt escapes the second sign of `//` or `++`, also within a hash.
HASH = re.compile(r"(?:[A-Za-z0-9+/_-]|\\u002[bf]){40,}=*|\b[0-9a-f]{8,}\b")


def reading_commands(branch=None, path=""):
    branch = branch or root()
    for name in branch.members:
        # A command that is listed may not be built yet.
        with suppress(KeyError):
            command = branch.get_command(None, name)
            if isinstance(command, Branch):
                yield from reading_commands(command, f"{path}{name} ")
            elif "as" in command.declared.shared:
                yield pytest.param(path + name, command.declared, id=path + name)


READING = list(reading_commands())


def lines_for(name, declared, entries):
    """The command bare and as in its examples; one that names an entry, with each of `entries`."""
    lines = {name: None}
    for example in declared.examples:
        # `post --private` is no viewer's: the GM asks for every player's secrets, each marked so.
        # Only the GM's own ledger remembers where the last post ended.
        line = re.sub(r" --(as|ledger|checkpoint) \S+| --(private|new|again)", "", example)
        if re.match(rf"{name} \d+", line) and not any(re.match(rf"{name} \d", x) for x in lines):
            lines |= dict.fromkeys(re.sub(r"\d+", str(seq), line, count=1) for seq in entries)
        lines[line] = None
    return list(lines)


def some(name, choices):
    """Odds take seconds to work out, so they are asked as the opponent only, who knows most."""
    return choices[:1] if name.endswith("odds") else choices


@cache
def outputs(folder, line, *options):
    """All that a command gives: its exit code, both streams, and any file."""
    with chdir(folder):
        result = campaign(line, *options, code=None)
        words, written = split_words(line), ""
        if "--out" in words and (file := Path(words[words.index("--out") + 1])).exists():
            written = file.read_text("utf-8")
            file.unlink()
    return result.code, *(HASH.sub("HASH", each) for each in (result.out, result.err, written))


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    folders = [tmp_path_factory.mktemp("twin") for _ in range(2)]
    for side, folder in enumerate(folders):
        script = SCRIPT.format_map({key: pair[side] for key, pair in SECRETS.items()})
        with stopped_clock(), start(folder / "campaign.db", script) as ledger:
            assert ledger.verify().verdict == "verified"
            for viewer in ("public", "Lensky", "gm"):
                (folder / f"{viewer}.jsonl").write_bytes(b"".join(ledger.export(viewer)))
            draft = Draft(ledger)
    kinds = ("duel.join", "duel.plan", "dice.rolled", "campaign.undo", "campaign.amend")
    yield folders, sorted({draft.all(kind)[end] for kind in kinds for end in (0, -1)})
    for folder in folders:
        shutil.rmtree(folder)


def test_the_twins_do_differ_for_those_who_may_know(twins):
    assert len(READING) >= 10
    for viewer in ("gm", "Onegin"):
        for line in ("show Onegin", "replay", "export"):
            one, other = (outputs(folder, line, "--as", viewer) for folder in twins[0])
            assert (one[0], other[0], one == other) == (0, 0, False)


@pytest.mark.parametrize(("name", "declared"), READING)
def test_no_reading_command_tells_them_apart(twins, name, declared):
    folders, entries = twins
    viewers = cycle(["Lensky", "Tatiana", "public"])
    for line, rotating in zip(lines_for(name, declared, entries), viewers, strict=False):
        for options in some(name, [["Lensky"], ["public"], [rotating, "--json"]]):
            one, other = (outputs(folder, line, "--as", *options) for folder in folders)
            assert one == other, (line, options)


@pytest.mark.parametrize(("name", "declared"), READING)
def test_every_reading_command_gives_the_same_on_an_export(twins, name, declared):
    (folder, _), entries = twins
    for line in lines_for(name, declared, entries[:1]):
        # Only the GM's ledger has snapshots for `verify` to count.
        for viewer in some(name, ["Lensky", "public", *["gm"] * (name != "verify")]):
            on_ledger = outputs(folder, line, "--as", viewer)
            on_export = outputs(folder, line, "--as", viewer, "--ledger", f"{viewer}.jsonl")
            assert on_export == on_ledger, (line, viewer)


def seen(ledger, viewer):
    return HASH.sub("HASH", b"".join(ledger.export(viewer)).decode())


def public_story(ledger):
    """The public events of each move as it stood after every step, whatever was revised."""
    view = ledger.view("public")
    return [
        [
            event.model_dump(exclude={"seed", "roll", "replaces"})
            for version in view.at(written.number).standing()
            for event in version.events()
        ]
        for written in view.written()
        if written.move is None or not written.move.revisable
    ]


def test_random_perks_with_no_public_effect_leave_no_trace_in_any_export():
    """Every view is a function of its export, so this covers the count of sealed entries too."""
    perks = ["medicine", "accuracy", "sarcasm", "socialite", "cold-blood", "fortune"]
    fixes = ["undo 15", "undo 17", 'amend 7 --with "duel join Boris --perk endurance"']
    compared = 0
    for seed in range(6):
        rng = Random(seed)
        script = f"""
            duel join Boris
            duel join Vera
            duel adjust Anna --wounds 5 --reason x
            duel adjust Boris --vice 3 --reason x
            duel challenge Anna Boris
            duel accept Boris
            duel aim Anna arm
            duel aim Boris air
            duel fire Anna --dice 1,10,1
            {fixes[seed % 3]} --reason x
        """
        looks = []
        # Iron will cancels the fear and the wound penalty that the corrections take away.
        for side, perk in enumerate(["iron-will", rng.choice(perks)]):
            with stopped_clock(), start(f"{seed}-{side}.db") as ledger, suppress(Refused):
                with playing(ledger) as table:
                    table.given(f"duel join Anna --perk {perk}\n{script}")
                views = [seen(ledger, each) for each in ("public", "Boris", "Vera")]
                looks.append((public_story(ledger), views))
        if len(looks) == 2 and looks[0][0] == looks[1][0]:
            compared += 1
            assert looks[0][1] == looks[1][1], seed
    assert compared >= 5
