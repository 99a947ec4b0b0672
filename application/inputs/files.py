"""The files that a recording command names."""

from hashlib import sha256
from pathlib import Path

from campaign_ledger.application.inputs.text_files import read_bytes, read_text
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import Message
from campaign_ledger.wording.pictures import picture_type

LARGEST_PORTRAIT = 2 * 2**20


class Files:
    """They are found beside the script that names them, or else in the current folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.pictures: list[bytes] = []
        """To be stored with the move."""
        self.warnings: list[Message] = []
        """To be shown with the move."""
        self.places: list[str] = []
        """Where in a file each of several moves comes from."""

    def path(self, name: str) -> Path:
        return self.folder / name

    def text(self, name: str, encoding: str | None = None) -> str:
        return read_text(self.path(name), encoding)

    def portrait(self, name: str | None) -> str | None:
        """How an event names it: a link as it is, and a file by its hash."""
        if name is None or "://" in name:
            return name
        picture = read_bytes(self.path(name), LARGEST_PORTRAIT)
        if picture_type(picture) is None:
            raise BadInput("{file} is not a PNG, JPEG, GIF or WebP picture.", file=name)
        self.pictures.append(picture)
        return f"sha256:{sha256(picture).hexdigest()}"
