import random

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from tests.desk import checked_story, finish_work
from tests.formats.office.files import docx, paragraph, unzipped
from verification.config import Limits
from verification.engine.document import Span
from verification.errors import Conflict
from verification.exports.fixes.edits import applied, edits_for
from verification.exports.fixes.typed import TypedDraft
from verification.formats.markdown import read_markdown
from verification.formats.office import read_docx
from verification.models import Message
from verification.selectors.threads import missing_corrections, missing_fixes
from verification.services import claim_decisions, contacts, fixes, intake, threads, tokens
from verification.services.drafts import draft_from_file, draft_from_text

DRAFT = """# The library

Mayor Ann Lee spoke on Monday. She said the [new roof](http://a.example/roof-7) cost **$7 million**.[^1] The annex
opened in 1977 and holds 9,000 books.

The mobile library visits 14 villages. The cafe has 40 seats.

[^1]: The cafe's till, in 1977.
"""


def claim_with(story, words):
    return story.claims.current().get(text__contains=words)


def fix(story, user, old, new, outcome=""):
    claim = claim_with(story, old)
    message = threads.propose_fix(user, claim, claim.text.replace(old, new))
    return threads.settle_fix(user, message, outcome) if outcome else message


def rest(client, user, method, story, path):
    headers = {"Authorization": f"Bearer {tokens.make_token(user, 'A test')}"}
    return client.generic(method, f"/api/v1/stories/{story.pk}/{path}", headers=headers)


def test_one_action_applies_the_accepted_fixes_and_leaves_the_markup_alone(client, web, checker):
    story = checked_story(checker, DRAFT)
    fix(story, checker, "$7", "$4", "accepted")
    fix(story, checker, "9,000", "8,000", "accepted")
    fix(story, checker, "14", "12")
    client.force_login(checker)
    address = reverse("apply_fixes", args=[story.pk])

    def seen():
        page = BeautifulSoup(client.get(reverse("versions", args=[story.pk])).text, "lxml")
        return {"seen": page.select_one(f"[action='{address}'] [name=seen]")["value"]}

    stale = seen()
    claim_decisions.resolve(checker, claim_with(story, "cafe"), "corrected", wording="The cafe has 30* seats.")
    assert client.post(address, stale).status_code == 409
    assert "Version 2 is in, with 3 fixes." in client.post(address, seen(), follow=True).text
    finish_work()

    story.refresh_from_db()
    assert story.draft.data().decode() == DRAFT.replace("$7", "$4").replace("9,000", "8,000").replace("40", r"30\*")
    assert (missing_fixes(story), missing_corrections(story)) == ([], [])
    again = rest(client, checker, "POST", story, "apply-fixes")
    assert (again.status_code, again.json()["version"]["number"], again.json()["applied_claim_ids"]) == (200, 2, [])


def test_a_fix_that_would_lose_a_link_is_left_to_a_person(client, web, checker):
    story = checked_story(checker, DRAFT)
    loses_the_link = fix(story, checker, "the new roof cost", "the cost", "accepted")
    with pytest.raises(Conflict, match="by hand"):
        fixes.apply_fixes(checker, story)
    safe = fix(story, checker, "14", "12", "accepted")
    reply = rest(client, checker, "POST", story, "apply-fixes").json()
    assert (reply["applied_claim_ids"], reply["left_claim_ids"]) == ([safe.claim_id], [loses_the_link.claim_id])


def test_a_fix_to_an_earlier_version_keeps_what_the_writer_has_changed_since(web, checker):
    story = checked_story(checker, DRAFT)
    fix(story, checker, "1977", "1978", "accepted")
    revised = DRAFT.replace("opened", "reopened")
    intake.add_version(checker, story, draft_from_text(revised))
    with pytest.raises(Conflict, match="still being found"):
        fixes.apply_fixes(checker, story)
    finish_work()
    story.refresh_from_db()
    assert fixes.apply_fixes(checker, story).version.data().decode() == revised.replace("1977 and", "1978 and")


def test_open_and_accepted_fixes_go_into_the_writers_word_file(client, web, checker):
    text = "The annex opened in 1977 with 9,000 books. The mobile library visits 14 villages. The cafe has 40 seats."
    story = intake.start_story(checker, draft_from_file("library.docx", docx(paragraph(text))))
    finish_work()
    fix(story, checker, "1977", "1978", "accepted")
    fix(story, checker, "1977", "1979")
    fix(story, checker, "9,000", "8,000")
    fix(story, checker, "14", "12")
    fix(story, checker, "40", "30", "declined")

    reply = rest(client, checker, "GET", story, "tracked-changes")
    data = reply.getvalue()
    accepted = read_docx(data, Limits())
    assert accepted.text == text.replace("1977", "1978").replace("9,000", "8,000").replace("14", "12")
    assert len(accepted.notes) == 4
    assert unzipped(data)["word/document.xml"].count(b'w:author="Checker Example"') == 6
    assert reply["Content-Type"].endswith("wordprocessingml.document")
    assert read_docx(rest(client, checker, "GET", story, "comments").getvalue(), Limits()).text == text
    assert rest(client, checker, "POST", story, "apply-fixes").status_code == 409

    intake.add_version(checker, story, draft_from_file("library.docx", data))
    finish_work()
    outcomes = Message.objects.order_by("pk").values_list("outcome", flat=True)
    assert list(outcomes) == ["accepted", "", "accepted", "accepted", "declined"]
    story.refresh_from_db()
    assert missing_fixes(story) == []


def test_talk_of_a_confidential_contact_stays_out_of_the_word_file(client, web, checker):
    story = checked_story(checker, DRAFT)
    contacts.change_contact(checker, contacts.add_contact(checker, story, "Mira Voss"), alias="A clerk")
    threads.ask(checker, claim_with(story, "cafe"), "Who counted them?")
    threads.answer(checker, claim_with(story, "cafe"), "Voss did.")

    comments = unzipped(rest(client, checker, "GET", story, "tracked-changes").getvalue())["word/comments.xml"]

    assert [words in comments for words in (b"Who counted them?", b"on the desk", b"Voss")] == [True, True, False]


def test_any_word_can_be_changed_in_the_markdown():
    before, chance = read_markdown(DRAFT), random.Random(1)
    typed = TypedDraft(before.text, DRAFT, is_markdown=True)
    for _ in range(200):
        span = chance.choice(before.blocks).span
        words = span.of(before.text).split()
        at = chance.choice([at for at, word in enumerate(words) if word.isalnum()])
        words[at : at + chance.randint(0, 1)] = [chance.choice(["other", "5", "Bo's"])]
        edits = edits_for(before.text, span, " ".join(words), starting_points=[span.of(before.text)])
        after = read_markdown(applied(DRAFT, typed.in_the_source(span, edits)))
        assert (after.text, after.urls) == (applied(before.text, edits), before.urls)


@pytest.mark.parametrize(
    "source",
    [
        "---\ntitle: Fares rose 9%\n---\n\n# Fares rose 4%\n",
        "---\nsummary: Fares rose 9%\ntitle: Fares rose 4%\n---\n",
        "![](Fares-rose-9%.png)\n\nFares \\[4%\\] rose",
        "Fares <b>rose</b>\r\n_4%_",
    ],
)
def test_words_that_the_draft_was_not_read_from_are_left_alone(source):
    same_twice = source.replace("9%", "4%")
    text = read_markdown(same_twice).text
    span = Span(0, len(text))
    edits = edits_for(text, span, text.replace("4%", "5%"), starting_points=[text])
    edited = applied(same_twice, TypedDraft(text, same_twice, is_markdown=True).in_the_source(span, edits))
    assert edited == source.replace("4%", "5%").replace("9%", "4%")
