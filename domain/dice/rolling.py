"""Rolling an expression within a move: one roll, and its sum."""

from collections.abc import Mapping

from campaign_ledger.domain.dice.expressions import Chain, Number, leaves, value_of, working
from campaign_ledger.domain.dice.notation import Expression
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_terms import Term, thrown_terms
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.sums import Modifier, Reckoned, reckon

COUNTER = "dice.counter"


def roll_expression(
    decision: Decision,
    purpose: Purpose,
    expression: Expression,
    *,
    dice_seen_by: Audience | None = None,
    sum_seen_by: Audience | None = None,
    origins: Mapping[str, int | None] | None = None,
    by_term: bool = True,
) -> int:
    """The total. An expression without dice records nothing.

    `origins` has the move that last changed each counter. Without `by_term`, a plain sum stores
    no terms even where like dice are both added and taken off.
    """
    tree, terms = expression.tree, expression.terms
    if not terms:
        return value_of(tree, iter(()))
    sides = [term.sides for term in terms for _ in range(term.number)]
    steps = tree.steps if isinstance(tree, Chain) and tree.is_sum else (("+", tree),)
    signed = [(-1 if sign == "-" else 1, part) for sign, part in steps]
    spelt = tuple(map(str, terms))

    def modifier(sign: int, number: Number) -> Modifier:
        name = number.counter
        entry = (origins or {}).get(name or "")
        return Modifier(amount=sign * number.value, reason=COUNTER, entry=entry, label=name)

    if all(isinstance(p, Number) or (isinstance(p, Term) and p.plain) for _, p in signed):
        signs = [s for s, part in signed if isinstance(part, Term) for _ in range(part.number)]
        mixed = by_term and len(set(zip(sides, signs, strict=True))) > len(set(sides))
        faces = decision.roll(purpose, sides, dice_seen_by, spelt if mixed else None)
        numbers = [(sign, part) for sign, part in signed if isinstance(part, Number)]
        bonus = sum(sign * each.value for sign, each in numbers if not each.counter)
        modifiers = [modifier(sign, each) for sign, each in numbers if each.counter]
        modifiers.append(Modifier(amount=bonus, reason="dice.bonus"))
        reckoned = reckon(purpose, sides, faces, modifiers, signs=signs)
    else:
        plain = all(term.plain for term in terms) and len(terms) == 1
        faces = decision.roll(purpose, sides, dice_seen_by, None if plain else spelt)
        thrown = thrown_terms(spelt, faces)
        values = [each.value for each in thrown]
        counters = (each for each in leaves(tree) if isinstance(each, Number) and each.counter)
        reckoned = Reckoned(
            rule=purpose.rule,
            who=purpose.who,
            against=purpose.against,
            sides=tuple(each.term.sides for each in thrown for _ in each.dice),
            faces=faces,
            terms=spelt,
            modifiers=tuple(modifier(1, each) for each in dict.fromkeys(counters)),
            expression=expression.text,
            working=working(tree, iter(values)) if isinstance(tree, Chain) else None,
            total=value_of(tree, iter(values)),
        )
    decision.record(reckoned, dice_seen_by if sum_seen_by is None else sum_seen_by)
    return reckoned.total
