"""What a bot sends to the HTTP API, and the move or correction that it stands for."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from campaign_ledger.application.forms import model_of
from campaign_ledger.application.submissions import Fix
from campaign_ledger.domain.engine.corrections import Insert, Undo
from campaign_ledger.domain.engine.fields import MOST_DICE, Label, Reason
from campaign_ledger.domain.engine.fix import LaterMove
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.problems import BadField

Entry = Annotated[int, Field(ge=0, lt=2**53)]


class Approval(BaseModel):
    model_config = ConfigDict(extra="forbid")

    move: dict[str, Any] | None = Field(None, description="In place of the one that was asked for.")
    dice: list[int] | None = Field(
        None, max_length=10 * MOST_DICE, description="The GM's real dice."
    )


class Handed(Approval):
    move: dict[str, Any] = Field(
        description="`type`, and the fields of that move's model. `campaign.undo` has `entry`, "
        "`reason`, `drop`, `drop_illegal` and `replace`. `campaign.amend` also has the new `move`, "
        "and its entered `faces`; so has `campaign.insert`, which puts it before `entry`."
    )
    seen: Entry | None = Field(None, description="The ledger's size when the move was chosen.")


class Replacing(BaseModel):
    model_config = ConfigDict(extra="forbid")

    entry: Entry
    move: dict[str, Any]
    faces: list[int] | None = Field(None, max_length=10 * MOST_DICE)


class Undoing(BaseModel):
    model_config = ConfigDict(extra="forbid")

    type: str
    entry: Entry | None = None
    reason: Reason
    drop: list[Entry] = Field([], max_length=1000)
    drop_illegal: bool = False
    replace: list[Replacing] = Field([], max_length=1000)


class Amending(Undoing):
    entry: Entry
    move: dict[str, Any]
    faces: list[int] | None = Field(None, max_length=10 * MOST_DICE)


class Declined(BaseModel):
    word: Reason | None = None


class Chosen(BaseModel):
    choice: Label


def move_in(fields: dict[str, Any]) -> Move:
    if (model := model_of(str(fields.get("type")))) is None:
        raise BadField("type", msg("There is no move of this type. `GET moves` lists them."))
    return model.model_validate({key: each for key, each in fields.items() if key != "type"})


def fix_in(fields: dict[str, Any]) -> Fix:
    sent = (Undoing if fields["type"] == Undo.kind else Amending).model_validate(fields)
    later = [LaterMove(each.entry, move_in(each.move), each.faces) for each in sent.replace]
    fix = Fix(
        sent.reason, sent.entry, drop=sent.drop, drop_illegal=sent.drop_illegal, replace=later
    )
    if not isinstance(sent, Amending):
        return fix
    inserts = sent.type == Insert.kind
    return fix._replace(replacement=move_in(sent.move), faces=sent.faces, before=inserts)
