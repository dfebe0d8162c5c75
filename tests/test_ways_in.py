"""The installed command with the real models: one draft through the desk, REST, MCP and the command line."""

import asyncio
import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from bs4 import BeautifulSoup
from mcp import Client, StdioServerParameters

from tests.desk import DEAD_URL, DRAFT, PASSWORD, REPORT, REPORT_URL
from tests.programs import FACTCHECK, Desk, wait_for
from tests.servers import Server
from verification.engine.plain_words import plainly

pytestmark = pytest.mark.model

# The last claim cites nothing, and only the library can confirm it.
LIBRARY_FACT = "The mobile library visits 14 villages every week."
FULL_DRAFT = f"{DRAFT}\nThe mobile library calls at 14 villages each week.\n"
VERDICTS = ["likely_true", "contradicted", "unverified", "likely_true"]


@pytest.fixture(scope="module")
def desk():
    with Server({REPORT_URL: REPORT}) as web, Desk(FACTCHECK_PROXY=web.url) as desk:
        (desk.folder / "vans.txt").write_text(LIBRARY_FACT)
        desk.run("library", "add", desk.folder / "vans.txt")
        yield desk


def call_tools(desk, *calls):
    async def session():
        server = StdioServerParameters(command=FACTCHECK[0], args=[*FACTCHECK[1:], "mcp"], env=desk.environment)
        async with Client(server) as client:
            return (await client.list_tools()).tools, [await client.call_tool(*call) for call in calls]

    # In a thread of its own, in case a browser test has left an event loop in this one.
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, session()).result()


def submit(browser, address, **fields):
    page = browser.get(address)
    return browser.post(page.url, data=fields | {"csrfmiddlewaretoken": browser.cookies["csrftoken"]})


def outline(result):
    return [(claim["text"], claim["char_range"], claim["verdict"], claim["rationale"]) for claim in result["claims"]]


def test_every_way_in_gives_the_same_verdicts(desk):
    command = [*FACTCHECK, "check", "-", "--format", "json"]
    done = subprocess.run(command, input=FULL_DRAFT, env=desk.environment, capture_output=True, text=True)
    expected = json.loads(done.stdout)
    assert (done.returncode, [claim["verdict"] for claim in expected["claims"]]) == (1, VERDICTS)

    _, [over_mcp] = call_tools(desk, ("check_draft", {"text": FULL_DRAFT}))
    assert over_mcp.structured_content == expected

    link = httpx.URL(desk.run("user", "add", "ada", "--role", "checker")).path
    with httpx.Client(base_url=desk.url, follow_redirects=True, trust_env=False, timeout=30) as client:
        submit(client, link, new_password1=PASSWORD, new_password2=PASSWORD)
        page = submit(client, "/stories/new/", text=FULL_DRAFT, workspaces=1).url.path
        client.headers["Authorization"] = f"Bearer {desk.run('token', 'ada')}"
        created = client.post("/api/v1/stories", json={"title": "The library", "text": FULL_DRAFT}).json()

        for story_id in (re.search(r"/stories/(\d+)", page)[1], created["id"]):
            address = f"/api/v1/stories/{story_id}"
            wait_for(lambda: client.get(address).json()["state"] == "ready", "the story", seconds=120)  # noqa: B023
            assert outline(client.get(address).json()) == outline(expected)
        shown = BeautifulSoup(client.get(page).text, "lxml").get_text()
    assert all(f"{expected['summary'][group]} " in shown for group in ("supported", "contradicted"))
    assert plainly(expected["claims"][0]["rationale"]) in shown


def test_the_official_client_calls_all_four_tools(desk):
    claims = [{"id": "a", "statement": "Fixing the roof cost $4 billion."}]
    tools, (keywords, library, verified, checked, local, too_many) = call_tools(
        desk,
        ("verify_claim", {"claim": "It lent books.", "evidence_urls": [REPORT_URL, DEAD_URL], "keywords": ["lent"]}),
        ("claim_check", {"claim": "A library van serves 14 villages.", "k": 1}),
        ("verify_source", {"source_url": REPORT_URL, "claims": claims}),
        ("check_draft", {"text": f"The building opened in 1931. [Source]({(desk.folder / 'vans.txt').as_uri()})"}),
        ("verify_source", {"source_url": str(desk.folder / "vans.txt"), "claims": claims}),
        ("verify_claim", {"claim": "It lent books.", "evidence_urls": [REPORT_URL] * 11, "keywords": ["lent"]}),
    )
    assert {tool.name for tool in tools} == {"verify_claim", "claim_check", "verify_source", "check_draft"}
    assert all(tool.output_schema and tool.annotations.read_only_hint for tool in tools)
    assert keywords.structured_content["verdict"]["summary"] == "LIKELY TRUE"
    assert [hit["text"] for hit in library.structured_content["evidence"]] == [LIBRARY_FACT]
    assert verified.structured_content["results"][0]["stance"] == "refute"
    assert checked.structured_content["claims"][0]["sources"] == []
    for refused, words in [(local, "source_url: .*http://"), (too_many, "evidence_urls: .*1 to 10")]:
        assert refused.is_error
        assert re.search(words, refused.content[0].text)
