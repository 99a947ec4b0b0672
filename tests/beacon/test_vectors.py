"""Real rounds of quicknet, signatures that must fail, and worked draws."""

import json
import os

import pytest

from campaign_ledger.application.beacon_words import read_seen, read_signature, read_wait
from campaign_ledger.application.relays import relays_for
from campaign_ledger.domain.beacon.chain_info import ChainInfo, read_chain
from campaign_ledger.domain.beacon.signatures import signs
from campaign_ledger.domain.engine.chain import QUICKNET
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.proofs.seeds import draw_salt, faces_of, key_of, salt_of, seed_of
from tests.beacon import kit
from tests.trust.forging import VECTORS as TRUST

INFO = kit.TEST_CHAIN["info"]


def test_the_built_in_chain_is_the_one_that_quicknets_hash_covers():
    fields = {key: kit.QUICKNET[key] for key in ("hash", "public_key", "genesis", "period")}
    info = ChainInfo(**fields, group=kit.QUICKNET["group_hash"], name="quicknet")
    assert info.chain() == QUICKNET


def test_real_rounds_pass_and_so_do_the_test_chains():
    assert [signs(QUICKNET.public_key, *each) for each in kit.ROUNDS.items()] == [True] * 13
    for each in kit.TEST_CHAIN["rounds"]:
        assert signs(INFO["public_key"], each["round"], each["signature"])
        assert kit.signed_on_test_chain(each["round"]) == each["signature"]
        assert not signs(QUICKNET.public_key, each["round"], each["signature"])


@pytest.mark.parametrize("case", kit.MUST_FAIL.values(), ids=kit.MUST_FAIL)
def test_a_false_signature_fails(case):
    assert not signs(case.get("public_key", QUICKNET.public_key), case["round"], case["signature"])


@pytest.mark.parametrize("spell", [str.upper, " {}".format, "0x{}".format])
def test_a_stored_signature_has_one_spelling(spell):
    assert not signs(QUICKNET.public_key, 1000, spell(kit.ROUNDS[1000]))


@pytest.mark.parametrize("worked", kit.VECTORS["draws"])
def test_worked_draws(worked):
    words, slot = worked["table_salt"] and TRUST["dice"]["words"], worked["slot"]
    master, root = (bytes.fromhex(TRUST["table"][key]) for key in ("master", "root"))
    seed, signature = seed_of(master, slot), worked["signature"]
    assert draw_salt(salt_of(words), signature).hex() == worked["draw_salt"]
    assert key_of(seed, root, words, slot, signature).hex() == worked["key"]
    assert list(faces_of(seed, root, words, slot, worked["sides"], signature)) == worked["faces"]


def test_the_round_that_is_called_is_the_first_due_from_then():
    assert QUICKNET.due(1000) == 1692806364
    times = (0, 1692806361.5, 1692806364, 1692806364.1)
    assert list(map(QUICKNET.first_due_from, times)) == [1, 1000, 1000, 1001]


def test_a_chain_is_read_from_either_version_of_the_api():
    second = {key: INFO[key] for key in ("public_key", "period", "genesis_time")}
    second |= {"chain_hash": INFO["hash"], "genesis_seed": INFO["groupHash"]}
    second |= {"scheme": INFO["schemeID"], "beacon_id": "test"}
    assert read_chain(json.dumps(second)) == read_chain(json.dumps(INFO))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (json.dumps(INFO | {"hash": QUICKNET.hash}), "hash does not fit"),
        (json.dumps(INFO | {"genesis_time": 1800000000}), "hash does not fit"),
        (json.dumps(INFO | {"period": 0}), "hash does not fit"),
        (json.dumps(INFO | {"schemeID": "pedersen-bls-chained"}), "pedersen-bls-chained"),
        *((text, "not a chain's") for text in ("", "[]", "{}", "<html>", "[" * 10_000)),
    ],
    ids=lambda value: value[:12],
)
def test_a_chain_that_is_not_what_it_says_is_refused(text, why):
    with pytest.raises(BadInput, match=why):
        read_chain(text)


def test_what_people_type():
    waits = {"15s": 15, "15": 15, "10 мин.": 600, "1h 30m": 5400, "1,5 часа": 5400, "2 timer": 7200}
    assert {typed: read_wait(typed) for typed in waits} == waits
    signature = kit.ROUNDS[1000]
    page = json.dumps({"round": 1000, "randomness": "a" * 64, "signature": signature}, indent=1)
    for typed in (signature.upper(), f' "{signature}" ', page):
        assert read_signature(typed) == signature
    # 2023-08-23T15:59:24Z is 1692806364. A time without seconds means the end of its minute.
    for typed in ("2023-08-23T15:59:24Z", "23.08.2023 18:59:24 МСК", "2023-08-23 10:29:24-05:30"):
        assert read_seen(typed) == 1692806364
    assert read_seen("2023-08-23 17:59 UTC+2") == 1692806364 - 24 + 59


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        *((read_wait, each) for each in ("0", "-5s", "", "31d", "soon", "5 weeks", "1e3")),
        *((read_seen, each) for each in ("2023-08-23T15:59", "2023-08-23", "18:04Z", "x 1:00 +99")),
        *((read_signature, each) for each in ("", "ab" * 47, "ab" * 49, "zz" * 48)),
    ],
)
def test_what_cannot_be_read_is_refused(read, typed):
    with pytest.raises(BadInput):
        read(typed)


def test_no_test_can_fall_through_to_a_public_relay():
    assert os.environ["CAMPAIGN_RELAY"] == "none"
    assert relays_for(QUICKNET) == []


def test_which_relays_would_be_asked(monkeypatch):
    """This only lists them."""
    monkeypatch.setenv("CAMPAIGN_RELAY", f"http://127.0.0.1:1/, http://127.0.0.1:2/{QUICKNET.hash}")
    assert relays_for(QUICKNET) == ["http://127.0.0.1:1", "http://127.0.0.1:2"]
    assert relays_for(QUICKNET, ["127.0.0.1:3"]) == ["https://127.0.0.1:3"]
    monkeypatch.delenv("CAMPAIGN_RELAY")
    hosts = ["api.drand.sh", "api2.drand.sh", "api3.drand.sh", "drand.cloudflare.com"]
    assert relays_for(QUICKNET) == [f"https://{each}" for each in hosts]
    assert relays_for(read_chain(json.dumps(INFO)).chain()) == []
    for bad in ("file:///chain.json", "http://", "http://gm:word@127.0.0.1", "http://127.0.0.1:x"):
        with pytest.raises(BadInput):
            relays_for(QUICKNET, [bad])
