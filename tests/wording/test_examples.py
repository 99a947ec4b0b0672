"""An example in another language is still the same command."""

import re
from runpy import run_path

import pytest

from campaign_ledger.wording.examples import local_example
from campaign_ledger.wording.language import speaking
from tests.kit import ROOT


@pytest.mark.parametrize("language", ["ru", "da"])
def test_commands_and_options_stay_as_they_are(language):
    for name, leaf in run_path(str(ROOT / "tools" / "reference.py"))["commands"]():
        for example in leaf.declared.examples:
            with speaking(language):
                local = local_example(example)
            assert local.startswith(name)
            assert re.findall(r"--[\w-]+", local) == re.findall(r"--[\w-]+", example)
