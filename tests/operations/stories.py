"""A story that stops half-way, at a source that does not answer until the test lets it."""

import uuid
from threading import Event

from tests.programs import wait_for
from tests.texts import DRAFT, REPORT_URL

MINUTES = """<html lang="en"><head><title>Council minutes</title></head><body><article><h1>Council minutes</h1>
<p>The council hired 12 new librarians in 2024. The meeting closed after a vote of thanks to the staff.</p>
</article></body></html>"""
VERDICTS = ["likely_true", "contradicted", "unverified", "likely_true"]
REASON = "The treasurer stands by the figure."


def verdicts_of(result):
    return [claim["verdict"] for claim in result["claims"]]


class HeldStory:
    def __init__(self, person, web):
        self.gate, url = Event(), f"http://council.example/{uuid.uuid4().hex}"
        web.routes[url] = self._once_released
        self.path = person.start_story(f"{DRAFT}\nThe council [hired 12 new librarians in 2024]({url}).\n")
        wait_for(lambda: web.hits[url], "the fetch that is held")
        wait_for(lambda: verdicts_of(person.api("GET", self.path))[:2] == VERDICTS[:2], "the first verdicts")
        roof = person.claims(self.path)[1]
        person.api("PUT", f"{self.path}/claims/{roof['id']}/resolution", kind="kept", reason=REASON)
        assert person.api("GET", self.path)["state"] == "checking"

    def release(self):
        self.gate.set()

    def assert_ends_whole(self, person, desk):
        """With the verdicts of an undisturbed run, nothing recorded twice, and the decision still there."""
        self.release()
        result = person.finished(self.path)
        assert verdicts_of(result) == VERDICTS
        assert [source["url"] for source in result["claims"][1]["sources"]] == [REPORT_URL]
        snapshots = desk.query(
            "SELECT count(snapshot.id) FROM verification_source source "
            "LEFT JOIN verification_snapshot snapshot ON snapshot.source_id = source.id "
            f"WHERE source.story_id = {result['id']} GROUP BY source.id ORDER BY source.id"
        )
        assert snapshots == [(1,), (0,), (1,)]
        assert person.claims(self.path)[1]["resolution"]["reason"] == REASON
        history = person.api("GET", f"{self.path}/history")["items"]
        assert [event["description"].split()[0] for event in history] == ["decided", "started"]

    def _once_released(self, request):
        self.gate.wait(120)
        return MINUTES
