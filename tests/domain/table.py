"""Given events, a move, then events: the rules alone, with no parser and no database."""

from random import Random

import pytest

from campaign_ledger.domain.campaign.course import Reveal, Started
from campaign_ledger.domain.dice.throwers import CommittedDice, EnteredDice
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.dice_supply import Dice
from campaign_ledger.domain.engine.entries import PendingEvent, write_entry
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.moves import Move, prepared, referee
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.rolls import Committed
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.trials import Position
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.proofs.checkpoints import verifier_key
from campaign_ledger.domain.proofs.seeds import table_root
from campaign_ledger.projections import show
from campaign_ledger.projections.source import Snapshot
from campaign_ledger.projections.view import View
from tests.domain.memory import MASTER, ORIGIN, SIGNING_KEY, Memory


class Table:
    def __init__(self):
        self.memory = Memory()
        self.campaign, self.ledger_state = Campaign(), LedgerState()
        self.moves = {}
        """Each move's entries, by its number."""
        self.warnings = []
        """Those of the last move."""
        self.decided = True
        """Whether the rules gave every event, so that the history must verify."""
        self._chance = Random(1)
        started = Started(origin=ORIGIN, key=verifier_key(ORIGIN, SIGNING_KEY), title="Test")
        table = Committed(table=0, size=64, root=table_root(MASTER, 0, 64).hex())
        self._write([PendingEvent(started), PendingEvent(table)])

    def given(self, *history, dice=None):
        """Events, or moves, which stand for the events that they give."""
        for each in history:
            if isinstance(each, Move):
                self.when(each, dice=dice)
            else:
                self.decided = False
                self._write([PendingEvent(each)])
        return self

    def when(self, move, dice=None):
        """The move's events, without the move itself. With no `dice`, it rolls committed ones."""
        position = Position(self.campaign, self.ledger_state, self.memory.size + 1)
        decision = self._decide(move, dice)
        assert_found(position, decision.records[0].event)
        if isinstance(move, Reveal):
            for number in [move.entry] if move.entry else self.moves:
                decision.reveal(number)
        opened = [
            seq
            for number, kind in decision.disclosures
            for seq in self.moves[number].sealed_entries(kind)
        ]
        reveals = [PendingEvent(Revealed(entries=tuple(sorted(set(opened)))))] if opened else []
        self.warnings = decision.warnings
        self._write([*decision.records, *reveals])
        return [entry.event for entry in self.last.entries[1:]]

    def refuses(self, move, dice=None):
        with pytest.raises(Refused) as caught:
            self._decide(move, dice)
        return caught.value

    def rejects(self, move, dice=None):
        """As bad input, which is no matter of the rules."""
        with pytest.raises(BadInput) as caught:
            self._decide(move, dice)
        return caught.value

    def view(self, viewer=GM):
        view = View(self.memory, viewer, self.memory.size, snapshots=lambda _: None)
        if viewer == GM:
            view.state = Snapshot(view.size, self.campaign, self.ledger_state)
        return view

    def show(self, name, viewer=GM):
        return show(self.view(viewer), name)

    def _decide(self, move, faces):
        thrower = CommittedDice(MASTER, self.ledger_state) if faces is None else EnteredDice(faces)
        decision = Decision(self.campaign, self.ledger_state, self.memory.size + 1, Dice(thrower))
        referee(prepared(move, self.campaign).pinned(self.campaign), decision)
        thrower.close()
        return decision

    def _write(self, events):
        number, at = self.memory.size + 1, "2026-03-01T18:04:05Z"
        entries = [
            write_entry(each, seq, number, at, self._chance.randbytes(32))
            for seq, each in enumerate(events, number)
        ]
        self.last = self.moves[number] = MoveEntries(number, entries)
        self.campaign = self.last.applied_to(self.campaign)
        for entry in entries:
            self.memory.add(entry)
            self.ledger_state = entry.entered_in(self.ledger_state)


def assert_found(position, move):
    """Whatever a test can record, a seat must offer: to the GM, and to a player if it is theirs."""
    model, slots = type(move), slots_of(type(move))
    actor = {each.key: getattr(move, each.field) for each in slots if each.input.actor}
    assert position.find_legal(model, actor), f"the `tries` of {model.kind} miss {move!r}"
    plain = {name: field.get_default() for name, field in model.model_fields.items()}
    gms = [each.field for each in slots if not each.own]
    if model.about.by != "gm" and all(getattr(move, name) == plain[name] for name in gms):
        assert position.find_legal(model, actor, own_only=True), f"a player misses {move!r}"


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]
