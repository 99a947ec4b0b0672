"""The options that describe an attack, which `attack`, `declare` and `odds` share."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Annotated, Any, TypedDict, TypeVar

from typer import Option

from campaign_ledger.domain.engine.descriptions import listed
from campaign_ledger.domain.three_by_three.words import SPECIALS
from campaign_ledger.wording.language import N_

T = TypeVar("T")


class How(TypedDict):
    weapon: str | None
    specials: tuple[str, ...]
    mod: int | None
    burst: bool
    unaware: bool
    may_dodge: bool
    dodge_mod: int
    bullet_mod: int


def _how(
    weapon: Annotated[
        str | None, Option("--with", metavar="WEAPON", help=N_("The weapon. Otherwise fists."))
    ] = None,
    specials: Annotated[
        list[str] | None,
        Option(
            "--special",
            metavar="WHAT",
            autocompletion=lambda: list(SPECIALS.ids),
            help=N_(
                "What makes a melee attack roll to hit: crowd, footing, poor-sight, feint, "
                "multi-attack, power, called-shot or defensive. Once for each."
            ),
        ),
    ] = None,
    mod: Annotated[
        int | None, Option("--mod", metavar="N", help=N_("The GM's modifier to hit."))
    ] = None,
    burst: Annotated[
        bool, Option("--burst", help=N_("A burst from a ranged weapon, aimed by strength."))
    ] = False,
    unaware: Annotated[
        bool, Option("--unaware", help=N_("The target does not see it coming, and cannot dodge."))
    ] = False,
    may_dodge: Annotated[
        bool, Option("--may-dodge", help=N_("Let the target dodge a shot or a throw."))
    ] = False,
    dodge_mod: Annotated[
        int, Option("--dodge-mod", metavar="N", help=N_("The GM's modifier to the dodge."))
    ] = 0,
    bullet_mod: Annotated[
        int, Option("--bullet-mod", metavar="N", help=N_("The GM's modifier to the soak roll."))
    ] = 0,
) -> How:
    return How(
        weapon=weapon,
        specials=listed(specials or ()),
        mod=mod,
        burst=burst,
        unaware=unaware,
        may_dodge=may_dodge,
        dodge_mod=dodge_mod,
        bullet_mod=bullet_mod,
    )


def with_attack_options(command: Callable[..., T]) -> Callable[..., T]:
    """Put the options in the place of a command's parameter `how`, and hand them to it there."""
    options = signature(_how).parameters

    @wraps(command)
    def run(**values: Any) -> T:
        how = _how(**{name: values.pop(name) for name in options})
        return command(how=how, **values)

    own = [each for each in signature(command).parameters.values() if each.name != "how"]
    run.__dict__["__signature__"] = signature(command).replace(parameters=[*own, *options.values()])
    return run
