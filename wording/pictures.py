"""The kinds of picture that a page can show."""


def picture_type(picture: bytes) -> str | None:
    """Its media type. SVG is left out, as it can hold scripts."""
    if picture.startswith(b"RIFF") and picture[8:12] == b"WEBP":
        return "image/webp"
    marks = {b"\x89PNG\r\n\x1a\n": "image/png", b"\xff\xd8\xff": "image/jpeg", b"GIF8": "image/gif"}
    return next((kind for mark, kind in marks.items() if picture.startswith(mark)), None)
