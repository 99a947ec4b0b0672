"""What the GM reads after recording: what happened, and who must do what next."""

from collections.abc import Collection, Iterator, Sequence

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.game import games_changed, load_game, may_know
from campaign_ledger.domain.engine.registry import GAMES, game_module
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.games import Waiting
from campaign_ledger.projections.recorded import Recorded
from campaign_ledger.wording.beacon import next_after_call
from campaign_ledger.wording.language import _
from campaign_ledger.wording.narration import tell, tell_each
from campaign_ledger.wording.page import Block, Line
from campaign_ledger.wording.situation import prompt, salt_reminder


def outcome(moves: Sequence[Recorded]) -> Iterator[Block]:
    for recorded in map(Recorded.as_shown, moves):
        if recorded.repeated:
            yield Line(_("This key was used before, so nothing new is recorded."), "quiet")
        if recorded.replaced:
            from campaign_ledger.wording.corrections import correction_page

            yield from correction_page(recorded)
        else:
            yield from tell(MoveEntries(recorded.move, recorded.entries), recorded.after.name)
        for entry, text in tell_each(recorded.opened, recorded.after.name):
            if text and entry.secret:
                yield Line(text, entry=entry.seq, indent=2)
    if moves:
        yield from list(next_after_call(moves)) or _what_next(moves)


def _what_next(moves: Sequence[Recorded]) -> Iterator[Line]:
    """Only for those whom the moves touched. `status` has everyone."""
    last = moves[-1]
    entries = [entry for recorded in moves for entry in recorded.entries]
    touched = {who for entry in entries if entry.event for who in characters_in(entry.event)}
    for game in _games_concerned(moves, touched):
        before = _awaited_in(game, moves[0].before)
        for waiting in _awaited_in(game, last.after):
            if {waiting.who, waiting.other} & touched or waiting not in before:
                yield Line(_("Next: {prompt}", prompt=prompt(game, waiting, last.after)), "strong")
    if any(entry.slot is not None for entry in entries):
        yield from salt_reminder(last.ledger_state)


def _games_concerned(moves: Sequence[Recorded], touched: Collection[str]) -> Iterator[str]:
    """No other game has anything new to ask, so its projections need not be loaded."""
    before, after = moves[0].before, moves[-1].after
    general = any(each.replaced for each in moves) or before.rulings is not after.rulings
    changed = after.games if general else games_changed(before, after)
    roster = {} if before.roster is after.roster else after.roster
    altered = [who for who, each in roster.items() if each is not before.roster.get(who)]
    for game in GAMES:
        known = (who for who in touched if may_know(after, game, who))
        if (
            game in changed
            or any(may_know(after, game, who) for who in altered)
            or any(load_game(game).may_await(after, who) for who in known)
        ):
            yield game


def _awaited_in(game: str, campaign: Campaign) -> list[Waiting]:
    if campaign.finished or game not in campaign.games:
        return []
    return list(game_module(game, "projections").PROJECTION.waiting(campaign))


def dry_run_notice() -> Line:
    return Line(_("A dry run: nothing is recorded, and any new dice are throwaway ones."), "strong")
