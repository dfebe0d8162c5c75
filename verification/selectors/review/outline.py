"""A story's claims and skipped sentences in brief: enough to mark, order, filter and step through them."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import chain

from verification.engine.verdict import conclude
from verification.models import Claim, Match, Story, User
from verification.selectors.assignments import assigned_claim_ids
from verification.selectors.evidence import evidence_of, sources_of, with_evidence
from verification.selectors.objections import gravest, qualified_claim_ids
from verification.selectors.review.entries import SKIPPED, Entry, claim_entries, gravity_of, skipped_entries


class Order(StrEnum):
    DRAFT = "draft"
    SEVERITY = "severity"
    SOURCE = "source"


class Show(StrEnum):
    ALL = "all"
    MINE = "mine"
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


_FILTERS: dict[Show, tuple[str, Callable[[Entry], bool]]] = {
    Show.ALL: (Claim.State.CURRENT, lambda entry: True),
    Show.MINE: (Claim.State.CURRENT, lambda entry: entry.is_mine),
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
        return next((entry for entry in self.entries if entry.claim_id == claim_id and entry.state != SKIPPED), None)

    def beside(self, entry: Entry) -> list[Entry]:
        """The claims just before and after it in the draft, whatever is listed."""
        claims = [other for other in self.entries if other.state == Claim.State.CURRENT]
        at = next((at for at, other in enumerate(claims) if other is entry), None)
        return [] if at is None else claims[max(at - 1, 0) : at] + claims[at + 1 : at + 2]

    def around(self, entry: Entry) -> Neighbours:
        rank = self._rank(entry)
        before = self.listed[: bisect_left(self.listed, rank, key=self._rank)]
        after = [other for other in self.listed[len(before) :] if other is not entry]
        # New evidence can take a claim off the list and to the end of this order, while graver ones still wait.
        has_dropped = self.order is Order.SEVERITY and not entry.first_gravity and entry not in self.listed
        resumed = self.opening if has_dropped else None
        onward = [other for other in (*after, *before) if other.state == Claim.State.CURRENT]
        skipped = [other for other in self.having(Show.SKIPPED) if other is not entry]
        return Neighbours(
            position=len(before) + 1 if len(before) + len(after) < len(self.listed) else None,
            previous=before[-1] if before else None,
            next=resumed or (after[0] if after else None),
            needing_a_person=_next_to_check(onward),
            skipped=min(skipped, key=lambda other: (other.span < entry.span, other.span), default=None),
        )

    def _rank(self, entry: Entry) -> tuple[int, ...]:
        place = (entry.span.start, entry.span.end, entry.claim_id)
        if self.order is Order.SEVERITY:
            return (*entry.gravity, *place)
        return (not entry.source_id, entry.source_id, *place) if self.order is Order.SOURCE else place


def outline_of(
    story: Story, user: User, order: Order = Order.DRAFT, show: Show = Show.ALL, *, for_every_filter: bool = False
) -> Outline:
    """What only one filter needs is not read for the others, unless it is asked `for_every_filter`."""
    shows = set(Show) if for_every_filter else {show}
    claims = claim_entries(
        story,
        qualified=qualified_claim_ids(story) if shows & {Show.PROBLEMS, Show.NOT_FOUND} else (),
        mine=assigned_claim_ids(story, user) if Show.MINE in shows else (),
        first_sources=_first_sources(story) if order is Order.SOURCE else {},
        first_gravities=_first_gravities(story) if order is Order.SEVERITY else {},
    )
    return Outline(sorted((*claims, *skipped_entries(story, claims)), key=lambda entry: entry.span.start), order, show)


def _next_to_check(entries: Sequence[Entry]) -> Entry | None:
    """Claims in doubt come first, and last those that wait for the writer."""
    ours = [entry for entry in entries if entry.is_answered or not entry.is_queried]
    in_turn = chain(
        (entry for entry in ours if entry.needs_a_person),
        (entry for entry in ours if not entry.resolution),
        (entry for entry in entries if not entry.is_settled),
    )
    return next(in_turn, None)


def _first_sources(story: Story) -> dict[int, int]:
    return dict(Match.objects.filter(claim__story=story).reverse().values_list("claim", "source"))


def _first_gravities(story: Story) -> dict[int, tuple[int, int]]:
    sources, gravities = sources_of(story), {}
    for claim in with_evidence(story.claims.current().filter(overrides__stance__gt="").distinct()):
        evidence = [replace(item, override=None) for item in evidence_of(claim, sources)]
        gravities[claim.pk] = gravity_of(conclude(claim.statement, evidence).verdict.group, gravest(evidence))
    return gravities
