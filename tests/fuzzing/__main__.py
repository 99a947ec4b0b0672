"""python -m tests.fuzzing [MINUTES [READER...]]: random input, ten minutes for each reader."""

import contextlib
import faulthandler
import sys
import tempfile
import time

from hypothesis import HealthCheck, given, settings

from tests.fuzzing.targets import TARGETS

HANG = 30


def fuzz(name, seconds):
    inputs, read = TARGETS[name]()
    count, end = 0, time.monotonic() + seconds

    @settings(max_examples=300, deadline=None, database=None, suppress_health_check=HealthCheck)
    @given(inputs)
    def one_round(data):
        nonlocal count
        count += 1
        faulthandler.dump_traceback_later(HANG, exit=True, file=sys.__stderr__)
        read(data)
        faulthandler.cancel_dump_traceback_later()

    while time.monotonic() < end:
        one_round()
    print(f"{name}: {count} inputs, no traceback and no hang", flush=True)


for each in sys.argv[2:] or TARGETS:
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with folder, contextlib.chdir(folder.name):
        fuzz(each, 60 * float(sys.argv[1]) if sys.argv[1:] else 600)
