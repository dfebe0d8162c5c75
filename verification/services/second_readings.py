"""Keeps a claim's findings in step with the second reader's answers. Call each inside `changing`."""

from collections.abc import Mapping

from verification.models import Claim, Job, Match, SecondReading, Source, Story
from verification.models.stored import to_json
from verification.pipeline.second_reader import Question, amended
from verification.selectors.second_readings import may_be_sent, seconds_held, unanswered
from verification.services.jobs import enqueue, new_job
from verification.services.shared_tools import toolkit
from verification.services.verdicts import refresh_verdicts

# Behind the sources that are being fetched.
RANK = 100


def set_questions(claim: Claim, questions: Mapping[Source, Question]) -> None:
    """For a claim whose findings were just stored. An answer lasts for as long as its question and its text do."""
    claim.second_readings.exclude(source__in=questions).delete()
    for source, question in questions.items():
        assert source.snapshot is not None
        asked = {"question_json": to_json(question), "text_sha256": source.snapshot.text_sha256}
        claim.second_readings.filter(source=source).exclude(**asked).delete()
        reading, _ = claim.second_readings.get_or_create(source=source, **asked)
        put_in_force(reading)


def ask_soon(story: Story, claim: Claim) -> None:
    if (reader := toolkit().second_reader) and (waiting := unanswered(claim, reader.version)):
        ask_after(story, claim, min(map(seconds_held, waiting)))


def ask_after(story: Story, claim: Claim, seconds: float) -> None:
    enqueue(story, [new_job(Job.Kind.SECOND_READING, story, claim=claim, rank=RANK, delay=seconds)])


def put_in_force(reading: SecondReading) -> None:
    """Leaves the judge's own finding where there is no answer, or the source may no longer be read."""
    _withdraw(reading)
    snapshot, answer, is_cited = reading.source.snapshot, reading.answer, reading.question.is_cited
    if not may_be_sent(reading):
        reading.answer_json = None
    elif answer and snapshot and reading.is_current:
        match = Match.objects.filter(claim=reading.claim_id, source=reading.source_id).first()
        match = match or Match(claim=reading.claim, source=reading.source, snapshot=snapshot, cited=is_cited)
        if finding := amended(match.finding, answer, toolkit().passages(snapshot), reading.claim.text):
            reading.first_json, reading.amended_json = match.finding_json, to_json(finding)
            match.finding_json = reading.amended_json
            match.save()
    reading.save()


def follow_consent(story: Story) -> None:
    """For a story that has opted out or in, or where a source was given or lost an alias."""
    readings = list(SecondReading.objects.filter(claim__story=story).select_related("claim", "source__story"))
    answered = [reading for reading in readings if reading.answer_json]
    one_for_each_source = {reading.source_id: reading for reading in answered}
    withheld = {source for source, reading in one_for_each_source.items() if not may_be_sent(reading)}
    for reading in answered:
        if reading.source_id in withheld:
            put_in_force(reading)
    if claims := {reading.claim for reading in readings if reading.claim.verdict}:
        refresh_verdicts(story, [claim.pk for claim in claims])
    for claim in claims:
        ask_soon(story, claim)


def _withdraw(reading: SecondReading) -> None:
    match = Match.objects.filter(claim=reading.claim_id, source=reading.source_id).first()
    # Otherwise the judge has since written another finding.
    if match and reading.amended_json and match.finding_json == reading.amended_json:
        match.finding_json = reading.first_json
        if match.finding_json:
            match.save()
        else:
            match.delete()
    reading.first_json = reading.amended_json = None
