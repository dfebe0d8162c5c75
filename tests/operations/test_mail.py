from datetime import UTC, datetime, timedelta

from tests.operations.desks import LIGHT, newsroom
from tests.operations.people import Person
from tests.programs import wait_for


def test_a_worker_mails_a_near_deadline_once(postgres, redis_server, mailbox, settings):
    mail = {"EMAIL_URL": f"smtp://127.0.0.1:{settings.EMAIL_PORT}", "FACTCHECK_MAIL_SECONDS": "1"}
    with newsroom(postgres, redis_server, **mail, **LIGHT) as (desk, *_):
        ada = Person.first_at(desk)
        ada.submit("/people/1/", role="admin", active="on", email="ada@news.example")
        deadline = (datetime.now(UTC) + timedelta(hours=3)).isoformat()
        ada.api("POST", "/stories", text="Zorblatt’s café opened in 1931.", deadline=deadline)

        def mailed():
            return "".join(message.get_content() for message in mailbox)

        wait_for(lambda: "deadline is near" in mailed() and "ready for review" in mailed(), "the mail")
        ada.api("POST", "/stories/1/assignments", to="ada")  # Any sooner, and she has heeded the notice unmailed.
        assert (mailed().count("deadline is near"), "Zorblatt" in "".join(map(str, mailbox))) == (1, False)
        assert sorted(notice["kind"] for notice in ada.api("GET", "/inbox")["items"]) == ["checked", "deadline"]
        assert ada.api("GET", "/stories?q=ZORBLATT's+cafe")["count"] == 1
        assert "assigned to Ada Example" in ada.get("/").text
