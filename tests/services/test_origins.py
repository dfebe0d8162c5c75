"""A reviewer's say in origins, and sources that must count on the desk as they do on the command line."""

import pytest

from tests.desk import REPORT_URL, checked_story, finish_work
from verification.errors import BadInput
from verification.models import Workspace
from verification.pipeline.check import Checker
from verification.selectors.evidence import result_of
from verification.selectors.shelf import Shelf
from verification.services import library, source_details, sources
from verification.services.shared_tools import toolkit

LENDING = "The Elm Street library lent 52,000 books in 2024."
WIRE_COPY = (
    f"<p>Readers have come back to the branch in numbers that nobody on its staff had dared to expect. {LENDING}</p>"
)


def origins(story):
    return story.claims.first().origins


def add_copy(story, web, host):
    web.routes[f"http://{host}/a"] = WIRE_COPY
    source = sources.add_link(story.owner, story, f"http://{host}/a", claim=story.claims.first())
    finish_work()
    return source


@pytest.mark.parametrize("turned", [False, True])
def test_a_merge_takes_in_the_copies_of_both_now_and_later(story, checker, web, turned):
    pair = [add_copy(story, web, "one.example"), story.sources.get(url=REPORT_URL)]
    add_copy(story, web, "two.example")
    assert origins(story) == 2
    source_details.merge_origins(checker, *(pair[::-1] if turned else pair))
    assert origins(story) == 1
    add_copy(story, web, "three.example")
    assert origins(story) == 1


def test_a_source_is_not_merged_with_itself(story, checker):
    with pytest.raises(BadInput):
        source_details.merge_origins(checker, story.sources.first(), story.sources.first())


def test_a_saved_page_in_the_library_counts_as_it_does_on_the_command_line(web, checker):
    workspace = Workspace.objects.create(name="clippings")
    page = f'<html><head><link rel="canonical" href="https://paper.example/a"></head><body>{WIRE_COPY}</body></html>'
    library.add_document(workspace, "a.html", page.encode())
    story = checked_story(checker, f"[{LENDING}]({REPORT_URL})", workspaces=[workspace])
    kit = toolkit()
    checked = Checker(kit.reader, kit.judge, Shelf([workspace], kit.models.embedder)).check(story.draft.document)
    assert story.claims.get().verdict == checked.claims[0].conclusion.verdict == "verified"


def test_an_added_link_that_is_dead_is_shown_as_it_is_on_the_command_line(web, checker):
    story, url = checked_story(checker, LENDING), "http://statistics.gov/loans"
    sources.add_link(checker, story, url)
    finish_work()
    [checked] = Checker(toolkit().reader, toolkit().judge).check(story.draft.document, [url]).result().claims
    [stored] = result_of(story).claims
    assert (stored.rationale, stored.sources) == (checked.rationale, checked.sources)
