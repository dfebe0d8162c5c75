"""Trying to reach a contact, and what they said to each point."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from verification.engine.document import Span
from verification.engine.finding import Stance
from verification.engine.parties.points import GAP
from verification.errors import BadInput
from verification.history.contacts import ContactDeeds
from verification.models import Attempt, Claim, Contact, Reply, Source, User
from verification.selectors.call_sheet import STANCES, WITHOUT_THE_QUOTATION, Tick, entry_of
from verification.services import claim_decisions, right_of_reply, source_details, sources, typed_text
from verification.services.changes import record
from verification.services.contacts import noting
from verification.services.decision_log import catch_up


@dataclass(frozen=True)
class Answer:
    """`put` is the point as it was put to them, and `said` their own words."""

    claim: Claim
    put: str
    tick: Tick
    said: str = ""

    @property
    def reading(self) -> tuple[Stance, str]:
        """What the note says of the claim, and why. Nobody has confirmed a quotation that they did not hear."""
        if self.tick is Tick.CONFIRMED and self.put.count(GAP) > self.claim.text.count(GAP):
            return Stance.SILENT, WITHOUT_THE_QUOTATION
        return STANCES[self.tick], f"{self.tick.capitalize()} when it was put to them."

    @property
    def line(self) -> str:
        """The note has a point's words only if they were confirmed, since it is evidence for other claims too."""
        words = f"{self.put} {self.said}" if self.tick is Tick.CONFIRMED else self.said
        return " ".join(f"[{self.tick.capitalize()}] {words}".split())


def log_attempt(user: User, contact: Contact, means: str, *, at: datetime | None = None, note: str = "") -> Attempt:
    with noting(user, contact) as contact:
        record(user, ContactDeeds.TRIED(name=contact, means=means), story=contact.story)
        return _attempt(user, contact, means, at, typed_text.note(note, "note"))


def record_call(
    user: User, contact: Contact, means: str, answers: Sequence[Answer], *, at: datetime | None = None, notes: str = ""
) -> Attempt:
    """The answers become one call note, which each claim cites. A flagged claim has then had its right of reply."""
    answers = [_checked(answer) for answer in answers]
    if not answers:
        raise BadInput("Tick at least one point. If nothing was put to them, log an attempt.", field="points")
    with noting(user, contact) as contact:
        story, flagged = contact.story, entry_of(contact.story, contact.key).standings
        attempt = _attempt(user, contact, means, at, "")
        text = "\n\n".join([*(answer.line for answer in answers), typed_text.note(notes, "notes")]).strip()
        note = sources.add_call_note(user, story, contact.name, timezone.localdate(attempt.at), text)
        if contact.alias and not note.alias:
            source_details.set_alias(user, note, contact.alias)
        record(user, ContactDeeds.CALLED(name=contact, means=means), story=story)
        for answer in answers:
            _cite(user, answer, note)
            if answer.claim.pk in flagged:
                _record_reply(user, contact, answer, attempt.at)
        attempt.call_note = note
        attempt.save()
        return attempt


def _attempt(user: User, contact: Contact, means: str, at: datetime | None, note: str) -> Attempt:
    at = right_of_reply.past(at or timezone.now(), "at")
    return contact.attempts.create(by=user, at=at, means=means, note=note)


def _checked(answer: Answer) -> Answer:
    missing = "Give their correction for each point that they corrected." if answer.tick is Tick.CORRECTED else None
    put = typed_text.wording(answer.put, "points", missing="Say what was put to them.")
    return Answer(answer.claim, put, answer.tick, typed_text.note(answer.said, "points", missing=missing))


def _cite(user: User, answer: Answer, note: Source) -> None:
    """The checker heard the answer, so the desk is not asked what the note means."""
    catch_up(answer.claim, None, state=Claim.State.CURRENT)
    sources.attach_source(user, answer.claim, note)
    claim_decisions.override_stance(user, answer.claim, note, *answer.reading)
    start = note.snapshot.document.text.find(answer.line) if note.snapshot else -1
    if start >= 0:
        claim_decisions.choose_excerpt(user, answer.claim, note, Span(start, start + len(answer.line)))


def _record_reply(user: User, contact: Contact, answer: Answer, at: datetime) -> None:
    is_answered = answer.tick is not Tick.DECLINED
    right_of_reply.record_reply(
        user,
        contact,
        [answer.claim],
        put=answer.put,
        put_at=at,
        deadline=at,
        outcome=Reply.Outcome.ANSWERED if is_answered else Reply.Outcome.DECLINED,
        answer=f"{answer.tick.capitalize()}. {answer.said}" if is_answered else answer.said,
    )
