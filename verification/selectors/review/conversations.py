"""Whose turn it is in each claim's conversation."""

from dataclasses import dataclass

from django.db.models import F

from verification.models import Message, Resolution, Story


@dataclass(frozen=True)
class Turns:
    """Ids of claims. One may be in both: its query is answered, and its fix still waits."""

    queried: set[int]
    answered: set[int]


def turns_in(story: Story) -> Turns:
    """A claim is answered if the last word is a reply to whoever asked, and nobody has decided it since."""
    messages = list(
        Message.objects.filter(claim__story=story)
        .defer("text", "replaces")
        .annotate(decided_at=F("claim__resolution__at"), decision=F("claim__resolution__kind"))
    )
    askers = {(message.claim_id, message.author_id) for message in messages if message.kind != Message.Kind.ANSWER}
    answered = set()
    for claim_id, last in {message.claim_id: message for message in messages}.items():
        replier = last.author_id if last.kind == Message.Kind.ANSWER else last.settled_by_id
        # A checker may well propose a fix and record the correction at once, before the writer declines it.
        is_undone = last.outcome == Message.Outcome.DECLINED and last.decision == Resolution.Kind.CORRECTED
        is_news = is_undone or not last.decided_at or last.decided_at < last.created_at
        if replier and (claim_id, replier) not in askers and is_news:
            answered.add(claim_id)
    return Turns({message.claim_id for message in messages if message.is_open}, answered)
