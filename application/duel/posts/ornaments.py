"""The words that can be left out of a clause with no change to a move."""

from collections.abc import Sequence

from campaign_ledger.application.duel.posts.patterns import Token, has


def is_ornament(tokens: Sequence[Token], at: int) -> bool:
    token, before, after = tokens[at], tokens[:at], tokens[at + 1 :]
    if token.is_a("IDLE INTERJECTION") and not token.is_a("TELLING"):
        return token.is_a("NOMINATIVE") or not token.is_a("SELF")
    if token.is_a("TELLING TERMS NAME NUMBER SHOOTING"):
        return False
    if token.is_a("ADVERB") and not token.is_a("NOUN STATE"):
        return token.word.endswith(("о", "е", "ски", "ly"))
    if token.is_a("WITH"):
        return bool(after) and is_ornament(tokens, at + 1)
    return _is_of_manner([*before[-3:], token]) or _is_epithet(before, token, after)


def _is_of_manner(words: Sequence[Token]) -> bool:
    """Whether they end in a phrase such as «с холодной улыбкой» or «без тени страха»."""
    for each in reversed(words):
        nominal = each.is_a("NOUN ADJECTIVE PARTICIPLE") or each.word.isascii()
        if each.is_a("WITH ACT TO CHALLENGE FIGHT OFFER BYSTANDER") or not nominal:
            return each.is_a("WITH")
    return False


def _is_epithet(before: Sequence[Token], token: Token, after: Sequence[Token]) -> bool:
    """«Дерзкий вызов», «этого интригана», «этого рифмоплёта Ленского», “your absurd challenge”."""
    if token.is_a("MY BYSTANDER ACT PREPOSITION TO of"):
        return False
    if token.word.isascii():
        led = has(before[-2:], "ARTICLE THEE HIM HER THIS MY")
        return led and not token.is_a("KNOWN_NOUN") and has(after[:2], "KNOWN_NOUN")
    if token.is_a("ADJECTIVE PARTICIPLE"):
        nouns = [e for e in after if e.is_a("KNOWN_NOUN") or not e.is_a("ADJECTIVE PARTICIPLE")]
        return has(nouns[:1], "KNOWN_NOUN ANIMATE")
    return has(before[-3:], "THIS_ONE") and (token.is_a("ANIMATE") or has(after[:1], "NAME"))


def is_a_place(tokens: Sequence[Token], at: int) -> bool:
    """«Стреляться у старой мельницы»."""
    start = next((n for n in range(at, -1, -1) if tokens[n].is_a("AT TO")), at)
    first, *words = tokens[start : max(at + 1, start + 2)]
    nominal = all(each.is_a("NOUN ADJECTIVE") or each.word.isascii() for each in words)
    placed = first.is_a("AT") or (first.is_a("TO") and has(tokens[start:][:3], "LOCATIVE"))
    return placed and nominal and not has(words, "TELLING PASTIME NAME")
