"""Random expressions, and their totals for given faces."""

from campaign_ledger.domain.dice.expressions import value_of
from campaign_ledger.domain.dice.notation import read_expression


def thrown(text, face):
    """`face` gives each die's face from its sides."""
    expression = read_expression(text)
    terms = [
        term.throw(lambda term, size: [face(term.sides) for _ in range(size)])
        for term in expression.terms
    ]
    return value_of(expression.tree, (each.value for each in terms)), terms


def arithmetic(random, term, depth=2):
    """As this product and as Python write it. `term` gives a pair of the same kind."""
    ours, theirs = term()
    for _ in range(random.randint(0, depth)):
        sign = random.choice("+-*/")
        if sign == "/":
            other = (random.choice(["2", "3", "-2", "1d3"]),) * 2
        elif random.random() < 0.3:
            other = (str(random.randint(-3, 9)),) * 2
        else:
            other = [f"({each})" for each in arithmetic(random, term, depth - 1)]
        ours, theirs = f"{ours} {sign} {other[0]}", f"{theirs}{sign.replace('/', '//')}{other[1]}"
    return ours, theirs
