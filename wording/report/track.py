"""A value over time, as the page's script reads it."""


class Track(list[tuple[int, object]]):
    """Steps, each with the value from then on."""

    def set(self, step: int, value: object) -> None:
        if not self or self[-1][1] != value:
            self.append((step, value))
