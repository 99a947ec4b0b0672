"""What a character's seat may hand in. Whatever a model does not mark is the GM's."""

from campaign_ledger.application.submissions import Fix, Submission
from campaign_ledger.domain.campaign.characters import Created, Joining
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.trials import Trial
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Message, msg


def may_make(viewer: str, model: type[Move]) -> bool:
    return viewer != PUBLIC and hasattr(model, "about") and model.about.by != "gm"


def own_move(submission: Submission, viewer: str, campaign: Campaign) -> Move:
    """The move, with the viewer as its actor where it names none."""
    action = submission.action
    if viewer == PUBLIC:
        raise _forbidden(msg("Spectators make no moves."))
    if isinstance(action, Fix) or len(action) != 1 or not may_make(viewer, type(action[0])):
        raise _forbidden(msg("Only the GM makes this move."))
    return _with_own_fields(action[0], submission, viewer, campaign)


def newcomers_sheet(submission: Submission, campaign: Campaign) -> Move:
    action = submission.action
    if isinstance(action, Fix) or len(action) != 1 or not isinstance(action[0], Joining):
        raise _forbidden(msg("A newcomer can only send in a sheet."))
    return _with_own_fields(action[0], submission, PUBLIC, campaign)


def require_own_sheet(move: Move, trial: Trial, viewer: str) -> None:
    """A sheet is for a new character, or brings the viewer's own into another game."""
    events = [each.event for each in trial.decision.records if each.event]
    if not isinstance(move, Joining) or any(isinstance(each, Created) for each in events):
        return
    if viewer not in {who for each in events for who in characters_in(each)}:
        raise name_taken()


def name_taken() -> Refused:
    return Refused("name", "Someone on the roster already has this name. Choose another.")


def _with_own_fields(move: Move, submission: Submission, viewer: str, campaign: Campaign) -> Move:
    if submission.dice is not None:
        raise _for_the_gm("dice")
    for slot in slots_of(type(move)):
        value = getattr(move, slot.field)
        if slot.input.actor and value is None:
            move = move.model_copy(update={slot.field: campaign.name(viewer)})
        elif slot.input.actor:
            actors = map(campaign.find, value if slot.many else [value])
            if not value or any(viewer not in (who, move.seat_of(who, campaign)) for who in actors):
                text = msg("This seat makes the moves of {name} only.", name=campaign.name(viewer))
                raise _forbidden(text)
        elif not slot.own and value != type(move).model_fields[slot.field].default:
            raise _for_the_gm(f"{move.kind}.{slot.field}")
    return move


def _for_the_gm(field: str) -> Refused:
    return _forbidden(msg("Only the GM gives {what}.", what=Message(f"{{field[{field}]}}", {})))


def _forbidden(why: Message) -> Refused:
    return Refused("seat", why)
