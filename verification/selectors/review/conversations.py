"""Whose turn it is in each claim's conversation."""

from dataclasses import dataclass

from verification.models import Message, Resolution, Story

_FIELDS = ("claim", "kind", "author", "created_at", "outcome", "settled_by")


@dataclass(frozen=True)
class Turns:
    """Ids of claims. One may be in both: its query is answered, and its fix still waits."""

    queried: set[int]
    answered: set[int]


def turns_in(story: Story) -> Turns:
    """A claim is answered if the last word is a reply to whoever asked, and nobody has decided it since."""
    messages = list(Message.objects.filter(claim__story=story).only(*_FIELDS))
    decisions = Resolution.objects.in_bulk({message.claim_id for message in messages}, field_name="claim_id")
    askers = {(message.claim_id, message.author_id) for message in messages if message.kind != Message.Kind.ANSWER}
    answered = set()
    for claim_id, last in {message.claim_id: message for message in messages}.items():
        replier = last.author_id if last.kind == Message.Kind.ANSWER else last.settled_by_id
        if replier and (claim_id, replier) not in askers and _is_news(last, decisions.get(claim_id)):
            answered.add(claim_id)
    return Turns({message.claim_id for message in messages if message.is_open}, answered)


def _is_news(reply: Message, decision: Resolution | None) -> bool:
    if decision is None or decision.at < reply.created_at:
        return True
    # A checker may well propose a fix and record the correction at once, before the writer declines it.
    return reply.outcome == Message.Outcome.DECLINED and decision.kind == Resolution.Kind.CORRECTED
