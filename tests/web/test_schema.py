"""schemathesis makes up requests from `/openapi.json`. None may get a server's error."""

import pytest
from hypothesis import given, settings

from tests.kit import play
from tests.web.kit import client_of, invited


@pytest.mark.parametrize("whom", ["gm", "Anna"])
def test_no_request_gets_a_500(ledger, whom):
    import schemathesis

    play("duel join Anna\nduel join Boris\nroll d6")
    id, guest = invited(whom)
    with client_of(burst=10**6) as client:
        schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
        found = [each.ok() for each in schema.get_all_operations()]
        operations = [each for each in found if not each.path.endswith("events")]
        assert len(operations) > 12
        for operation in operations:
            modes = [
                operation.as_strategy(generation_mode=each) for each in schemathesis.GenerationMode
            ]

            @settings(max_examples=12)
            @given(modes[0] | modes[1])
            def send(case):
                case.path_parameters = {**case.path_parameters, "campaign": id}
                sent = case.as_transport_kwargs(base_url=str(client.base_url))
                headers = {**sent["headers"], "Authorization": f"Bearer {guest.token}"}
                answer = client.request(
                    sent["method"],
                    sent["url"],
                    params=sent["params"],
                    json=sent.get("json"),
                    headers={key: str(each).encode() for key, each in headers.items()},
                )
                assert answer.status_code < 500, answer.text

            send()
