"""Which of the states saved along a history are kept."""


def worth_keeping(seq: int, size: int, every: int) -> bool:
    """The gaps double going back: few are kept, and a near correction still replays little."""
    step = seq // every
    return size // every - step <= 2 * (step & -step)
