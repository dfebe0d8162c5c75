from django import template

from verification.engine.document import Span
from verification.models import Snapshot

register = template.Library()


@register.filter
def time_of(snapshot: Snapshot, span: Span) -> str:
    return snapshot.document.time_of(span) or "00:00:00"


@register.filter
def in_seconds(timestamp: str) -> int:
    return sum(int(part) * 60**place for place, part in enumerate(reversed(timestamp.split(":"))))
