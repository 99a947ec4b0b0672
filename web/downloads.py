"""The names of files to download."""

import re
from urllib.parse import quote

_LONGEST_NAME = 60


def saved_as(*words: object, suffix: str) -> dict[str, str]:
    """The header. Of users' text only letters and digits are kept, so every system can save it."""
    stem = "-".join(re.findall(r"[^\W_]+", " ".join(map(str, words))))
    name = quote(f"{stem[-_LONGEST_NAME:].strip('-')}.{suffix}")
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
