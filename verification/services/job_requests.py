"""Asking for a story to be checked. Claims are judged again only where their wording or a source has changed."""

from collections import Counter
from collections.abc import Iterable

from verification.engine.addresses import host_of
from verification.models import Claim, Job, Source, Story
from verification.services.jobs import enqueue, enqueue_each, new_job

# Ahead of the story's claims, whose ranks start at zero.
FIRST = -1
BEHIND_SHORT_STORIES = 200


def find_claims_soon(story: Story) -> None:
    enqueue(story, [new_job(Job.Kind.FIND_CLAIMS, story, rank=FIRST)])


def fetch_soon(story: Story, sources: Iterable[Source], *, fresh: bool = False, archived: bool = False) -> None:
    """Hosts take turns, so that the lanes do not all wait on one host's limit."""
    turns: Counter[str] = Counter()
    wanted = []
    for source in sources:
        host = host_of(source.url)
        job = new_job(Job.Kind.FETCH_SOURCE, story, source=source, rank=turns[host], fresh=fresh, archived=archived)
        wanted.append(job)
        turns[host] += 1
    enqueue(story, wanted)


def recheck_soon(story: Story, *, delay: float = 0) -> None:
    """Groups the sources anew, and then looks at every claim."""
    enqueue(story, [new_job(Job.Kind.GROUP_SOURCES, story, rank=FIRST, delay=delay)])


def index_library_soon() -> None:
    enqueue(None, [new_job(Job.Kind.INDEX_LIBRARY, None, rank=BEHIND_SHORT_STORIES)])


def judge_soon(story: Story, claims: Iterable[Claim]) -> None:
    unjudged_first = sorted(claims, key=lambda claim: bool(claim.verdict))
    enqueue_each(story, Job.Kind.JUDGE_CLAIM, [claim.pk for claim in unjudged_first])
