"""What every game must do, tried on its own scenario, `examples/<package>.play`."""

import html
import json
import re
import shutil
from contextlib import contextmanager, nullcontext
from itertools import filterfalse
from pathlib import Path
from random import Random
from types import NoneType
from typing import NamedTuple, get_args
from unittest.mock import patch

import pytest

from campaign_ledger.application.scripts import Script
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.cli.tree import root
from campaign_ledger.domain.campaign.characters import Died
from campaign_ledger.domain.campaign.course import Reveal
from campaign_ledger.domain.engine.events import KINDS, Changed, load_kinds
from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.registry import GAMES, game_module, game_of
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.domain.engine.state import Character
from campaign_ledger.domain.engine.sums import Reckoned
from campaign_ledger.domain.engine.unread_games import StoredState
from campaign_ledger.projections import roster, status, why
from campaign_ledger.projections.changes import ChangedValue
from campaign_ledger.projections.characters import sheet_of
from campaign_ledger.projections.source import Snapshot
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.state_forms import StateForm
from campaign_ledger.storage.store.snapshots import SnapshotMapper, StreamSnapshot
from campaign_ledger.wording.changed_values import value_row
from campaign_ledger.wording.characters import games_of, roster_page, sheet_page
from campaign_ledger.wording.games import word, wording_for
from campaign_ledger.wording.language import LANGUAGES, use_language
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.situation import status_page
from tests.example_game import FOLDER, darts_registered
from tests.kit import ROOT, campaign


class Played(NamedTuple):
    game: str
    path: Path
    ledger: Ledger
    moves: list
    """Each as it was decided, before anything was read back."""

    def entries(self):
        return [entry for move in self.moves for entry in move.entries]

    def events(self):
        return [entry.event for entry in self.entries()]

    def viewers(self):
        return ["public", *(each.name for each in self.moves[-1].after.roster.values())]

    def copy(self):
        return Ledger.open(shutil.copy(self.path, "campaign.db"))


def scenario(game):
    if game == "darts":
        return FOLDER / "darts.play"
    return ROOT / "examples" / f"{GAMES[game].modules.rpartition('.')[2]}.play"


@pytest.fixture(scope="module", params=[*GAMES, "darts"])
def played(request, tmp_path_factory):
    game, path = request.param, tmp_path_factory.mktemp("contract") / "campaign.db"
    file = scenario(game)
    with (
        darts_registered() if game == "darts" else nullcontext(),
        Ledger.create(path, "Contract", table_size=64) as ledger,
    ):
        with (
            ledger.batch() as batch,
            patch("campaign_ledger.application.scripts.MOST_TOLD", 10_000),
        ):
            moves = (
                Script(file.name, file.read_text("utf-8"), file.parent, parse_request)
                .play(batch)
                .first
            )
        yield Played(game, path, ledger, moves)


def kinds_of(game):
    load_kinds(game)
    return [cls for kind, cls in KINDS.items() if game_of(kind) == game]


def models_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Frozen):
        yield annotation
        parts = [field.annotation for field in annotation.model_fields.values()]
    else:
        parts = get_args(annotation)
    for part in parts:
        yield from models_in(part)


def exported(ledger, viewer, at=None):
    path = Path("export.jsonl")
    path.write_bytes(b"".join(ledger.export(viewer, at)))
    return Ledger.open(path)


def read_every_page(view):
    json.dumps([status(view), roster(view)])
    pages = [status_page(view), roster_page(view.campaign)]
    pages += (sheet_page(view.campaign, who) for who in view.campaign.roster)
    return [block for page in pages for block in page]


def read_history(view):
    return [line.text for each in view.standing() for line in tell(each, view.campaign.name)]


def test_every_move_is_public_api_with_its_parts_and_is_in_the_scenario(played):
    moves = {cls for cls in kinds_of(played.game) if issubclass(cls, Move)}
    domain = game_module(played.game, "domain")
    assert moves
    parts = {model for move in moves for model in models_in(move)}
    assert parts - {getattr(domain, name) for name in domain.__all__} == set()
    # A scenario starts at any entry, so it cannot name a roll by its number.
    assert {each.kind for each in moves - set(map(type, played.events()))} <= {"exi.reroll"}


def test_whoever_is_waited_for_is_one_that_the_game_may_await(played):
    game, projection = load_game(played.game), game_module(played.game, "projections").PROJECTION
    for state in (move.after for move in played.moves):
        for waiting in projection.waiting(state):
            assert all(game.may_await(state, who) for who in (waiting.who, waiting.other) if who)


def test_a_game_has_nothing_on_those_whom_its_state_does_not_name(played):
    """A command does not load it for them."""
    game, projection = load_game(played.game), game_module(played.game, "projections").PROJECTION
    form, changed = StateForm(type(game.part.empty)), set()
    for move in played.moves:
        state = move.after.with_character("Stranger", Character("Stranger", 1))
        stored = StoredState([form.written(game.part.of(state))], dict)
        changed |= {each.event.who for each in move.entries if isinstance(each.event, Changed)}
        awaited = {who for each in projection.waiting(state) for who in (each.who, each.other)}
        for who in filterfalse(stored.may_name, state.roster):
            assert who not in {*changed, *awaited, *game.fighting(state)}
            assert not game.is_down(state, who)
            assert not game.is_npc(state, who)
            assert projection.sheet(state, who) is None


def test_no_other_game_has_a_value_of_the_same_name(played):
    def names(game):
        tracked = (cls for cls in kinds_of(game) if issubclass(cls, Changed))
        return {name_key(name) for cls in tracked for name in (cls.value, *cls.also_called)}

    assert [game for game in GAMES if names(game) & names(played.game)] == [played.game]


def test_every_command_has_help_and_an_example(played):
    group = root().require(played.game)
    for name in group.members:
        assert group.require(name).declared.examples, name
        assert f"campaign {played.game} {name}" in campaign(f"{played.game} {name} --help").out


def test_what_may_be_none_defaults_to_none(played):
    """None is not stored, so any other default would come back in its place."""

    wrong = {
        f"{model.__name__}.{name}"
        for kind in kinds_of(played.game)
        for model in models_in(kind)
        for name, field in model.model_fields.items()
        if NoneType in get_args(field.annotation) and field.default is not None
    }
    assert wrong == set()


def test_events_and_states_survive_storage(played):
    view = played.ledger.view()
    assert [entry.event for entry in view.entries(played.moves[0].move - 1)] == played.events()
    for move in played.moves:
        assert view.at(move.move).campaign == move.after, move.move


def test_every_state_survives_a_snapshot(played):
    mapper = SnapshotMapper()
    for move in played.moves:
        snapshot = StreamSnapshot(
            "id", move.move, Snapshot(move.move, move.after, move.ledger_state)
        )
        assert mapper.to_domain_event(mapper.to_stored_event(snapshot)) == snapshot, move.move


def test_the_gms_export_holds_everything_and_verifies(played):
    assert played.ledger.verify().verdict == "verified"
    with exported(played.ledger, "gm") as export:
        assert export.view().campaign == played.moves[-1].after
        assert export.verify().verdict == "verified"


def test_every_viewer_has_the_same_entries_and_only_their_own_secrets(played):
    everything = list(played.ledger.view().entries())
    for viewer in played.viewers():
        view = played.ledger.view(viewer)
        secret = [
            entry
            for entry in everything
            if entry.sealed
            and not entry.opening.revealed
            and view.viewer not in entry.opening.seen_by
        ]
        with exported(played.ledger, viewer) as export:
            for entries in (list(view.entries()), list(export.view().entries())):
                assert [each.data for each in entries] == [each.data for each in everything]
                assert [e.seq for e in entries if e.event is None] == [e.seq for e in secret]
        text = Path("export.jsonl").read_text("utf-8")
        assert [entry.seq for entry in secret if entry.opening.salt.hex() in text] == []


def test_a_sealed_move_is_quoted_by_no_public_event(played):
    for move in played.moves:
        first = move.entries[0]
        public = b"".join(entry.data for entry in move.entries).decode()
        if first.sealed:
            quotes = [
                json.dumps(text, ensure_ascii=False)
                for text in (first.event.said, first.event.source)
                if text
            ]
            assert [text for text in quotes if text in public] == [], move.move


def test_moves_verify_for_everyone_whatever_has_been_revealed(played):
    def still_sealed():
        return [
            each for each in ledger.view().entries() if each.sealed and not each.opening.revealed
        ]

    random = Random(0)
    with played.copy() as ledger:
        for share in (0, 0.3, 0.5):
            with ledger.batch() as batch:
                for move in sorted({entry.move for entry in still_sealed()}):
                    if random.random() < share:
                        batch.record(Reveal(entry=move))
            for viewer in played.viewers():
                assert ledger.verify(viewer=viewer).problems == [], viewer
            for viewer in ("public", random.choice(played.viewers()[1:])):
                view = ledger.view(viewer)
                assert read_every_page(view)
                assert read_history(view)
        if still_sealed():
            ledger.record(Reveal())
        with exported(ledger, "public") as export:
            assert export.verify().verdict == "verified"
            assert export.view().campaign == played.moves[-1].after


def test_a_secret_is_kept_from_the_start_and_the_public_can_follow_without_it(played):
    """A game may reveal its secrets itself, so that the end of its scenario shows none."""
    sealing = [move for move in played.moves if any(entry.sealed for entry in move.entries)]
    for move in sealing:
        public, gm = (played.ledger.view(viewer, move.move) for viewer in ("public", "gm"))
        told, known = (status(view)["waiting"] for view in (public, gm))
        # Which of two duellists a halt waits for is itself a secret, so the public is told of both.
        if any(each["for"] == "fortune" for each in known):
            told, known = ({each["for"] for each in waits} for waits in (told, known))
        assert told == known, move.move
    for move in Random(0).sample(sealing, min(len(sealing), 5)):
        with exported(played.ledger, "public", move.move) as export:
            assert export.verify().verdict == "partial", move.move
            seen = {entry.seq for entry in export.view().entries() if entry.event}
            assert [each.seq for each in move.entries if each.sealed and each.seq in seen] == []


def test_undoing_the_last_moves_goes_back_through_the_same_states(played):
    with played.copy() as ledger:
        with ledger.batch() as batch:
            states = {}
            for version in list(batch.view().standing())[-15:]:
                if version.move and version.revisable:
                    states[version.number] = batch.view().campaign_before(version.number)
            assert states
            for move, before in reversed(states.items()):
                assert batch.undo(move, reason="Slip").after == before, move
        assert ledger.verify().verdict == "verified"
        assert ledger.verify(viewer="public").problems == []


def test_every_event_has_its_narration(played):
    narrators = wording_for(played.game).narrators
    untold = [
        cls.kind
        for cls in kinds_of(played.game)
        if cls not in narrators and not issubclass(cls, Move | Changed)
    ]
    assert untold == []


def test_every_id_has_its_term_and_every_roll_its_rule(played):
    """Those that the scenario records, and those that the rules spell out in full."""
    game, wording = played.game, wording_for(played.game)
    domain = Path(game_module(game, "domain").__file__)
    files = domain.parent.rglob("*.py") if domain.stem == "__init__" else [domain]
    source = "".join(file.read_text("utf-8") for file in files)
    purposes = set(re.findall(r'Purpose\(\s*"([^"]+)"', source))
    ids = set(re.findall(rf'(?:reason|cause)="({game}\.[^"]+)"', source))
    ids |= {f"{game}.{cls.value}" for cls in kinds_of(game) if issubclass(cls, Changed)}
    rulings = set()
    for event in played.events():
        if isinstance(event, Roll):
            purposes.add(event.rule)
        elif isinstance(event, Reckoned):
            ids |= {each.reason for each in (*event.modifiers, *(event.basis or ()))}
            rulings.update(event.rulings or ())
        elif isinstance(event, Changed):
            ids.add(f"{game_of(event.kind)}.{event.reason}")
        elif isinstance(event, Died):
            ids.add(event.cause)
    assert {each for each in ids | purposes if game_of(each) == game} - set(wording.terms) == set()
    assert {each for each in purposes if game_of(each) == game} - set(wording.rules) == set()
    assert rulings - {each.name for each in load_game(game).rulings} == set()


@contextmanager
def no_missing_terms(game):
    missing = set()

    class Watched(dict):
        def get(self, key):
            missing.update({key} - self.keys())
            return super().get(key)

    wording = wording_for(game)
    with patch.object(wording, "terms", Watched(wording.terms)):
        yield
    assert missing == set()


def test_every_page_can_be_read_after_every_move_and_asks_for_no_missing_term(played):
    with no_missing_terms(played.game):
        for viewer in ("gm", "public"):
            view = played.ledger.view(viewer)
            assert read_history(view)
            for move in played.moves:
                assert read_every_page(view.at(move.move))


def test_every_key_of_a_sheet_has_a_term_for_the_table_of_changed_values(played):
    def rows(path, value):
        if isinstance(value, dict) and value:
            return [row for key in value for row in rows((*path, key), value[key])]
        return [value_row(ChangedValue("Anyone", path, None, value))]

    with no_missing_terms(played.game):
        for move in played.moves:
            for who in move.after.roster:
                assert games_of(move.after, who) == [played.game]
                assert rows((played.game,), sheet_of(move.after, who)[played.game])


@pytest.mark.parametrize("language", LANGUAGES)
def test_why_takes_each_value_as_the_reader_sees_it(played, language):
    use_language(language)
    view = played.ledger.view()
    changes = {each.value: each.who for each in played.events() if isinstance(each, Changed)}
    assert changes
    for value, who in changes.items():
        assert why(view, who, word(f"{played.game}.{value}")) == why(view, who, value) != []


def test_the_public_post_and_report_name_everyone_and_quote_nothing_sealed(played):
    campaign("report --out report.html --ledger", played.path)
    pages = [
        campaign("post --format text --since 1 --ledger", played.path).out,
        Path("report.html").read_text("utf-8"),
    ]
    said = {
        viewer: {
            getattr(entry.event, "said", None) for entry in played.ledger.view(viewer).entries()
        }
        for viewer in ("gm", "public")
    }
    for page in map(html.unescape, pages):
        assert [name for name in played.viewers()[1:] if name not in page] == []
        assert [words for words in said["gm"] - said["public"] if words in page] == []


def test_the_scenarios_fit_into_one_campaign(ledger):
    for game in GAMES:
        campaign("import", scenario(game))
    campaign("finish")
    assert ledger.verify().verdict == "verified"
