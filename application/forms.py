"""The moves that a viewer could make now, each as a form with its choices."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain
from typing import Literal, NamedTuple

from campaign_ledger.application.late_moves import late_moves
from campaign_ledger.application.permissions import may_make
from campaign_ledger.application.player_moves import needs_approval, position_of
from campaign_ledger.domain.campaign.characters import Joining
from campaign_ledger.domain.campaign.course import Reveal
from campaign_ledger.domain.engine.descriptions import Slot, slots_of
from campaign_ledger.domain.engine.game import down_in
from campaign_ledger.domain.engine.lazy import cached_property
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.registry import GAMES, game_module, game_of, moves_of
from campaign_ledger.domain.engine.rerolls import Rerolling
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.trials import Likeness, Position, apart_from
from campaign_ledger.projections.games import GameProjection
from campaign_ledger.projections.view import View
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.language import _, say, translated


class Choice(NamedTuple):
    value: object
    label: str


class FormField(NamedTuple):
    name: str
    """The model's field; `effect.days` is a field of an inner model."""
    label: str
    help: str
    required: bool
    many: bool
    choices: list[Choice] | None
    """None where anything may be written."""
    free: bool
    """The choices are only suggestions."""
    kind: Literal["text", "prose", "number", "flag", "picture"]


@dataclass(frozen=True)
class Form:
    example: Move
    """The move with some values that the viewer cannot tell to be illegal."""
    _position: Position
    _given: Mapping[str, object]
    _own_only: bool
    _likeness: Likeness | None = None
    _draft: Mapping[str, object] | None = None
    _offered: Mapping[str, list[Choice]] | None = None
    """Choices that follow from the history, and not from the state."""

    @property
    def type(self) -> str:
        return self.example.kind

    @property
    def campaign(self) -> Campaign:
        """As the move would find it."""
        return self._position.campaign

    @property
    def label(self) -> str:
        return translated(self.example.about.label, "move")

    @property
    def help(self) -> str:
        return translated(self.example.about.help).partition("\n")[0]

    @property
    def request(self) -> bool:
        """Whether it goes to the GM, and is not recorded at once."""
        return self._own_only and needs_approval(self.example, self._position.attempt(self.example))

    @cached_property
    def fields(self) -> list[FormField]:
        """Those that the viewer may fill."""
        slots: dict[str, list[Slot]] = {}
        for each in slots_of(type(self.example)):
            if each.own or not self._own_only:
                slots.setdefault(each.key, []).append(each)
        return [self._field(*each) for each in slots.values()]

    def given(self, values: Mapping[str, object]) -> "Form":
        """With the choices that follow from these values, such as a spell's targets."""
        return replace(self, _draft=values)

    def data(self) -> dict[str, object]:
        fields = [each._asdict() for each in self.fields]
        for each in fields:
            each["choices"] = each["choices"] and list(map(Choice._asdict, each["choices"]))
        return {"type": self.type, "label": self.label, "request": self.request, "fields": fields}

    def _field(self, slot: Slot, *others: Slot) -> FormField:
        """Several flags that set one field are its choices."""
        flags = [slot, *others] if others else []
        choices = [Choice(each.input.sets, _label(each)) for each in flags] or self._choices(slot)
        label = " / ".join(map(_label, (slot, *others)))
        help = " ".join(translated(each.input.help) for each in (slot, *others))
        return FormField(
            slot.key, label, help, slot.required, slot.many, choices, slot.input.free, _kind(slot)
        )

    def _choices(self, slot: Slot) -> list[Choice] | None:
        if self._offered and slot.key in self._offered:
            return self._offered[slot.key]
        position, given = self._position, self._given
        values = position.choices(slot, {**(self._draft or {}), **given})
        if slot.type is bool and not slot.flag:
            return [Choice(True, _("Yes")), Choice(False, _("No"))]
        if values is None:
            return None
        if not slot.character:
            terms = wording_for(self.type).terms
            prefix = self.type.partition(".")[0]
            found = ((each, terms.get(f"{prefix}.{slot.input.terms}{each}")) for each in values)
            return [Choice(each, say(term) if term else str(each)) for each, term in found]
        if slot.key in given:
            values = [each for each in values if given[slot.key] in (each, (each,))]
        elif slot.required and not slot.many:
            values = self._legal(slot, values)
        return [Choice(name, name) for name in map(position.campaign.name, map(str, values))]

    def _legal(self, slot: Slot, characters: list[object]) -> list[object]:
        """Those with whom the move can be made."""
        find = partial(
            self._position.find_legal,
            type(self.example),
            own_only=self._own_only,
            likeness=self._likeness,
        )
        kind_of = apart_from(self._given, self._likeness or str)
        examples = {kind_of(who): who for who in characters}
        legal = {kind for kind, who in examples.items() if find({**self._given, slot.key: who})}
        return [who for who in characters if kind_of(who) in legal]


def _kind(slot: Slot) -> Literal["text", "prose", "number", "flag", "picture"]:
    if slot.input.picture:
        return "picture"
    if slot.type is bool or slot.input.sets is not None:
        return "flag"
    if slot.type is int:
        return "number"
    return "prose" if slot.field in ("bio", "text", "said", "claim") else "text"


def _label(slot: Slot) -> str:
    return translated(slot.input.label, "field")


def all_moves() -> Iterator[type[Move]]:
    return (model for game in (None, *GAMES) for model in moves_of(game))


def forms(view: View, actor: str | None) -> Iterator[Form]:
    """With an `actor`, only the moves that are theirs; a player may also send in a sheet."""
    for game in (None, *GAMES):
        likeness = _likeness(view.campaign, game)
        for model in moves_of(game):
            theirs = any(each.input.actor for each in slots_of(model))
            wanted = theirs or not actor or view.viewer != GM
            if wanted and (form := _form(view, model, actor, {}, likeness)):
                yield form


def form_for(view: View, kind: str, actor: str | None, given: Mapping[str, object]) -> Form | None:
    """One move's, with some values given. A player is their own actor."""
    model = model_of(kind)
    if model is None or (view.viewer != GM and actor not in (None, view.viewer)):
        return None
    who = actor if view.viewer == GM else view.viewer
    return _form(view, model, who, given, _likeness(view.campaign, game_of(kind)))


def sheet_form(view: View, kind: str) -> Form | None:
    """A game's form for joining, as a newcomer has it."""
    model, position = model_of(kind), position_of(view)
    example = model and issubclass(model, Joining) and position.find_legal(model, {}, own_only=True)
    return Form(example, position, {}, _own_only=True) if isinstance(example, Move) else None


def model_of(kind: str) -> type[Move] | None:
    return next((each for each in moves_of(game_of(kind)) if each.kind == kind), None)


def _likeness(campaign: Campaign, game: str | None) -> Likeness | None:
    if game is None:
        return None
    projection: GameProjection = game_module(game, "projections").PROJECTION

    @cache
    def likeness(who: object) -> Hashable:
        if not isinstance(who, str) or who not in campaign.roster:
            return who
        own = projection.likeness(campaign, who)
        return own and (own, campaign.roster[who].status, down_in(campaign, who))

    return likeness


def _form(
    view: View,
    model: type[Move],
    actor: str | None,
    given: Mapping[str, object],
    likeness: Likeness | None,
) -> Form | None:
    position, own_only = position_of(view), view.viewer != GM
    if (own_only and not may_make(view.viewer, model)) or (
        model is Reveal and not view.has_secrets()
    ):
        return None
    slots = [each for each in slots_of(model) if each.input.actor and actor]
    others = view.campaign.roster if own_only and slots else ()
    # A seat may act for another, as a summoner does for their elemental.
    wards = (who for who in others if who != actor and model.seat_of(who, view.campaign) == actor)
    for who in chain([actor], wards):
        values = {**given, **{each.key: (who,) if each.many else who for each in slots}}
        for late in model.worth_trying(view, who) if issubclass(model, Rerolling) else [{}]:
            draft = {**late, **values}
            if example := position.find_legal(model, draft, own_only=own_only, likeness=likeness):
                return Form(example, position, values, own_only, likeness)
    return _late_form(view, model, actor) if issubclass(model, Rerolling) and not given else None


def _late_form(view: View, model: type[Move], actor: str | None) -> Form | None:
    """A reroll after the result is tried where it will stand: before the move that it changes."""
    if not (found := late_moves(view, model.kind, actor)):
        return None
    example, late, _text = found[0]
    offered: dict[str, list[Choice]] = {}
    for slot in slots_of(model):
        if slot.field in example.model_fields_set:
            values = {getattr(each.move, slot.field): each.label for each in found}
            offered[slot.key] = [
                Choice(value, value if slot.character else _("Yes") if value is True else label)
                for value, label in values.items()
            ]
        elif slot.fixed_choices():
            offered[slot.key] = []
    then = view.campaign_before(late.move.number).named_as_in(view.campaign)
    position = position_of(view)._replace(campaign=then)
    return Form(example, position, {}, view.viewer != GM, _offered=offered)
