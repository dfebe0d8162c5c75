"""A story with someone to ring and someone who is accused."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.desk import checked_story, finish_work
from verification.selectors.call_sheet import call_sheet
from verification.selectors.right_of_reply import flagged_in
from verification.services import intake, right_of_reply
from verification.services.drafts import draft_from_text

ACCUSATION = "Gerald Thwaite stole $40,000 from the library in 2023."
DRAFT = f"""\
Librarian Ana Ruiz, 52, has run the Dunmore Library since 2011. She said that it lent 52,000 books in 2024.

"We lost 300 books in the flood," Ruiz said.

{ACCUSATION} Thwaite was its treasurer for 9 years.
"""


@pytest.fixture
def accusing(web, writer, checker, editor):
    story = checked_story(checker, DRAFT)
    story.members.add(writer, editor)
    return story


def claim_with(story, words):
    return story.claims.current().get(text__contains=words)


def entry_for(story, name):
    return next(entry for entry in call_sheet(story) if entry.contact.name == name)


def standings(story):
    return [each.standing for each in flagged_in(story)]


def revise(story, user, text):
    intake.add_version(user, story, draft_from_text(text))
    finish_work()
    story.refresh_from_db()


def put_to(story, user, name, words="stole", **details):
    yesterday = timezone.now() - timedelta(days=1)
    details = {"put": "Did you take it?", "put_at": yesterday, "deadline": yesterday + timedelta(hours=8)} | details
    return right_of_reply.record_reply(user, entry_for(story, name).contact, [claim_with(story, words)], **details)
