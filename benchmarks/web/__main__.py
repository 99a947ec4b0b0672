"""The web's part of the benchmarks alone."""

import sys

from benchmarks.__main__ import main

sys.exit(main(["--only", "web", "crowd", *sys.argv[1:]]))
