import pytest
from django.core.exceptions import PermissionDenied

from tests.desk import checked_story, finish_work
from tests.servers import Reply, json_reply
from verification.errors import BadInput, Conflict
from verification.services.web_searches import search_claim, search_story

FOUND_URL = "http://transport.gov.example/survey"


@pytest.fixture
def searxng(web, monkeypatch):
    web.routes[FOUND_URL] = "<p>A survey found that 61 percent of readers come by bus.</p>"
    web.routes["http://search.example/search"] = json_reply({"results": [{"url": FOUND_URL, "title": "Survey"}]})
    monkeypatch.setenv("FACTCHECK_SEARXNG_URL", "http://search.example")
    return web


def queries_sent(web):
    return sum(count for url, count in web.hits.items() if "search.example" in url)


def test_nothing_is_sent_until_someone_asks(searxng, story, checker):
    assert queries_sent(searxng) == 0
    assert search_story(checker, story) == 1
    finish_work()
    claim = story.claims.all()[2]
    assert 3 <= claim.searches.count() <= 5
    assert queries_sent(searxng) >= 3
    assert claim.matches.get(source__url=FOUND_URL).finding.stance == "confirm"
    assert searxng.hits[FOUND_URL] == 1


def test_a_providers_failure_is_logged_with_its_query(searxng, story, checker):
    searxng.routes["http://search.example/search"] = Reply("No", status=403)
    search_claim(checker, story.claims.all()[2], ["library bus survey"])
    finish_work()
    search = story.claims.all()[2].searches.get()
    assert (search.query, search.results) == ("library bus survey", None)
    assert "SearXNG" in search.problem


def test_only_a_checker_may_disclose_the_draft(story, writer):
    with pytest.raises(PermissionDenied):
        search_claim(writer, story.claims.first())


@pytest.mark.parametrize("queries", [[" "], ["x" * 301], [f"query {n}" for n in range(11)]])
def test_queries_have_limits(story, checker, queries):
    with pytest.raises(BadInput):
        search_claim(checker, story.claims.first(), queries)


def test_a_claim_too_long_to_search_for_does_not_stop_the_others(searxng, checker):
    story = checked_story(checker, f"In 2024 the port lost {'many big jobs ' * 200}to rivals.\n\nThe roof cost $7.")
    assert search_story(checker, story) == 1


def test_a_story_search_tries_again_where_every_provider_failed(searxng, story, checker):
    searxng.routes["http://search.example/search"] = Reply("No", status=403)
    assert [search_story(checker, story), search_story(checker, story)] == [1, 0]
    finish_work()
    assert search_story(checker, story) == 1


def test_with_no_provider_a_search_is_refused(story, checker):
    with pytest.raises(Conflict, match="No search provider"):
        search_story(checker, story)
