"""Drawing a call: each of its moves in turn, with the round's signature in its dice."""

from collections.abc import Callable, Iterator, Sequence

from campaign_ledger.domain.beacon.moves import Declined, Planned, named_chain
from campaign_ledger.domain.beacon.plans import plans_in, require_as_called
from campaign_ledger.domain.beacon.signatures import signs
from campaign_ledger.domain.dice.throwers import EnteredDice
from campaign_ledger.domain.engine.corrections import Correction, Insert
from campaign_ledger.domain.engine.dice_supply import Thrower
from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.domain.engine.fix import Fix, LaterMove
from campaign_ledger.domain.engine.history import Outcome
from campaign_ledger.domain.engine.ledger_state import Beacon
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.new_rolls import NewRollsOnly
from campaign_ledger.domain.engine.rerolls import is_late
from campaign_ledger.domain.engine.rolls import Committed
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.turns import Bypassed, Drawn, DrawnToo, Turn
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.move_outcome import decide_move
from campaign_ledger.storage.writer import Writer


def require_call(beacon: Beacon) -> None:
    if not beacon.calls:
        raise Refused("dice.no-call", "No call is waiting to be drawn.")


def require_round(beacon: Beacon, signature: str) -> None:
    require_call(beacon)
    if not signs(beacon.chain.public_key, beacon.round, signature):
        raise Refused(
            "dice.signature",
            "This is not the beacon's signature for round {round}. The call still waits. Copy "
            "the signature from {link}",
            round=beacon.round,
            link=beacon.chain.link(beacon.round),
        )


def turns(
    writer: Writer, signature: str | None, dice: Callable[[str | None], Thrower]
) -> Iterator[tuple[int, Outcome]]:
    """Each called move's number and outcome, to be appended before the next is asked for.

    There is no `signature` once the beacon is off.
    """
    call_end = writer.next_seq - 1
    while (beacon := writer.ledger_state.beacon).calls:
        call, thrower = beacon.calls[0], NewRollsOnly(dice(signature))
        plans = plans_in(writer.version(call))
        try:
            outcome = _decided(writer, plans, thrower)
        except (Refused, BadInput) as error:
            plain = plans[0].what.revisable and not is_late(plans[0].what)
            declined = Declined(after_dice=bool(thrower.thrown) or not plain or None)
            why = msg("The move called at #{call} is refused: {why}", call=call, why=error.message)
            outcome = Outcome([PendingEvent(declined)], writer.campaign, (), [why])
        records = list(outcome.records)
        late = any(isinstance(each.event, Committed) for each in records) or (
            any(each.slot is not None for each in records)
            and writer.ledger_state.tables[-1].entry > call_end
        )
        # A correction's entries name one another by their places, so nothing can go among them.
        place = len(records) if isinstance(records[0].event, Correction) else 1
        records.insert(place, PendingEvent(_mark(beacon, signature, late_table=late)))
        yield call, outcome._replace(records=records)


def _mark(beacon: Beacon, signature: str | None, *, late_table: bool) -> Turn:
    turn = DrawnToo(
        call=beacon.calls[0],
        round=beacon.round,
        chain=named_chain(beacon.chain),
        late_table=late_table or None,
    )
    if signature is None:
        return Bypassed(**dict(turn))
    return turn if beacon.signature else Drawn(**dict(turn), signature=signature)


def _decided(writer: Writer, plans: Sequence[Planned], thrower: Thrower) -> Outcome:
    (plan, *new), campaign = plans, writer.campaign
    head = plan.what
    if not isinstance(head, Correction):
        move = _named(head, campaign)
        require_as_called(head, campaign)
        return decide_move(writer, move, thrower if plan.faces is None else EnteredDice(plan.faces))
    from campaign_ledger.domain.engine.correction_outcome import decide_correction

    own = next((each for each in new if each.replaces is None), None)
    wanted = Fix(
        head.reason,
        head.target,
        _named(own.what, campaign) if own else None,
        own.faces if own else None,
        head.drop,
        before=isinstance(head, Insert),
        drop_illegal=bool(plan.drop_illegal),
        replace=[
            LaterMove(each.replaces, _named(each.what, campaign), each.faces)
            for each in new
            if each.replaces
        ],
    )
    return decide_correction(writer.view(), wanted, thrower, EnteredDice)


def _named(move: Move, campaign: Campaign) -> Move:
    """A plan has ids, and a move is handed in with names."""

    def name(who: str) -> str:
        if who not in campaign.roster:
            raise Refused("name", "{name} is not on the roster.", name=who)
        return campaign.name(who)

    return with_characters(move, name)
