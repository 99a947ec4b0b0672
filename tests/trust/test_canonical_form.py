"""The quick test of an entry's form lets nothing through that is outside the format's subset."""

from itertools import product

import orjson
import pytest
import rfc8785

from campaign_ledger.domain.engine.canonical import is_canonical
from campaign_ledger.domain.errors import BadInput

TEXTS = ["".join(each) for size in range(4) for each in product('aЖ":\\', repeat=size)]


def test_a_key_must_be_ascii_whatever_stands_around_it():
    for key, value in product(TEXTS, ["", "Ж", ":", 'Ж":', "Ж\\", ["Ж", ":Ж"]]):
        fields = {"event": {key: value}, "seq": 1}
        data = rfc8785.dumps(fields)
        if key.isascii():
            assert is_canonical(fields, data)
            assert not is_canonical(fields, data + b" ")
        else:
            with pytest.raises(BadInput):
                is_canonical(fields, data)


@pytest.mark.parametrize("number", [1.0, -0.5, 1e100, [1, 2.5], [[3.0]]])
@pytest.mark.parametrize("text", ["Anna", "Глеб"])
def test_a_number_must_be_whole(number, text):
    fields = {"number": number, "text": text}
    with pytest.raises(BadInput):
        is_canonical(fields, orjson.dumps(fields))
