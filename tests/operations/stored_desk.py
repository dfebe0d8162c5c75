"""Builds a small desk with every kind of row, and stores its backup for all later releases to be tested on.

    python -m tests.operations.stored_desk

Run it once for each release, and never again for one that is out. The desk's keys are made for the occasion.
"""

import json
import tomllib
import zipfile
from pathlib import Path

from tests.language_models import ROUTE, says
from tests.operations.desks import LIGHT
from tests.operations.people import Person
from tests.programs import Desk, wait_for
from tests.servers import Server, json_reply
from tests.texts import DRAFT, REPORT, REPORT_URL

STORED = Path(__file__).parent / "stored"
PROJECT = Path(__file__).parents[2] / "pyproject.toml"
THIS_RELEASE = STORED / f"{tomllib.loads(PROJECT.read_text())['project']['version']}.zip"
LIBRARY_FACT = "The mobile library visits 14 villages every week."
FIRST_VERSION = f"{DRAFT}\n{LIBRARY_FACT}\n\nThe reading room seats 80 people.\n"
ACCUSATIONS = f"""\
Gerald Thwaite stole $40,000 from the library in 2023.

Tom Reed forged 12 receipts in 2023.

[Work on the roof was completed before the winter storms]({REPORT_URL}).
"""
INFORMANT = "Morgan Whistle"
# Django's permissions are unused, a worker's heartbeat is gone when it stops, and a receipt after a day.
MAY_BE_EMPTY = {"user_groups", "user_user_permissions", "heartbeat", "receipt"}


def desk_settings(sites):
    sites.routes["/search"] = sites.routes[f"{sites.url}/search"] = json_reply({"results": []})
    return {"FACTCHECK_PROXY": sites.url, "FACTCHECK_SEARXNG_URL": sites.url, **LIGHT}


def fill(ada):
    """Returns the story, which is published, corrected and signed off."""
    ada.api("POST", "/library/documents", files={"file": ("vans.txt", LIBRARY_FACT)})
    ada.finished(story := ada.start_story(FIRST_VERSION))
    lent, roof, survey, _, seats = (f"{story}/claims/{claim['id']}" for claim in ada.claims(story))
    said = {"who": INFORMANT, "when": "2025-03-03", "said": "The reading room seats 80 people."}
    call = ada.api("POST", f"{story}/sources/call-note", claim_id=ada.api("GET", seats)["id"], **said)
    ada.api("PATCH", f"{story}/sources/{call['id']}", alias="A member of staff")
    ada.api("POST", f"{survey}/search", queries=["readers who come by bus"])
    ada.finished(story)
    ada.api("PUT", f"{seats}/grant", reason="They count the chairs.")
    report = ada.api("GET", lent)["matches"][0]["source_id"]
    ada.api("PUT", f"{lent}/sources/{report}/override", stance="nuance", reason="It counts renewals too.")
    ada.api("POST", f"{roof}/messages", kind="query", text="Where is $7 million from?")
    ada.api("POST", f"{roof}/messages", kind="answer", text="From the first estimate — “naïve”, it seems.")
    _publish(ada, story)

    fix = ada.api("POST", f"{roof}/messages", kind="fix", text="The new roof cost $4 million.")
    ada.api("PATCH", f"{roof}/messages/{fix['id']}", outcome="accepted")
    ada.api("POST", f"{story}/send-back", comment="The roof's cost is wrong.")
    ada.api("POST", f"{story}/versions", text=FIRST_VERSION.replace("$7 million", "$4 million"))
    ada.finished(story)
    _publish(ada, story, note="The roof cost $4 million, not $7 million.")
    ada.submit("/sign-in/", username="nobody", password="wrong")
    return story


def fill_with_calls(ada):
    """Returns the addresses of a story that is under way: with calls, replies and a legal read."""
    ada.finished(story := ada.start_story(ACCUSATIONS))
    theft, forgery, roof = (claim["id"] for claim in ada.claims(story))
    ada.api("POST", f"{story}/assignments", to="ada", first_claim_id=theft, last_claim_id=forgery)
    key = ada.api("GET", f"{story}/call-sheet")["people"][0]["key"]
    contact = f"{story}/call-sheet/{key}"
    ada.api("PATCH", contact, details="555 0100")
    ada.api("PUT", f"{contact}/points", points=[{"claim_id": theft, "wording": "Did you take it?"}])
    ada.api("POST", f"{contact}/calls", points=[{"claim_id": theft, "tick": "confirmed"}])
    ada.finished(story)
    times = {"put_at": "2025-03-03T09:00Z", "deadline": "2025-03-04T09:00Z"}
    ada.api("POST", f"{story}/replies", contact_key=key, claim_ids=[theft], put="Did you?", outcome="declined", **times)
    ada.api("PUT", f"{story}/claims/{forgery}/waiver", reason="He has died.")
    ada.api("POST", f"{story}/claims/{roof}/flag", name="Roofers Ltd")
    ada.api("POST", f"{story}/claims/{roof}/notes", text="Ring after five.")
    ada.api("PATCH", f"{story}/names", ticked=[ada.api("GET", f"{story}/names")["names"][0]["mark"]])
    ada.api("POST", f"{story}/legal-read", reader="lee", question="Is it safe to name him?")
    parts = ("claims", "assignments", "call-sheet", "right-of-reply", "legal-read", "names", f"claims/{roof}/notes")
    return [f"{story}/{part}" for part in parts]


def addresses_of(story):
    parts = ("", "/claims", "/sources", "/versions", "/history", "/reports", "/settings")
    return ["/library/documents", *(story + part for part in parts)]


def account_of(ada, story, addresses):
    """What the desk says, for a restored one to be compared with."""
    return {
        "token": ada.token,
        "story": story,
        "key": ada.get("/reports/key.txt").text.strip(),
        "fingerprint": ada.api("GET", f"{story}/sign-off")["fingerprint"],
        "replies": {path: ada.api("GET", path) for path in addresses},
    }


def _publish(ada, story, note=""):
    for claim in ada.claims(story):
        if not claim["resolution"]:
            ada.api("PUT", f"{story}/claims/{claim['id']}/resolution", kind="kept", reason="Checked by telephone.")
    fingerprint = ada.api("GET", f"{story}/sign-off")["fingerprint"]
    number = ada.api("POST", f"{story}/sign-off", fingerprint=fingerprint)["number"]
    ada.api("POST", f"{story}/reports/{number}/publish", note=note)


def _empty_tables(backup):
    with zipfile.ZipFile(backup) as archive:
        empty = [entry.filename for entry in archive.infolist() if not entry.file_size]
    return {Path(name).stem.removeprefix("verification_") for name in empty}


def main():
    STORED.mkdir(exist_ok=True)
    backup = THIS_RELEASE
    assert not backup.exists(), f"{backup} exists. Raise the version, or delete it if that release is not out."
    with (
        Server({REPORT_URL: REPORT, ROUTE: says("unsettled")}) as sites,
        Desk(FACTCHECK_LLM_URL=f"{sites.url}/v1", **desk_settings(sites)) as desk,
    ):
        ada = Person.first_at(desk)
        story = fill(ada)
        ada.api("POST", "/statements", text="The library opened in 1931.", speaker="The mayor")
        desk.run("user", "add", "lee", "--role", "editor", "--email", "lee@news.example")
        account = account_of(ada, story, [*addresses_of(story), *fill_with_calls(ada)])
        for event in account["replies"][f"{story}/history"]["items"]:
            del event["description"]  # worded when it is shown, so a later release may word it otherwise
        # A fetch that is still under way, so that there is a job.
        sites.routes["http://slow.example/"] = lambda request: sites.stopped.wait() and ""
        tip = ada.api("POST", "/stories/2/sources/call-note", who=INFORMANT, when="2025-03-04", said="It did.")
        ada.api("PATCH", f"/stories/2/sources/{tip['id']}", alias="A neighbour")
        ada.api("DELETE", f"/stories/2/sources/{tip['id']}")
        ada.api("POST", "/stories/2/sources", url="http://slow.example/")
        wait_for(lambda: sites.hits["http://slow.example/"], "the fetch")
        desk.run("backup", backup)
    assert _empty_tables(backup) <= MAY_BE_EMPTY, f"Give these a row too: {_empty_tables(backup) - MAY_BE_EMPTY}"
    backup.chmod(0o644)
    backup.with_suffix(".json").write_text(json.dumps(account, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
