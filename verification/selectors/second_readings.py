"""What may go to the second reader, and what has yet to."""

from django.db.models import QuerySet
from django.utils import timezone

from verification.engine.evidence import Verdict
from verification.models import Claim, SecondReading
from verification.selectors.disclosure import is_guarded

HELD_SECONDS = 15


def open_claims() -> QuerySet[Claim]:
    """Nothing is asked about a claim that a person has resolved, so no sign-off is disturbed."""
    return Claim.objects.current().filter(verdict=Verdict.UNVERIFIED, resolution=None)


def unanswered(claim: Claim, version: str) -> list[SecondReading]:
    """The questions that this version of the second reader may be asked now."""
    readings = claim.second_readings.filter(claim__in=open_claims()).select_related("claim", "source__story")
    wanting = (each for each in readings if not each.answer or each.answer.failed or each.answered_by != version)
    return [reading for reading in wanting if reading.is_current and may_be_sent(reading)]


def may_be_sent(reading: SecondReading) -> bool:
    return not reading.source.story.without_second_reader and not is_guarded(reading.source)


def seconds_held(reading: SecondReading) -> float:
    """What is handed in waits a little, so that an alias which follows at once is in time."""
    if not reading.source.is_handed_in:
        return 0
    return max(0, HELD_SECONDS - (timezone.now() - reading.source.created_at).total_seconds())
