"""The challenges that wait their turn, for `status`."""

from collections.abc import Iterator

from campaign_ledger.projections.duel.queues import queues
from campaign_ledger.projections.view import View
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.times import time_text


def queue_lines(view: View) -> Iterator[Line]:
    """A lone challenge without a post's time is left out: the prompt for its answer says it all."""
    for challenged, queue in queues(view).items():
        if len(queue) > 1 or queue[0]["made"] != view.entry(queue[0]["move"]).at:
            yield Line(_("{name} answers in this order:", name=challenged))
            for place, each in enumerate(queue, 1):
                text = f"{place}. {each['challenger']} ({time_text(each['made'])})"
                yield Line(text, entry=each["move"], indent=1)
