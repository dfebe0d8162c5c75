"""A story's claims and skipped sentences in brief: enough to mark, order, filter and step through them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from django.db.models import OuterRef, Subquery
from django.urls import reverse

from verification.engine.claim import Change
from verification.engine.document import Span
from verification.engine.evidence import Group, Verdict
from verification.engine.plain_words import DECISIONS
from verification.engine.verdict import conclude
from verification.models import Claim, Job, Match, Story
from verification.selectors.evidence import evidence_of, sources_of, with_evidence
from verification.selectors.objections import gravest, qualified_claim_ids
from verification.selectors.review.conversations import turns_in
from verification.selectors.threads import unchecked_facts

SKIPPED = "skipped"
_GRAVEST_FIRST = (Group.CONTRADICTED, Group.UNKNOWN, None, Group.SUPPORTED)


class Order(StrEnum):
    DRAFT = "draft"
    SEVERITY = "severity"
    SOURCE = "source"


class Show(StrEnum):
    ALL = "all"
    UNCHECKED = "unchecked"
    PROBLEMS = "problems"
    NOT_FOUND = "not-found"
    CHANGED = "changed"
    QUERIED = "queried"
    ANSWERED = "answered"
    SKIPPED = "skipped"
    DISMISSED = "dismissed"

    @property
    def label(self) -> str:
        other = {Show.UNCHECKED: "Undecided", Show.QUERIED: "With the writer"}
        return other.get(self) or self.replace("-", " ").capitalize()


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
        if self.claim_id:
            return reverse("claim", args=[self.story_id, self.claim_id])
        return reverse("skipped", args=[self.story_id, self.span.start])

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
        now = _gravity(self.group, self.severity)
        return min(now, self.first_gravity or now)

    @property
    def needs_a_person(self) -> bool:
        is_in_doubt = self.has_a_problem or self.is_not_found or self.is_hedged
        return self.is_answered or (not self.is_settled and (is_in_doubt or bool(self.resolution)))


_FILTERS: dict[Show, tuple[str, Callable[[Entry], bool]]] = {
    Show.ALL: (Claim.State.CURRENT, lambda entry: True),
    Show.UNCHECKED: (Claim.State.CURRENT, lambda entry: not entry.resolution),
    Show.PROBLEMS: (Claim.State.CURRENT, lambda entry: entry.has_a_problem),
    Show.NOT_FOUND: (Claim.State.CURRENT, lambda entry: entry.is_not_found),
    Show.CHANGED: (Claim.State.CURRENT, lambda entry: entry.is_changed),
    Show.QUERIED: (Claim.State.CURRENT, lambda entry: entry.is_queried),
    Show.ANSWERED: (Claim.State.CURRENT, lambda entry: entry.is_answered),
    Show.SKIPPED: (SKIPPED, lambda entry: True),
    Show.DISMISSED: (Claim.State.DISMISSED, lambda entry: True),
}


@dataclass(frozen=True)
class Neighbours:
    """Where the keys lead from one entry. `position` counts from 1, and is None if the filter leaves the entry out."""

    position: int | None
    previous: Entry | None
    next: Entry | None
    needing_a_person: Entry | None
    skipped: Entry | None


@dataclass(frozen=True)
class Outline:
    """`entries` are in the draft's order, and include the claims that were dismissed or cut."""

    entries: Sequence[Entry]
    order: Order = Order.DRAFT
    show: Show = Show.ALL

    @cached_property
    def listed(self) -> list[Entry]:
        return sorted(self.having(self.show), key=self._rank)

    @property
    def opening(self) -> Entry | None:
        """Where work left off."""
        return next((entry for entry in self.listed if not entry.resolution), next(iter(self.listed), None))

    def having(self, show: Show) -> list[Entry]:
        state, passes = _FILTERS[show]
        return [entry for entry in self.entries if entry.state == state and passes(entry)]

    def of_claim(self, claim_id: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.claim_id == claim_id), None)

    def around(self, entry: Entry) -> Neighbours:
        rank = self._rank(entry)
        before = [other for other in self.listed if self._rank(other) < rank]
        after = [other for other in self.listed[len(before) :] if other is not entry]
        # New evidence can take a claim off the list and to the end of this order, while graver ones still wait.
        has_dropped = self.order is Order.SEVERITY and not entry.first_gravity and entry not in self.listed
        resumed = self.opening if has_dropped else None
        onward = [other for other in (*after, *before) if other.state == Claim.State.CURRENT]
        wanting = [other for other in onward if other.needs_a_person or not other.resolution]
        skipped = [other for other in self.having(Show.SKIPPED) if other is not entry]
        return Neighbours(
            position=len(before) + 1 if len(before) + len(after) < len(self.listed) else None,
            previous=before[-1] if before else None,
            next=resumed or (after[0] if after else None),
            needing_a_person=min(wanting, key=_turn, default=None),
            skipped=min(skipped, key=lambda other: (other.span < entry.span, other.span), default=None),
        )

    def _rank(self, entry: Entry) -> tuple[int, ...]:
        place = (entry.span.start, entry.span.end, entry.claim_id)
        if self.order is Order.SEVERITY:
            return (*entry.gravity, *place)
        return (not entry.source_id, entry.source_id, *place) if self.order is Order.SOURCE else place


def outline_of(story: Story, order: Order = Order.DRAFT, show: Show = Show.ALL) -> Outline:
    claims = _claims(story, _first_gravities(story) if order is Order.SEVERITY else {})
    covered = bytearray(len(story.draft.document.text))
    for entry in claims:
        if entry.state == Claim.State.CURRENT:
            covered[entry.span.start : entry.span.end] = b"\1" * (entry.span.end - entry.span.start)
    skipped = [
        Entry(story.pk, passed.span, passed.span.of(story.draft.document.text), SKIPPED, skip_reason=passed.reason)
        for passed in story.draft.skipped
        if 1 not in covered[passed.span.start : passed.span.end]
    ]
    return Outline(sorted((*claims, *skipped), key=lambda entry: entry.span.start), order, show)


def _turn(entry: Entry) -> tuple[bool, bool]:
    """Claims in doubt come first, and last those that wait for the writer."""
    return entry.is_queried and not entry.is_answered, not entry.needs_a_person


def _gravity(group: Group | None, severity: int) -> tuple[int, int]:
    return _GRAVEST_FIRST.index(group), -severity


def _first_gravities(story: Story) -> dict[int, tuple[int, int]]:
    sources, gravities = sources_of(story), {}
    for claim in with_evidence(story.claims.current().filter(overrides__stance__gt="").distinct()):
        evidence = [replace(item, override=None) for item in evidence_of(claim, sources)]
        gravities[claim.pk] = _gravity(conclude(claim.statement, evidence).verdict.group, gravest(evidence))
    return gravities


def _claims(story: Story, first_gravities: Mapping[int, tuple[int, int]]) -> list[Entry]:
    unchecked = {claim.pk: words for claim, words in unchecked_facts(story).items()}
    turns, qualified = turns_in(story), qualified_claim_ids(story)
    # A job with no claim, such as a fetch, may yet bring evidence for any of them.
    awaited = set(story.jobs.exclude(state=Job.State.FAILED).values_list("claim", flat=True))
    rows = story.claims.annotate(source=Subquery(Match.objects.filter(claim=OuterRef("pk")).values("source")[:1]))
    columns = ("pk", "state", "start", "end", "text", "verdict", "severity", "change", "hedged", "conflicts", "source")
    entries = []
    for row in rows.values(*columns, "edition", "draft_wording", "resolution__kind", "resolution__verdict"):
        is_awaited = row["state"] == Claim.State.CURRENT and (None in awaited or row["pk"] in awaited)
        is_unsettled = not row["verdict"] or (is_awaited and row["verdict"] == Verdict.UNVERIFIED)
        entries.append(
            Entry(
                story_id=story.pk,
                span=Span(row["start"], row["end"]),
                text=row["text"],
                state=row["state"],
                claim_id=row["pk"],
                verdict=None if is_unsettled else Verdict(row["verdict"]),
                is_awaited=is_awaited,
                severity=row["severity"],
                source_id=row["source"] or 0,
                resolution=row["resolution__kind"] or "",
                verdict_when_resolved=row["resolution__verdict"] or "",
                is_changed=row["change"] in (Change.CHANGED, Change.NEW),
                is_hedged=row["hedged"],
                has_conflict=bool(row["conflicts"]),
                is_queried=row["pk"] in turns.queried,
                is_answered=row["pk"] in turns.answered,
                is_qualified=not is_unsettled and row["pk"] in qualified,
                edition=row["edition"],
                is_reworded=bool(row["draft_wording"]),
                unchecked=unchecked.get(row["pk"], ()),
                first_gravity=first_gravities.get(row["pk"]),
            )
        )
    return entries
