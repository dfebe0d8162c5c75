"""Pages that need JavaScript, in the real Chromium."""

import pytest

from tests.fetch.conftest import network, server  # noqa: F401
from tests.fetch.stubs import failure_of
from tests.formats.reading import CLOSING, OPENING
from tests.servers import Reply, json_reply
from verification.config import Limits
from verification.errors import Reason
from verification.fetch import chromium
from verification.pipeline.sources import load_url

URL = "http://news.example/app"
SHELL = (
    '<html><title>Fares</title><link rel=stylesheet href=/app.css><div id="root"></div><script src=/app.js></script>'
)
needs_chromium = pytest.mark.skipif(not chromium.installed(), reason="needs Chromium")


@pytest.fixture
def load(server, network):  # noqa: F811
    def load(script, seconds=120):
        server.routes |= {
            "/app": SHELL,
            "/app.js": Reply(script, headers={"Content-Type": "text/javascript"}),
            "/app.css": Reply(".old {display: none}", headers={"Content-Type": "text/css"}),
        }
        return load_url(URL, network.fetcher(), Limits(source_seconds=seconds))

    return load


@needs_chromium
def test_a_page_is_read_as_its_scripts_leave_it_and_they_reach_no_private_address(server, load):  # noqa: F811
    server.routes["/moved"] = Reply(status=307, headers={"Location": "/story"})
    server.routes["/story"] = lambda request: json_reply([OPENING, request.body.decode()])
    server.routes["/inwards"] = Reply(status=302, headers={"Location": f"{server.url}/private"})
    loaded = load(f"""
        const inside = "{server.url}/private";
        alert("Welcome");
        for (const url of [inside, "/inwards"]) fetch(url, {{mode: "no-cors"}});
        new WebSocket(inside.replace("http", "ws"));
        new Worker(URL.createObjectURL(new Blob([`fetch("${{inside}}", {{mode: "no-cors"}})`])));
        document.body.append(Object.assign(document.createElement("iframe"), {{src: inside}}));
        fetch("/moved", {{method: "POST", body: "{CLOSING}"}}).then(reply => reply.json()).then(lines => {{
            root.innerHTML = `<p>${{lines.join("<p>")}}<p class=old>Fares fell.`;
        }});
    """)
    assert loaded.document.text == f"{OPENING}\n\n{CLOSING}"
    assert CLOSING.encode() in loaded.data
    assert (server.hits["/app"], server.hits["/inwards"], server.hits["/private"]) == (1, 1, 0)


@needs_chromium
def test_a_script_that_never_ends_meets_the_time_limit(load):
    assert failure_of(load, "while (true);", seconds=2).reason is Reason.TIMEOUT


@pytest.mark.parametrize(("programs", "advice"), [((), "install Chromium"), (("false",), "sandbox")])
def test_without_a_working_chromium_the_message_says_what_to_do(load, monkeypatch, programs, advice):
    monkeypatch.setattr(chromium, "PROGRAMS", programs)
    failure = failure_of(load, "")
    assert (failure.reason, advice in str(failure)) == (Reason.NEEDS_JAVASCRIPT, True)


def test_a_browser_that_stopped_before_its_first_command_is_not_taken_for_one_that_finished():
    def command_too_late():
        with chromium.started("false") as browser:
            with pytest.raises(EOFError):
                browser.receive(30)
            while True:  # It may close the one pipe a moment before the other.
                browser.send("Browser.getVersion")

    with pytest.raises(EOFError):
        command_too_late()
