"""The review page's keys, selections and live updates."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, scrolls_sideways, serious_faults
from tests.browser.reviewing import shows, stop_watching
from tests.desk import DRAFT, REPORT_URL, checked_story, finish_work
from tests.programs import wait_for
from verification.models import Job, Message, Override, Queue, Resolution
from verification.services import claim_decisions, intake, threads
from verification.services.drafts import draft_from_text
from verification.services.work.runner import Runner

CLEAN = [
    "The Elm Street library lent 52,000 books in 2024.",
    "The building opened in 1931.",
    "The new roof cost $4 million.",
]
UNCITED = ["The annex has 12 desks.", "The garden has 9 benches."]


@pytest.fixture
def clean_story(checker, web):
    return checked_story(checker, "\n\n".join([*(f"[{text}]({REPORT_URL})" for text in CLEAN), *UNCITED]))


def hold(page, pattern):
    """Keeps the first matching request from the server. Call what it returns to let it through."""
    held = []
    page.route(pattern, lambda route: route.continue_() if held else held.append(route))

    def release():
        # Playwright runs a route's handler only during a call to it.
        wait_for(lambda: page.wait_for_timeout(0) or held, f"a request to {pattern}")
        held[0].continue_()

    return release


def drag_over(page, pane, words):
    """Selects with the mouse, as a person would."""
    left, right = page.locator(pane).evaluate(
        """(pane, words) => {
            const walker = document.createTreeWalker(pane, NodeFilter.SHOW_TEXT), places = [];
            for (let node; (node = walker.nextNode()); ) places.push(...node.data.split("").map((_, at) => [node, at]));
            const start = pane.textContent.indexOf(words);
            return [[start, "left"], [start + words.length - 1, "right"]].map(([index, side]) => {
                const range = new Range(), [node, at] = places[index];
                range.setStart(node, at);
                range.setEnd(node, at + 1);
                const box = range.getBoundingClientRect();
                return [box[side] + (side === "left" ? 1 : -1), box.top + box.height / 2];
            });
        }""",
        words,
    )
    page.mouse.move(*left)
    page.mouse.down()
    page.mouse.move(*right, steps=3)
    page.mouse.up()


def resolved():
    return list(Resolution.objects.order_by("claim__start").values_list("claim__text", "kind"))


def test_keys_typed_ahead_of_a_slow_reply_each_act_on_their_own_claim(visit, checker, clean_story):
    page = visit(checker, clean_story.get_absolute_url())
    release = hold(page, "**/resolve/*")

    page.keyboard.type("vvvjqHow many? Just nine\n")
    release()

    expect(page.locator(".thread")).to_contain_text("How many? Just nine")
    assert resolved() == [(text, "confirmed") for text in CLEAN]
    assert Message.objects.get().claim.text == UNCITED[1]
    assert page.url.endswith(clean_story.claims.last().get_absolute_url())
    expect(page.locator(".tally")).to_contain_text("3 of 5 decided")
    expect(page.locator(".pin.resolved")).to_have_count(3)

    page.keyboard.press("u")
    expect(page.get_by_role("alert")).to_contain_text("asked the writer about the claim, which cannot be undone")
    for wording in (CLEAN[2], CLEAN[1]):
        page.get_by_role("button", name="Undo").click()
        shows(page, wording)
    assert resolved() == [(CLEAN[0], "confirmed")]


def test_typing_ahead_stops_at_a_claim_that_a_source_refutes(visit, checker, story):
    page = visit(checker, story.get_absolute_url())
    release = hold(page, "**/resolve/*")

    page.keyboard.type("vvvv")
    release()
    expect(page.get_by_role("alert")).to_contain_text("A source objects")
    page.keyboard.type("vvj\n")

    expect(page.locator("#work:not([aria-busy]) #resolving:not([open]) [name=reason]")).to_have_value("")
    assert resolved() == [(CLEAN[0], "confirmed")]


def test_words_meant_for_a_form_that_cannot_open_are_not_taken_for_commands(visit, checker, story):
    page = visit(checker, story.claims.all()[1].get_absolute_url())
    release = hold(page, f"**{story.claims.last().get_absolute_url()}")

    page.keyboard.type("j1very exact\n")
    release()

    expect(page.locator("#notices")).to_have_text("The key “1” does nothing here.")
    shows(page, story.claims.last().text)
    assert (resolved(), story.claims.current().count()) == ([], 3)


def test_a_slow_reply_never_lands_on_the_claim_chosen_after_it(visit, checker, clean_story):
    claims = list(clean_story.claims.all())
    page = visit(checker, claims[0].get_absolute_url())
    release = hold(page, f"**{claims[1].get_absolute_url()}")

    page.keyboard.press("j")
    page.locator("#outline").get_by_text(UNCITED[0]).click()
    shows(page, UNCITED[0])
    release()
    page.keyboard.press("v")

    shows(page, UNCITED[1])
    assert resolved() == [(UNCITED[0], "confirmed")]


def test_a_failure_is_reviewed_by_keyboard_alone(visit, checker, story):
    page = visit(checker, story.get_absolute_url())

    page.keyboard.type("nfThe new roof cost $4 million.\n")
    expect(page.locator(".thread ins")).to_have_text("$4")
    page.keyboard.type("/the\n\n")
    expect(page.get_by_role("search")).to_contain_text(re.compile(r"2 of \d"))
    page.keyboard.press("Escape")
    page.keyboard.type("1The report has a typo.\n")
    expect(page.locator("#verdict")).to_have_text("Likely true")
    expect(page.locator(".summary")).to_contain_text("2 claims supported, 0 contradicted")
    page.keyboard.type("u")
    expect(page.locator("#verdict")).to_have_text("Contradicted")
    page.keyboard.type("r\n")

    shows(page, story.claims.last().text)
    assert Resolution.objects.get().wording == "The new roof cost $4 million."
    page.keyboard.type("sc")
    expect(page.locator("#claim-body")).to_contain_text("Made by a checker")
    assert story.claims.last().text == "Is there anything finer than a library?"
    page.keyboard.press("?")
    expect(page.locator("#keys")).to_be_visible()


def test_brackets_change_the_source_that_a_stance_is_set_on(visit, checker, web):
    other = "http://paper.example/roof"
    web.routes[other] = "<title>The Paper</title><p>The new roof cost $4 million, the town clerk wrote on Friday.</p>"
    story = checked_story(checker, f"The [new roof]({REPORT_URL}) cost [$4 million]({other}).")
    page = visit(checker, story.get_absolute_url())

    page.keyboard.type("]4It is another roof.\n[")

    expect(page.locator(".witnesses .decision")).to_contain_text("Not found")
    expect(page.locator("#work:not([aria-busy]) #source-pane h2")).to_have_text("Library service review")
    assert Override.objects.get().source.url == other


def test_selections_count_code_points(visit, checker, web):
    web.routes[REPORT_URL] = (
        "<title>Birds</title><p>The 𝒜nnex 🦆🦆 has 12 desks. Its 🦆 pond was dug in 1990 by hand.</p>"
    )
    story = checked_story(checker, f"The 🦆🦆 annex [has 12 desks]({REPORT_URL}). Its 🦆 pond is 30 years old today.")
    page = visit(checker, story.get_absolute_url())

    drag_over(page, "#source-body", "12 desks. Its 🦆 pond was")
    page.keyboard.press("e")
    expect(page.locator(".last-step")).to_contain_text("chose the excerpt")
    drag_over(page, "#outline", "pond is 30 years")
    page.get_by_role("button", name="Make the selection a claim").click()

    shows(page, "pond is 30 years")
    assert Override.objects.get().excerpt.text == "12 desks. Its 🦆 pond was"


def test_an_excerpt_is_chosen_by_keyboard(visit, checker, web):
    web.routes[REPORT_URL] = "<p>It is new. The annex has 12 desks. Its 🦆 pond is old.</p><p>It was dug by hand.</p>"
    page = visit(checker, checked_story(checker, f"The annex [has 12 desks]({REPORT_URL}).").get_absolute_url())

    for key in ("e", "ArrowDown", "Escape", "e", "ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator("#chosen")).to_have_text("It is new.")
    for key in ("ArrowDown", "ArrowDown", "Shift+ArrowDown", "Enter"):
        page.keyboard.press(key)

    expect(page.locator(".last-step")).to_contain_text("chose the excerpt")
    assert Override.objects.get().excerpt.text == "Its 🦆 pond is old.\n\nIt was dug by hand."


def test_a_colleagues_decisions_appear_without_disturbing_what_is_being_typed(visit, checker, editor, story):
    ours, theirs = (visit(person, story.get_absolute_url()) for person in (checker, editor))

    ours.keyboard.type("qDoes this ")
    theirs.keyboard.press("v")
    expect(ours.locator(".tally")).to_contain_text("1 of 3 decided")
    expect(ours.locator(".pin.resolved")).to_have_count(1)
    expect(ours.locator("#moved-on")).to_contain_text("Right as written")
    ours.keyboard.type("count renewals?")
    expect(ours.locator("#asking textarea")).to_have_value("Does this count renewals?")

    ours.keyboard.press("Escape")
    expect(ours.locator(".decided")).to_contain_text("Editor Example")
    theirs.keyboard.press("k")
    ours.keyboard.type("q\n")
    expect(theirs.locator(".thread")).to_contain_text("Does this count renewals?")


def test_claims_fill_in_without_disturbing_what_is_being_typed(visit, checker, web):
    story = intake.start_story(checker, draft_from_text(DRAFT))
    page = visit(checker, story.get_absolute_url())
    expect(page.locator("#polling")).to_contain_text("Finding the claims")

    Runner().drain(Queue.JUDGE)
    expect(page.locator("#verdict")).to_have_text("Still checking")
    page.keyboard.type("qIs this ")
    finish_work()
    expect(page.locator("#polling")).to_have_count(0)
    expect(page.locator(".pin.contradicted")).to_have_count(1)
    page.keyboard.type("right?")
    expect(page.locator("#asking textarea")).to_have_value("Is this right?")

    page.keyboard.press("Escape")
    expect(page.locator("#verdict")).to_have_text("Likely true")
    page.reload()
    page.keyboard.type("jkq\n")
    expect(page.locator(".thread")).to_contain_text("Is this right?")
    expect(page.locator("#work:not([aria-busy]) #asking textarea")).to_have_value("")
    assert not Job.objects.exists()


def test_a_second_reviewer_is_warned_and_can_send_again(visit, checker, editor, story):
    page = visit(checker, story.get_absolute_url())
    stop_watching(page)
    claim_decisions.resolve(editor, story.claims.first(), "discarded")

    page.keyboard.type("rI counted them.\n")
    expect(page.get_by_role("alert")).to_contain_text("Editor Example decided the claim: cut")
    assert Resolution.objects.get().by == editor
    page.keyboard.press("Enter")

    shows(page, "The new roof cost $7 million.")
    assert list(Resolution.objects.values_list("kind", "reason")) == [("confirmed", "I counted them.")]


def test_the_page_has_no_serious_fault_on_a_laptop_or_a_phone_light_or_dark(visit, checker, story):
    first, roof, _ = story.claims.all()
    claim_decisions.resolve(checker, first, "confirmed")
    threads.propose_fix(checker, roof, "The new roof cost $4 million.")

    for viewport, scheme, query in ((LAPTOP, "light", ""), (PHONE, "dark", ""), (LAPTOP, "dark", "?order=source")):
        page = visit(checker, roof.get_absolute_url() + query, viewport=viewport, color_scheme=scheme)
        page.keyboard.press("r")
        assert (serious_faults(page), scrolls_sideways(page)) == ([], False)
        wording, sheet = (page.locator(part).bounding_box() for part in ("#wording", "#resolving .sheet"))
        assert 0 <= wording["y"] < wording["y"] + wording["height"] <= sheet["y"] < viewport["height"]
