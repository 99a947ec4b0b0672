"""What a form that is designed by hand shows: its values so far, and the choices around them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form, FormField
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.web.games import Values
from campaign_ledger.web.posted_moves import draft_of, form_data, posted_move
from campaign_ledger.web.visits import Visit


def by_name(form: Form) -> dict[str, FormField]:
    return {each.name: each for each in form.fields}


def first(values: Values, name: str) -> str:
    return next(iter(values.get(name, ())), "")


class FormValues:
    def __init__(self, visit: Visit, form: Form, values: Values) -> None:
        """Where only one character could make the move, it is theirs."""
        self._form, self._campaign, self.values = form, visit.campaign, dict(values)
        self.fields: dict[str, FormField] = by_name(form)
        actors = (self.fields["who"].choices or []) if "who" in self.fields else []
        if len(actors) == 1 and not (visit.is_gm and self.first("who")):
            self.values["who"] = [actors[0].label]
            draft = draft_of(type(form.example), self.posted, visit.campaign)
            self.fields = by_name(form.given(draft))
        self.who = visit.campaign.named(self.first("who"))

    @property
    def posted(self) -> FormData:
        return form_data(self.values)

    def move(self) -> Move:
        return posted_move(type(self._form.example), self.posted, Files(Path()))

    def first(self, name: str) -> str:
        return first(self.values, name)

    def number(self, name: str, otherwise: int) -> int:
        typed = self.first(name).strip()
        return int(typed) if typed.isdecimal() and len(typed) < 5 else otherwise

    def offered(self, name: str, choices: Iterable[str] | None = None) -> list[str]:
        """A field's choices. What is chosen stays among them, and keeps its own order."""
        if choices is None:
            choices = (str(each.value) for each in self.fields[name].choices or ())
        chosen = dict.fromkeys(filter(None, self.values.get(name, ())))
        in_order = iter(chosen)
        return [
            next(in_order) if each in chosen else each for each in dict.fromkeys(choices) | chosen
        ]

    def people(self, name: str, names: Iterable[str] | None = None) -> list[str]:
        """The same, as characters' ids."""
        return [*filter(None, map(self._campaign.named, self.offered(name, names)))]

    def rows(self, name: str, most: int) -> Sequence[str]:
        """Of a list that grows as it is filled in. An emptied row keeps its place."""
        rows = self.values.get(name, [])[:most]
        return [*rows, ""] if len(rows) < most and all(rows) else rows
