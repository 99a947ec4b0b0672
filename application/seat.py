"""The application as one person has it. Each call imports what it needs, for a quick start."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.submissions import Fix, Submission
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import GM, PUBLIC, ViewerId
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.projections.source import Progress
from campaign_ledger.projections.view import View

if TYPE_CHECKING:
    from campaign_ledger.application.forms import Form
    from campaign_ledger.application.replies import Reply
    from campaign_ledger.application.scripts import Played, Script
    from campaign_ledger.domain.proofs.testimony import Testimony
    from campaign_ledger.projections.verification.findings import Findings
    from campaign_ledger.storage import Ledger
    from campaign_ledger.wording.markups.forums import Format

P = ParamSpec("P")


class Seat:
    """Nothing that it gives holds a secret that its viewer lacks."""

    def __init__(
        self,
        ledger: "Ledger",
        viewer: str | None,
        *,
        at: int | None = None,
        progress: Progress | None = None,
    ) -> None:
        """`viewer` is `gm`, `public` or a character; None is the GM, or an export's own viewer.

        With `at`, it reads as things stood after the move that holds that entry.
        """
        if not isinstance(viewer, ViewerId):
            viewer = ViewerId(ledger.unchecked_view(viewer).viewer)
        self.viewer = viewer
        self._ledger, self._at, self._progress = ledger, at, progress

    def moves(self, actor: str | None = None) -> list["Form"]:
        """Those that could be made now. The GM can ask for one character's."""
        from campaign_ledger.application.forms import forms

        view = self._ledger.view(self.viewer)
        if view.source.is_export:
            return []
        if self.viewer != GM:
            return list(forms(view, view.viewer))
        return list(forms(view, actor and view.campaign.find(actor)))

    def preview(
        self, move: Move | Fix | Submission, *, dice: Sequence[int] | None = None
    ) -> "Reply":
        """What it would do, or why not. It takes no write lock and no committed die."""
        from campaign_ledger.application import player_moves
        from campaign_ledger.application.replies import Reply

        submission = _submission(move, dice, None)
        try:
            with self._ledger.batch(dry_run=True) as batch:
                if self.viewer != GM:
                    return player_moves.preview(batch.view(self.viewer), submission)
                return Reply.of("allowed", submission, batch)
        except (Refused, BadInput) as refusal:
            return Reply("refused", refusal=refusal)

    def submit(
        self,
        move: Move | Fix | Submission,
        *,
        key: str | None = None,
        seen: int | None = None,
        dice: Sequence[int] | None = None,
    ) -> "Reply":
        """Record it once for each `key`, or hand it back as a request for the GM.

        It is refused if its characters are named after entry `seen`, as far as this seat can see.
        """
        from campaign_ledger.application.player_moves import hand_in

        with self._ledger.batch() as batch:
            return hand_in(batch, self.viewer, _submission(move, dice, key), seen)

    def play(self, script: "Script", *, again: bool = False, dry_run: bool = False) -> "Played":
        """All of it, or nothing."""
        self._require_gm()
        with self._ledger.batch(dry_run=dry_run) as batch:
            return script.play_once(batch, self._progress, again=again)

    def view(self) -> View:
        view = self._ledger.view(self.viewer, self._at)
        view.progress = self._progress
        return view

    def read(
        self, read: Callable[Concatenate[View, P], Answer], *args: P.args, **options: P.kwargs
    ) -> Answer:
        """For a door, which wants a read's page as well as its data."""
        return read(self.view(), *args, **options)

    def status(self) -> Any:
        return self._data("reads.campaign", "status")

    def show(self, name: str | None = None) -> Any:
        return self._data("reads.campaign", "show", name)

    def why(self, name: str, value: str) -> Any:
        return self._data("reads.campaign", "why", name, value)

    def log(
        self,
        *,
        about: str | None = None,
        kind: str | None = None,
        since: int = 0,
        last: int | None = None,
    ) -> Any:
        return list(self._data("reads.campaign", "log", about, kind, since, last))

    def replay(self, start: int = 1, end: int | None = None) -> Any:
        return list(self._data("reads.campaign", "replay", start, end))

    def rulings(self) -> Any:
        return self._data("reads.campaign", "rulings")

    def duels(self, name: str | None = None) -> Any:
        return self._data("duel.reads", "duels", name)

    def score(self, *, detail: bool = False) -> Any:
        return self._data("reads.scores", "score", detail)

    def odds(self, who: str, opponent: str, game: str | None = None, **options: Any) -> Any:
        return self._data("reads.odds", "odds", who, opponent, game, options)

    def what_if(self, rulings: Mapping[str, str]) -> Any:
        return self._data("reads.what_if", "what_if", rulings.items())

    def dice_stats(self) -> Any:
        return self._data("reads.dice", "stats")

    def audit(self, entry: int) -> Any:
        return self.audit_answer(entry).data()

    def audit_answer(self, entry: int, testimony: "Testimony | None" = None) -> Answer:
        from campaign_ledger.application.reads.audit import audit

        # An altered export must get a verdict, where other reads refuse to open it.
        return audit(self._ledger.unchecked_view(self.viewer, self._at), entry, testimony)

    def verify(self, checkpoints: Iterable[str] = (), *, workers: int = 1) -> "Findings":
        return self._ledger.verify(
            checkpoints, viewer=self.viewer, at=self._at, progress=self._progress, workers=workers
        )

    def post(self, since: int | None = None, form: "Format" = "bbcode") -> str:
        return str(self.post_answer(since, form).page())

    def post_answer(
        self,
        since: int | None,
        form: "Format",
        *,
        standings: bool = False,
        roster: bool = False,
        private: bool = False,
        limit: int | None = None,
        rules: bool = False,
        finale: bool = False,
    ) -> Answer:
        """With `private`, the GM gets the public post, with a passage for each player."""
        from campaign_ledger.application.bookmarks import Style
        from campaign_ledger.application.reads.post import post

        if private:
            self._require_gm()
        view = Seat(self._ledger, PUBLIC, at=self._at).view() if private else self.view()
        names = self._ledger.view(self.viewer).campaign if private else None
        checkpoint = self._ledger.checkpoint(view.size)
        style = Style(form, limit, standings, roster, rules)
        return post(view, since, checkpoint, style, names, finale=finale)

    def checkpoint(self) -> str:
        return self._ledger.checkpoint(self._at)

    def receipt(self, entry: int) -> str:
        return self._ledger.receipt(entry, self.viewer, self._at)

    def export(self) -> Iterator[bytes]:
        return self._ledger.export(self.viewer, self._at, progress=self._progress)

    def report(self) -> str:
        """The campaign as one web page that checks itself."""
        return b"".join(self.report_pieces()).decode()

    def report_pieces(self) -> Iterator[bytes]:
        """The same in UTF-8, for a long campaign whose page should not be held whole."""
        from campaign_ledger.wording.report.pages import report_pieces

        view, store = self._ledger.view(self.viewer, self._at), self._ledger.store()
        # An export has one signature, for all its entries. A ledger may grow meanwhile.
        export = self._ledger.export(self.viewer, None if store.is_export else view.size)
        return report_pieces(view, export, store.portrait_to_show, self._progress)

    def portrait(self, digest: str) -> bytes | None:
        """Only one that a character has now."""
        shown = (each.portrait for each in self.view().campaign.roster.values())
        return (
            self._ledger.store().portrait_to_show(digest) if f"sha256:{digest}" in shown else None
        )

    def _data(self, module: str, name: str, *args: object) -> Any:
        return self.read(getattr(import_module(f"{__package__}.{module}"), name), *args).data()

    def _require_gm(self) -> None:
        if self.viewer != GM:
            raise Refused("seat", "Only the GM can do this.")


def _submission(
    move: Move | Fix | Submission, dice: Sequence[int] | None, key: str | None
) -> Submission:
    if isinstance(move, Submission):
        return move
    return Submission(move if isinstance(move, Fix) else [move], dice, key)
