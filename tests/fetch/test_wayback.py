import pytest

from tests.fetch.stubs import PROXY, failure_of
from tests.servers import Reply, json_reply, redirect
from verification.errors import Reason
from verification.fetch.wayback import archived_url, is_plainly_private, save_page

URL = "http://news.example/story?a=1&b=2"


@pytest.fixture
def look_up(server, network, tmp_path):
    network.certify(tmp_path, "web.archive.org")

    def look_up(reply, url=URL):
        server.routes["/cdx/search/cdx"] = reply
        return archived_url(network.fetcher(), url)

    return look_up


def index(*captures):
    """Answers as the CDX server does: oldest first, under a header, and a negative limit counts from the end."""

    def answer(request):
        query = request.query
        status = query["filter"].removeprefix("statuscode:")
        rows = [{"timestamp": at, "original": URL} for at, got in captures if (got, query["url"]) == (status, URL)]
        fields = query["fl"].split(",")
        return json_reply(rows and [fields, *([row[field] for field in fields] for row in rows[int(query["limit"]) :])])

    return answer


def test_the_copy_is_the_latest_good_one_as_it_was_captured(look_up):
    captures = index(("20190102030405", "200"), ("20200102030405", "200"), ("20210102030405", "404"))
    found = look_up(captures, URL.replace("//", "//ann:secret@") + "#part")
    assert found == f"https://web.archive.org/web/20200102030405id_/{URL}"


def test_there_may_be_no_good_copy(look_up):
    assert look_up(index(("20210102030405", "404"))) is None


@pytest.mark.parametrize(
    ("reply", "reason", "retry_after"),
    [
        (Reply(status=429, headers={"Retry-After": "60"}), Reason.HTTP_ERROR, 60),
        ("<h1>Temporarily offline</h1>", Reason.UNREADABLE, None),
        (json_reply({}), Reason.UNREADABLE, None),
    ],
)
def test_a_failed_look_up_is_not_taken_for_no_copy(look_up, reply, reason, retry_after):
    failure = failure_of(look_up, reply)
    assert (failure.reason, failure.retry_after) == (reason, retry_after)
    assert "Wayback Machine" in str(failure)


COPY = f"/web/20990102030405/{URL}"


@pytest.mark.parametrize(
    ("reply", "captured", "is_saved"),
    [
        (redirect(COPY), "20190102030405", True),
        (Reply(status=523), "20990102030405", True),
        (Reply(status=429), "20190102030405", False),
        ("<p>You need to be logged in.</p>", "20190102030405", False),
    ],
)
def test_a_page_is_saved_only_if_a_new_copy_is_there(server, network, tmp_path, reply, captured, is_saved):
    network.certify(tmp_path, "web.archive.org")
    server.routes |= {f"/save/{URL}": reply, COPY: "The page", "/cdx/search/cdx": index((captured, "200"))}

    if is_saved:
        assert save_page(network.fetcher(), URL) == f"https://web.archive.org{COPY}"
    else:
        assert "did not save the page" in str(failure_of(save_page, network.fetcher(), URL))


@pytest.mark.parametrize("ask", [archived_url, save_page])
def test_a_name_with_a_private_address_is_not_disclosed(server, network, ask):
    network.names["news.example"] = ["10.0.0.8"]
    fetchers = network.fetcher(), network.fetcher(proxy=PROXY, allow_hosts=("news.example",))

    assert {failure_of(ask, fetcher, URL).reason for fetcher in fetchers} == {Reason.BLOCKED_ADDRESS}
    assert server.requests == []


@pytest.mark.parametrize(
    ("url", "is_private"),
    [
        (URL, False),
        ("https://news.example/search?keyword=keys&author=lee", False),
        ("http://10.0.0.8/memo", True),
        ("http://wiki/memo", True),
        ("http://wiki.newsroom.internal/memo", True),
        ("https://ann:secret@news.example/", True),
        ("https://files.example/memo.pdf?X-Amz-Signature=abc", True),
        ("https://docs.google.com/document/d/abc/edit", True),
    ],
)
def test_an_address_that_is_plainly_private(url, is_private):
    assert is_plainly_private(url) is is_private
