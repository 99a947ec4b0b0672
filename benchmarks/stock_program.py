"""The stock event-sourced program. It runs in an environment of its own.

python stock_program.py save FILE      takes events from standard input, a JSON object a line
python stock_program.py load FILE      prints how many it loaded, and the CPU seconds that took
"""

import json
import sys
import time
from collections import Counter
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

_ID = UUID(int=1)


class Campaign(Aggregate):
    def __init__(self) -> None:
        self.seen: Counter[object] = Counter()

    @staticmethod
    def create_id() -> UUID:
        return _ID

    @event("Recorded")
    def record(self, fields: dict[str, object]) -> None:
        self.seen[fields["type"]] += 1


def main(action: str, file: str) -> None:
    application = Application[UUID](
        env={
            "PERSISTENCE_MODULE": "eventsourcing_sqlalchemy",
            "SQLALCHEMY_URL": f"sqlite:///{file}",
        }
    )
    if action == "save":
        campaign = Campaign()
        for number, line in enumerate(sys.stdin.buffer, 1):
            campaign.record(json.loads(line))
            if number % 5000 == 0:
                application.save(campaign)
        application.save(campaign)
    else:
        start = time.process_time()
        campaign = application.repository.get(_ID)
        print(campaign.seen.total(), time.process_time() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
