from types import SimpleNamespace

import pytest
from django.urls import reverse

from tests.desk import DRAFT, REPORT_URL, checked_story, finish_work
from tests.fetch.stubs import StubNetwork
from tests.servers import Reply, Server, redirect
from verification.errors import Conflict
from verification.services import archiving, source_contents, source_details, sources
from verification.services.tokens import make_token
from verification.services.work import archiving as job

COPY = f"/web/20990102030405/{REPORT_URL}"


@pytest.fixture
def archive(monkeypatch, tmp_path):
    with Server({f"/save/{REPORT_URL}": redirect(COPY), COPY: "The page"}) as server:
        network = StubNetwork(server)
        network.certify(tmp_path, "web.archive.org")
        monkeypatch.setattr(job, "toolkit", lambda: SimpleNamespace(fetcher=network.fetcher()))
        yield server


def test_the_address_is_recorded_and_outlasts_a_later_failure(story, checker, client, archive):
    source, address = story.sources.get(url=REPORT_URL), f"https://web.archive.org{COPY}"
    page, rest = reverse("source", args=[story.pk, source.pk]), f"/api/v1/stories/{story.pk}/sources/{source.pk}"
    client.force_login(checker)
    client.post(page, {"action": "save_page"})
    assert "is saving the page" in client.get(page).text
    finish_work()
    assert f'href="{address}"' in client.get(page).text
    assert address in client.get(reverse("history", args=[story.pk])).text

    archive.routes[f"/save/{REPORT_URL}"] = Reply(status=429)
    headers = {"Authorization": f"Bearer {make_token(checker, 'test')}"}
    assert client.post(f"{rest}/archive", headers=headers).status_code == 204
    finish_work()
    reply = client.get(rest, headers=headers).json()
    assert (reply["archive_url"], "did not save" in reply["archive_problem"]) == (address, True)


def test_no_confidential_or_private_address_is_disclosed(story, checker, client, archive):
    source, in_another_story = (each.sources.get(url=REPORT_URL) for each in (story, checked_story(checker, DRAFT)))
    private = sources.add_link(checker, story, "http://wiki.newsroom.internal/memo")
    archiving.ask_to_save(checker, source)
    source_details.set_alias(checker, in_another_story, "A clerk")
    finish_work()

    client.force_login(checker)
    for each in (source, in_another_story, private):
        with pytest.raises(Conflict, match="never given"):
            archiving.ask_to_save(checker, each)
        with pytest.raises(Conflict, match="never given"):
            source_contents.fetch_again(checker, each, archived=True)
        assert "Wayback Machine</button>" not in client.get(reverse("source", args=[each.story_id, each.pk])).text
    assert archive.requests == []
