"""A reading of posts as a play script, and as data."""

from collections.abc import Iterator

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.duel.posts.markup import cleaned
from campaign_ledger.application.duel.posts.reading import Reading, ReadPost
from campaign_ledger.wording.errors import reason_of, worded
from campaign_ledger.wording.language import _


def answer_of(reading: Reading) -> Answer:
    def data() -> dict[str, object]:
        posts = [_data(each) for each in reading.posts]
        unread = [
            {"author": post.author, "text": each.text, "reason": worded(each.why)}
            for post in reading.posts
            for each in post.unread
        ]
        return {"script": script_of(reading), "unread": unread, "posts": posts}

    return Answer(data, lambda: script_of(reading))


def script_of(reading: Reading, *, only_legal: bool = False) -> str:
    """With `only_legal`, a move that the rules refuse is a comment too."""
    caution = [_comment(worded(reading.caution))] if reading.caution else []
    return "\n".join([*caution, *("".join(_lines(post, only_legal)) for post in reading.posts)])


def _lines(post: ReadPost, only_legal: bool) -> Iterator[str]:
    yield _comment(post.author or _("Author unknown"))
    for each in post.moves:
        yield from (_comment(_("Warning: {why}", why=worded(why))) for why in each.warnings)
        if each.refusal:
            yield _comment(_("The rules refuse this move: {why}", why=reason_of(each.refusal)))
        yield f"{'# ' * bool(each.refusal and only_legal)}{each.line}\n"
    for text, why in post.unread:
        yield _comment(_("Not read: “{text}” {why}", text=text, why=worded(why)))


def _comment(text: str) -> str:
    return f"# {' '.join(cleaned(text).split())}\n"


def _data(post: ReadPost) -> dict[str, object]:
    moves = [
        {"line": each.line, "refusal": each.refusal and reason_of(each.refusal)}
        for each in post.moves
    ]
    return {"author": post.author, "moves": moves}
