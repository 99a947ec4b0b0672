"""A path as a user gives it."""

from os import PathLike
from os.path import expanduser
from pathlib import Path


def user_path(given: str | PathLike[str]) -> Path:
    """`~` is the home folder, also where no shell has expanded it. `~old.db` is just a name."""
    path = Path(given)
    return Path(expanduser("~"), *path.parts[1:]) if path.parts[:1] == ("~",) else path
