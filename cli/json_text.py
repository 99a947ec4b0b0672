"""What `--json` prints."""

import json
import re
from collections.abc import Iterator
from functools import partial

# Controls that JSON would leave bare must not reach a terminal.
_CONTROLS = "[\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
_IN_MEMORY = 2**24


def json_text(data: object) -> Iterator[str]:
    """In pieces. The first comes when all is known, so an error never leaves half a value."""
    if not isinstance(data, Iterator):
        yield _json(data) + "\n"
        return
    from tempfile import SpooledTemporaryFile

    with SpooledTemporaryFile(
        _IN_MEMORY, "w+", encoding="utf-8", errors="surrogatepass", newline=""
    ) as spool:
        spool.write("[")
        for index, item in enumerate(data):
            spool.write(", " * bool(index) + _json(item))
        spool.write("]\n")
        spool.seek(0)
        yield from iter(partial(spool.read, 2**16), "")


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return re.sub(_CONTROLS, lambda found: f"\\u{ord(found[0]):04x}", text)
