"""Two ways to drive the web: requests in this process, and a real server with real browsers."""

import json
import re
import subprocess
import sys
from contextlib import closing

from fastapi.testclient import TestClient

from campaign_ledger.application.club import Club
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.web.app import create_app
from campaign_ledger.web.settings import Settings

ORIGIN, HOST_TOKEN = "http://127.0.0.1", "the-hosts-token"


def invited(whom, location="campaign.db"):
    """The campaign's id, and a new invitation's guest."""
    with closing(Club(location)) as club:
        desk = club.desk(club.campaigns()[0].id)
        return desk.id, desk.invite(whom)


def client_of(location="campaign.db", **settings):
    app = create_app(Settings(location, HOST_TOKEN, **settings), parse_request)
    return TestClient(app, ORIGIN, client=("127.0.0.1", 50_000))


class Guest:
    """One seat's pages and forms, with no browser."""

    def __init__(self, client, whom, location="campaign.db"):
        self.client, (self.campaign, guest) = client, invited(whom, location)
        self.token, self.base = guest.token, f"/c/{self.campaign}/{guest.tag}"
        first = client.get(f"/c/{self.campaign}/join/{self.token}")
        self.csrf = re.search('data-csrf="(.*?)"', first.text)[1]

    def get(self, path="", status=200, **query):
        answer = self.client.get(
            f"{self.base}/{path}", params=query or None, headers={"Accept": "text/html"}
        )
        assert status in (None, answer.status_code), answer.text
        return answer

    def post(self, path, fields=None, status=200, files=None):
        headers = {"Origin": ORIGIN, "X-CSRF-Token": self.csrf}
        answer = self.client.post(f"{self.base}/{path}", data=fields, files=files, headers=headers)
        assert status in (None, answer.status_code), answer.text
        return answer.json()


class Server:
    """`campaign serve` as a process of its own, on the loopback address."""

    def __init__(self, *options, location="campaign.db", port=0):
        self._options, self.location, self.port = options, location, port
        self.start()

    def start(self):
        """On the port that it had before, if any."""
        command = [sys.executable, "-m", "campaign_ledger.cli", "serve", "--no-open", "--json"]
        command += ["--ledger", self.location, "--port", str(self.port), *self._options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE)
        self.gm_link = json.loads(self.process.stdout.readline())["gm_link"]
        self.port = int(re.search(r":(\d+)/", self.gm_link)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def link(self, whom):
        campaign, guest = invited(whom, self.location)
        return f"{self.url}/c/{campaign}/join/{guest.token}"


def assert_accessible(tab):
    """axe finds nothing, and nothing sticks out of the window."""
    from axe_playwright_python.sync_playwright import Axe

    found = Axe().run(tab).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], tab.url
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth"), tab.url
