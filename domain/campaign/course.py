"""The campaign as a whole: its start and finish, notes, rulings and reveals."""

from typing import Annotated, Any, Literal

from pydantic import Field

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input
from campaign_ledger.domain.engine.entries import require_entry
from campaign_ledger.domain.engine.events import Audience, Event
from campaign_ledger.domain.engine.fields import Label, Reason, Who
from campaign_ledger.domain.engine.game import all_rulings, find_ruling, games_played, load_game
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.secrets import Hidden, ShownTo, audience
from campaign_ledger.domain.engine.state import Campaign, Setting
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Message, msg

Language = Literal["en", "ru", "da"]


class Started(Event):
    kind = "campaign.started"
    version = 2
    origin: Annotated[str, Field(pattern=r"^campaign-ledger/[0-9a-f]{32}$")]
    key: str
    title: Label | None = None
    lang: Language | None = None
    reuse: int | None = None
    """The revision of the rule of reuse that it begins with. Version 1 has none."""

    @classmethod
    def upcast(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        return fields if version == 1 and "reuse" not in fields else super().upcast(fields, version)

    def stored(self) -> dict[str, object]:
        """Only with `reuse` is it version 2, for which an older program asks to be upgraded."""
        return super().stored() | ({"v": 1} if self.reuse is None else {})

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return campaign._replace(title=self.title or "", lang=self.lang or "en")

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        return ledger_state._replace(origin=self.origin, key=self.key)


class Noted(Event):
    kind = "campaign.noted"
    text: str
    to: Who | None = None


class Ruled(Event):
    kind = "campaign.ruled"
    ruling: str
    value: str

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        setting = Setting(self.value, move)
        return campaign._replace(rulings={**campaign.rulings, self.ruling: setting})


class Finished(Event):
    kind = "campaign.finished"

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return campaign._replace(finished=True)


class Note(Move):
    kind = "campaign.note"
    about = About("Note", "Record a piece of narration.", '"January. A ball at the Larins."')
    after_finish = True

    text: Annotated[Reason, Input("TEXT", "Text", "For all to read, unless it is hidden.")]
    hidden: Hidden = False
    to: ShownTo = None

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return audience(self.to, hidden=self.hidden)

    def decide(self, decision: Decision) -> None:
        decision.record(Noted(text=self.text, to=self.to), self.seen_by(decision.campaign))


def _rulings(draft: Draft) -> list[str]:
    return [each.name for each in all_rulings()]


def _values(draft: Draft) -> tuple[str, ...]:
    return find_ruling(draft.values.get("ruling", "")).values


class Rule(Move):
    """A change of ruling holds from then on, and recounts nothing."""

    kind = "campaign.rule"
    about = About(
        "Ruling", "List the rulings, or change one from now on.", "", "duel.victory death-only"
    )

    ruling: Annotated[Label, Input("NAME", "Ruling", "A ruling.", choices=_rulings)]
    value: Annotated[Label, Input("VALUE", "Value", "Its new value.", choices=_values)]

    def decide(self, decision: Decision) -> None:
        ruling = find_ruling(self.ruling)
        value = ruling.read(self.value)
        _require_calm(decision.campaign, msg("Rulings can change once it is over."))
        load_game(ruling.name.partition(".")[0]).on_ruling(decision, ruling, value)
        decision.record(Ruled(ruling=ruling.name, value=value))


class Finish(Move):
    kind = "campaign.finish"
    about = About("Finish", "End the campaign, and make the scores final.")

    def decide(self, decision: Decision) -> None:
        _require_calm(decision.campaign, msg("The campaign can finish once it is over."))
        for game in games_played(decision.campaign):
            game.on_finish(decision)
        decision.record(Finished())


class Reveal(Move):
    """Make the move that holds `entry` public, or every move. The ledger lists the entries."""

    kind = "campaign.reveal"
    about = About("Reveal", "Make one sealed move public, or all of them.", "42", "")
    revisable = False
    after_finish = True
    entry: Annotated[
        int | None, Input("N", "Entry", "Any entry of the move. Without it, every move.")
    ] = None

    def decide(self, decision: Decision) -> None:
        if self.entry is not None:
            require_entry(self.entry, decision.number - 1)
        elif noted := [each.name for each in decision.campaign.roster.values() if each.gm_notes]:
            decision.warn(msg("This opens the GM's notes too, on: {names}.", names=noted))


def _require_calm(campaign: Campaign, advice: Message) -> None:
    for game in games_played(campaign):
        if what := game.under_way(campaign):
            raise Refused("under-way", "{what} {advice}", what=what, advice=advice)
