"""The job that asks the second reader about one claim. It waits on the network, and holds up no judging."""

from verification.models import Claim, Job, SecondReading
from verification.models.stored import to_json
from verification.pipeline.second_reader import Answer
from verification.selectors.second_readings import seconds_held, unanswered
from verification.services import jobs
from verification.services.second_readings import ask_after, put_in_force
from verification.services.shared_tools import toolkit
from verification.services.verdicts import refresh_verdicts


def read_again(job: Job) -> None:
    claim, reader = Claim.objects.get(jobs=job), toolkit().second_reader
    answers: dict[int, Answer] = {}
    held_seconds = 0.0
    # Looked up anew before each question: an alias or an opt-out may have come while the last one was out.
    while reader and (waiting := [each for each in unanswered(claim, reader.version) if each.pk not in answers]):
        first = min(waiting, key=seconds_held)
        if held_seconds := seconds_held(first):
            break
        answers[first.pk] = reader.answer(first.question)
    with jobs.finishing(job) as story:
        # A question that has changed is another row. An answer does not move the ground under a person's decision.
        readings = SecondReading.objects.filter(pk__in=answers, claim__resolution=None).exclude(claim__verdict="")
        for reading in readings.select_related("claim"):
            if reader and reading.is_current:
                reading.answer_json, reading.answered_by = to_json(answers[reading.pk]), reader.version
                put_in_force(reading)
                refresh_verdicts(story, [claim.pk])
        if held_seconds:
            ask_after(story, claim, held_seconds)
