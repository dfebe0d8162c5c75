"""Two reviewers with the same story open, on each database."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.reviewing import shows, stop_watching
from tests.desk import checked_story
from tests.operations.desks import LIGHT
from tests.operations.people import Person
from tests.programs import Desk
from tests.texts import PASSWORD

OPENING, ROOF = "The library opened in 1931.", "The roof cost $7 million."
HALL, DESKS = "The hall has 70 seats.", "The hall has 12 desks."
TEXT = f"{OPENING}\n\n{ROOF}\n\nThe hall has 70 seats beside 12 desks."
REWORDED = "The library's roof cost $7 million."


@pytest.fixture
def on_sqlite(visit, checker, editor, web):
    story = checked_story(checker, TEXT)
    story.members.add(editor)
    return [visit(person, story.get_absolute_url()) for person in (checker, editor)]


@pytest.fixture
def on_postgresql(postgres, new_page):
    with Desk(**LIGHT, DATABASE_URL=postgres.new_database()) as desk:
        ada, cy = Person.first_at(desk), Person(desk)
        link = re.search(r"/password/[\w/-]+", ada.submit("/people/", username="cy", role="checker").text)[0]
        cy.submit(cy.get(link).url.path, new_password1=PASSWORD, new_password2=PASSWORD)
        ada.finished(story := ada.start_story(TEXT))
        ada.api("PATCH", f"{story}/settings", members=["cy"])
        pages = [new_page(base_url=desk.url) for _ in range(2)]
        for person, page in zip((ada, cy), pages, strict=True):
            page.context.add_cookies([{"name": "sessionid", "value": person.cookies["sessionid"], "url": desk.url}])
            page.goto(f"{story}/")
        yield pages


def press(page, name):
    page.get_by_role("button", name=name).click()


@pytest.mark.parametrize(
    "database", [pytest.param("on_sqlite", marks=pytest.mark.django_db(transaction=True)), "on_postgresql"]
)
def test_neither_loses_the_others_work_or_their_own_words(request, browser, database):
    first, second = request.getfixturevalue(database)
    stop_watching(first)
    # Only that desk has a worker, and its verdict would change the claim under the next step.
    judged = "#claim-pane:not([data-awaited])" if database == "on_postgresql" else "#claim-pane"

    second.keyboard.type(f"jm{REWORDED}\n")
    shows(second, REWORDED)
    expect(second.locator(judged)).to_be_visible()
    second.keyboard.type("qWho paid?\n")
    expect(second.locator(".thread")).to_contain_text("Who paid?")
    first.keyboard.press("m")
    press(first, "Merge with")
    expect(first.get_by_role("alert")).to_contain_text("asked the writer")
    press(first, f"Merge with “{REWORDED}”")
    shows(first, f"{OPENING} {REWORDED}")
    expect(first.locator(".thread")).to_contain_text("Who paid?")

    first.keyboard.type("jrI counted them.")
    expect(first.locator("#resolving [name=reason]")).to_have_value("I counted them.")
    second.keyboard.type("jm")
    expect(second.locator("#work:not([aria-busy]) #editing[open]")).to_contain_text("beside")
    second.get_by_label("Separate claims").fill(f"{HALL}\n{DESKS}")
    press(second, "Split")
    shows(second, HALL)
    expect(second.locator(judged)).to_be_visible()
    first.keyboard.press("Enter")
    expect(first.get_by_role("alert")).to_contain_text("split the claim into 2")
    shows(first, HALL)
    first.keyboard.press("Enter")
    shows(first, DESKS)
    expect(second.locator(".decided")).to_contain_text("I counted them.")
