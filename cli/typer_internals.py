"""Typer's private parts, which lazy commands and translated help and errors need."""

from typer._click.core import Command, Context, Parameter
from typer._click.exceptions import (
    BadOptionUsage,
    BadParameter,
    MissingParameter,
    NoSuchOption,
    UsageError,
)
from typer._click.formatting import HelpFormatter
from typer._click.parser import _OptionParser as OptionParser

__all__ = [
    "BadOptionUsage",
    "BadParameter",
    "Command",
    "Context",
    "HelpFormatter",
    "MissingParameter",
    "NoSuchOption",
    "OptionParser",
    "Parameter",
    "UsageError",
]
