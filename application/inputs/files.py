"""The files that a recording command names."""

from pathlib import Path

from campaign_ledger.application.inputs.text_files import read_bytes, read_text
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.storage.paths import user_path
from campaign_ledger.storage.portraits import LARGEST_PORTRAIT, Portrait


class Files:
    """They are found beside the script that names them, or else in the current folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.pictures: list[Portrait] = []
        """To be stored with the move."""
        self.warnings: list[Message] = []
        """To be shown with the move."""
        self.places: list[str] = []
        """Where in a file each of several moves comes from."""

    def path(self, name: str) -> Path:
        return self.folder / user_path(name)

    def data(self, name: str) -> bytes:
        return read_bytes(self.path(name))

    def text(self, name: str, encoding: str | None = None) -> str:
        return read_text(self.path(name), encoding)

    def portrait(self, name: str | None, named_in: str | None = None) -> str | None:
        """How an event names it: a link as it is, and a file by its hash.

        One that is `named_in` a roster or a sheet is found beside that file, on any system.
        """
        if name is None or "://" in name:
            return name
        if named_in:
            name = str(Path(named_in).parent / user_path(name.replace("\\", "/")))
        return self.keep_portrait(read_bytes(self.path(name), LARGEST_PORTRAIT), name)

    def keep_portrait(self, picture: bytes, name: str) -> str:
        portrait = Portrait.cleaned(picture, name)
        self.pictures.append(portrait)
        return f"sha256:{portrait.digest}"


class Upload(Files):
    """One file from a browser. Whatever it names, no file of the server's is opened."""

    def __init__(self, data: bytes) -> None:
        super().__init__(Path())
        self._data = data

    def data(self, name: str) -> bytes:
        return self._data

    def portrait(self, name: str | None, named_in: str | None = None) -> str | None:
        if name is None or "://" in name:
            return name
        self.warnings.append(
            msg("The picture {file} is left out. Add it on the character's page.", file=name)
        )
        return None
