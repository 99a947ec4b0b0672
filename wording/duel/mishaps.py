"""How a season's mishaps are told: a challenge taken back, a vanished player, a start on paper."""

from collections.abc import Iterator

from campaign_ledger.domain.duel import events
from campaign_ledger.domain.duel.exchange_events import FortuneAsked, FortuneCalled
from campaign_ledger.domain.messages import msg, term
from campaign_ledger.projections.duel.queues import queues
from campaign_ledger.projections.view import View
from campaign_ledger.wording.duel.narration import narrate
from campaign_ledger.wording.games import Names, Told
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.times import time_text

MISHAP_TERMS = {
    "duel.withdrew": term("reason", "withdrew the challenge"),
    "duel.carried-over": term("reason", "carried over"),
    "duel.died-earlier": term("cause of death", "before this record began"),
    "duel.outcome-forfeit": term("outcome", "forfeit"),
    "duel.retired": term("carried status", "retired"),
    "duel.dead": term("carried status", "dead"),
}

narrate.sentence(
    events.Withdrawn, msg("{name} withdraws the challenge to {other}."), other="challenged"
)
narrate.sentence(events.Vanished, msg("{name} forfeits the duel: {note}"))
narrate.sentence(FortuneCalled, msg("{name} uses Fortune on roll #{roll}."), "strong")
narrate.sentence(FortuneAsked, msg("It waits for {name}."))


@narrate.of(events.CarriedOver)
def _carried_over(event: events.CarriedOver, name: Names) -> Told:
    lines = [Line(_("{name} comes with the season's results so far.", name=name(event.who)))]
    if event.victories:
        lines.append(Line(_("Victories: {number}.", number=event.victories), indent=1))
    if event.lent:
        lines.append(Line(_("The loan of medicine is used up."), indent=1))
    return lines


def queue_lines(view: View) -> Iterator[Line]:
    """A lone challenge with no time of its own is told in full by who is awaited."""
    for challenged, queue in queues(view).items():
        if len(queue) > 1 or queue[0]["made"] != view.entry(queue[0]["move"]).at:
            yield Line(_("{name} answers in this order:", name=challenged))
            for place, each in enumerate(queue, 1):
                text = f"{place}. {each['challenger']} ({time_text(each['made'])})"
                yield Line(text, entry=each["move"], indent=1)
