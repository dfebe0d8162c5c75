"""A claim or a skipped sentence in brief."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from django.urls import reverse

from verification.engine.claim import Change
from verification.engine.document import Span
from verification.engine.evidence import Group, Verdict
from verification.engine.plain_words import DECISIONS
from verification.models import Claim, Job, Story
from verification.selectors.review.conversations import turns_in
from verification.selectors.threads import unchecked_facts

SKIPPED = "skipped"
_GRAVEST_FIRST = (Group.CONTRADICTED, Group.UNKNOWN, None, Group.SUPPORTED)
_COLUMNS = (
    *("pk", "state", "start", "end", "text", "verdict", "severity", "change", "hedged", "conflicts", "edition"),
    *("draft_wording", "resolution__kind", "resolution__verdict"),
)


@dataclass(frozen=True, slots=True)
class Entry:
    """A claim, or skipped text. While a job may yet change it, it `is_awaited`, and `unverified` is no verdict."""

    story_id: int
    span: Span
    text: str
    state: str
    claim_id: int = 0
    skip_reason: str = ""
    verdict: Verdict | None = None
    is_awaited: bool = False
    severity: int = -1
    source_id: int = 0
    resolution: str = ""
    verdict_when_resolved: str = ""
    is_changed: bool = False
    is_hedged: bool = False
    has_conflict: bool = False
    is_queried: bool = False
    is_answered: bool = False
    is_mine: bool = False
    # A source says less than the claim, or says it with a limit that the claim leaves out.
    is_qualified: bool = False
    edition: int = 0
    is_reworded: bool = False
    # The draft's words that its wording, which a person typed, does not check.
    unchecked: tuple[str, ...] = ()
    # Where the machine's own findings would put it in the order of severity, if a person has overridden one.
    first_gravity: tuple[int, int] | None = None

    @property
    def key(self) -> str:
        return f"claim-{self.claim_id}" if self.claim_id else f"skipped-{self.span.start}"

    @property
    def url(self) -> str:
        return _url("claim" if self.claim_id else "skipped", self.story_id, self.claim_id or self.span.start)

    @property
    def stamp(self) -> str:
        """While it stays the same, the page need not ask for the claim's panes again."""
        return f"{self.edition}-awaited" if self.is_awaited else str(self.edition)

    @property
    def is_checking(self) -> bool:
        return self.is_awaited and self.verdict is None

    @property
    def group(self) -> Group | None:
        return self.verdict.group if self.verdict else None

    @property
    def tone(self) -> Group | None:
        """How it is marked in the draft. A slip is an error, whatever the sources say."""
        return Group.CONTRADICTED if self.has_conflict else self.group

    @property
    def finding(self) -> str:
        """The machine's word on it."""
        if self.skip_reason:
            return f"Skipped: {self.skip_reason}"
        return self.verdict.label if self.verdict else "Still checking" if self.is_checking else "Not judged"

    @property
    def decision(self) -> str:
        return DECISIONS[self.resolution] if self.resolution else ""

    @property
    def has_turned(self) -> bool:
        """The evidence went against it after a person had decided."""
        was = self.verdict_when_resolved
        was_contradicted = bool(was) and Verdict(was).group is Group.CONTRADICTED
        return bool(self.resolution) and self.group is Group.CONTRADICTED and not was_contradicted

    @property
    def is_settled(self) -> bool:
        return bool(self.resolution) and not self.has_turned and not self.unchecked

    @property
    def has_a_problem(self) -> bool:
        """Something speaks against it, which is more than that nothing speaks for it."""
        return self.group is Group.CONTRADICTED or self.is_qualified or self.has_conflict or bool(self.unchecked)

    @property
    def is_not_found(self) -> bool:
        return self.group is Group.UNKNOWN and not self.has_a_problem

    @property
    def gravity(self) -> tuple[int, int]:
        """The gravest is the least. An override never sends a claim down the list, past those that still wait."""
        now = gravity_of(self.group, self.severity)
        return min(now, self.first_gravity or now)

    @property
    def needs_a_person(self) -> bool:
        is_in_doubt = self.has_a_problem or self.is_not_found or self.is_hedged
        return self.is_answered or (not self.is_settled and (is_in_doubt or bool(self.resolution)))


def gravity_of(group: Group | None, severity: int) -> tuple[int, int]:
    return _GRAVEST_FIRST.index(group), -severity


def claim_entries(
    story: Story,
    *,
    qualified: Collection[int],
    mine: Collection[int],
    first_sources: Mapping[int, int],
    first_gravities: Mapping[int, tuple[int, int]],
) -> list[Entry]:
    """The keyword arguments are, or go by, claims' ids."""
    # A job with no claim, such as a fetch, may yet bring evidence for any of them.
    awaited = set(story.jobs.filter(state__in=(Job.State.WAITING, Job.State.RUNNING)).values_list("claim", flat=True))
    rows, turns = list(story.claims.values_list(*_COLUMNS, named=True)), turns_in(story)
    is_any_reworded = any(row.draft_wording for row in rows)
    unchecked = {claim.pk: words for claim, words in unchecked_facts(story).items()} if is_any_reworded else {}
    entries = []
    for row in rows:
        is_awaited = row.state == Claim.State.CURRENT and (None in awaited or row.pk in awaited)
        is_unsettled = not row.verdict or (is_awaited and row.verdict == Verdict.UNVERIFIED)
        entries.append(
            Entry(
                story_id=story.pk,
                span=Span(row.start, row.end),
                text=row.text,
                state=row.state,
                claim_id=row.pk,
                verdict=None if is_unsettled else Verdict(row.verdict),
                is_awaited=is_awaited,
                severity=row.severity,
                source_id=first_sources.get(row.pk, 0),
                resolution=row.resolution__kind or "",
                verdict_when_resolved=row.resolution__verdict or "",
                is_changed=row.change in (Change.CHANGED, Change.NEW),
                is_hedged=row.hedged,
                has_conflict=bool(row.conflicts),
                is_queried=row.pk in turns.queried,
                is_answered=row.pk in turns.answered,
                is_mine=row.pk in mine,
                is_qualified=not is_unsettled and row.pk in qualified,
                edition=row.edition,
                is_reworded=bool(row.draft_wording),
                unchecked=unchecked.get(row.pk, ()),
                first_gravity=first_gravities.get(row.pk),
            )
        )
    return entries


def skipped_entries(story: Story, claims: Sequence[Entry]) -> list[Entry]:
    """Without any that a checker has made a claim of."""
    text = story.draft.document.text
    covered = bytearray(len(text))
    for entry in claims:
        if entry.state == Claim.State.CURRENT:
            covered[entry.span.start : entry.span.end] = b"\1" * (entry.span.end - entry.span.start)
    return [
        Entry(story.pk, passed.span, passed.span.of(text), SKIPPED, skip_reason=passed.reason)
        for passed in story.draft.skipped
        if 1 not in covered[passed.span.start : passed.span.end]
    ]


@lru_cache(maxsize=10_000)
def _url(name: str, story_id: int, number: int) -> str:
    """A draft has hundreds, and is drawn again after every decision."""
    return reverse(name, args=[story_id, number])
