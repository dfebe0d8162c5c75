"""All that is known of one claim, in a number of queries that does not grow with the story."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Exists, OuterRef, prefetch_related_objects

from verification.access import visible_stories
from verification.engine.document import Span
from verification.engine.evidence import Evidence
from verification.engine.finding import ACROSS_LANGUAGES, Deviation, Excerpt, Finding, Stance
from verification.engine.parts import Part, PartState, parts_of
from verification.engine.phrasing import source_name
from verification.engine.unsettled import UNAVAILABLE
from verification.engine.verdict import can_grant
from verification.errors import Reason
from verification.models import Claim, Grant, Message, Override, Report, Resolution, Search, Source, User
from verification.selectors.evidence import evidence_of, sources_of
from verification.selectors.objections import is_objected_to, qualifies, standing_deviations
from verification.selectors.review.doubts import doubtful
from verification.selectors.review.marking import MarkedText, Piece
from verification.selectors.review.passages import Near, nearest_passages

MOST_PRECEDENTS = 3
FILES = (Source.Kind.UPLOAD, Source.Kind.LIBRARY)
_MOST_TELLING_FIRST = (Stance.REFUTE, Stance.NUANCE, Stance.CONFIRM, Stance.SILENT, None)


@dataclass(frozen=True)
class Witness:
    """One source beside the claim. It has no `evidence` if neither the machine nor a person tied the two together."""

    source: Source
    evidence: Evidence | None = None
    override: Override | None = None

    @cached_property
    def title(self) -> str:
        """A file on the web that has no title goes by the end of its address."""
        is_untitled = self.source.title == self.source.url
        return self.source.url.rstrip("/").rpartition("/")[2] if is_untitled else self.source.title

    @cached_property
    def name(self) -> str:
        """A file goes by the name that people know it by, whatever title is inside it."""
        return self.source.name if self.source.kind in FILES else source_name(self.source.profile)

    @property
    def machine_stance(self) -> Stance | None:
        return self.evidence.finding.stance if self.evidence and self.evidence.finding else None

    @property
    def deviations(self) -> tuple[Deviation, ...]:
        return standing_deviations(self.evidence) if self.evidence else ()

    @property
    def finding(self) -> Finding | None:
        """As far as it stands."""
        return (
            replace(self.evidence.finding, deviations=self.deviations)
            if self.evidence and self.evidence.finding
            else None
        )

    @property
    def is_judged_across_languages(self) -> bool:
        """Until a checker gives their own reading."""
        finding = self.evidence.finding if self.evidence and not self.evidence.override else None
        return bool(finding and ACROSS_LANGUAGES in finding.notes)

    @property
    def why_unavailable(self) -> str:
        return UNAVAILABLE[Reason(self.source.reason)] if self.source.reason and not self.source.snapshot_id else ""


@dataclass(frozen=True)
class Dossier:
    """`witnesses` are in the machine's order, so that an override never moves one from under the reviewer's hand."""

    claim: Claim
    witnesses: list[Witness]
    other_sources: list[Source]
    resolution: Resolution | None
    grant: Grant | None
    can_grant: bool
    is_objected_to: bool
    thread: list[Message]
    searches: list[Search]
    precedents: list[Resolution]
    parts: list[Part]
    passages: list[Near]

    @property
    def deviations(self) -> list[Deviation]:
        return [deviation for witness in self.witnesses for deviation in witness.deviations]

    @property
    def is_qualified(self) -> bool:
        return any(qualifies(witness.evidence) for witness in self.witnesses if witness.evidence)

    @property
    def wording(self) -> list[Piece[PartState]]:
        """With the words in doubt marked."""
        marked = MarkedText(self.claim.text, ((part.span, part.state) for part in doubtful(self.parts)))
        return marked.pieces(Span(0, len(self.claim.text)))

    @property
    def outcomes(self) -> list[tuple[PartState, str, Witness | None]]:
        """The parts' words, by state and by the source that settles them, so that a long claim takes a few lines."""
        words: defaultdict[tuple[PartState, str | None], list[Span]] = defaultdict(list)
        last = None
        for part in self.parts:
            outcome = part.state, part.source
            if outcome == last:
                words[outcome][-1] = Span(words[outcome][-1].start, part.span.end)
            else:
                words[outcome].append(part.span)
            last = outcome
        witnesses = {str(witness.source.pk): witness for witness in self.witnesses}
        return [
            (state, " … ".join(span.of(self.claim.text) for span in spans), witnesses.get(source or ""))
            for (state, source), spans in words.items()
        ]

    @property
    def rationale(self) -> str:
        """Without the deviation that it may end with, which is shown in full beside its source."""
        shorter = (self.claim.rationale.removesuffix(deviation.explanation) for deviation in self.deviations)
        return min(shorter, key=len, default=self.claim.rationale)

    @property
    def suggested_wording(self) -> str:
        return next(filter(None, (deviation.suggested_wording for deviation in self.deviations)), "")

    @property
    def latest_wording(self) -> str:
        """The best start for a correction: the last fix that was not declined, or else the machine's suggestion."""
        fixes = [fix for fix in self.thread if fix.kind == Message.Kind.FIX and fix.outcome != Message.Outcome.DECLINED]
        return fixes[-1].text if fixes else self.suggested_wording or self.claim.drafted

    @property
    def proposed_wordings(self) -> list[str]:
        return [message.text for message in self.thread if message.kind == Message.Kind.FIX]

    @property
    def likely_resolution(self) -> str:
        if self.resolution:
            return self.resolution.kind
        if any(message.outcome == Message.Outcome.ACCEPTED for message in self.thread):
            return Resolution.Kind.CORRECTED
        if not self.is_objected_to and not self.claim.conflicts:
            return Resolution.Kind.CONFIRMED
        return Resolution.Kind.FALSE if self.claim.story.is_statement else Resolution.Kind.CORRECTED

    @cached_property
    def _worth_opening(self) -> list[Witness]:
        """The witnesses, and then the sources that only have a near passage."""
        near = dict.fromkeys(near.source for near in self.passages if near.source in self.other_sources)
        return [*self.witnesses, *map(Witness, near)]

    def witness(self, source_id: int) -> Witness | None:
        """That source of the story, or else the most telling one."""
        everyone = (*self.witnesses, *(Witness(source) for source in self.other_sources if source.pk == source_id))
        return next((one for one in everyone if one.source.pk == source_id), next(iter(self._worth_opening), None))

    def beside(self, witness: Witness | None, step: int) -> Witness | None:
        witnesses = self._worth_opening
        if witness not in witnesses:
            return next(iter(witnesses), None)
        other = witnesses[(witnesses.index(witness) + step) % len(witnesses)]
        return None if other == witness else other

    def excerpts_from(self, witness: Witness) -> list[Excerpt]:
        """All of the source that bears on the claim, in the source's order."""
        found = [witness.finding.excerpt, *(one.excerpt for one in witness.deviations)] if witness.finding else []
        excerpts = {*filter(None, found), *(near.excerpt for near in self.passages if near.source == witness.source)}
        apart = (one for one in excerpts if not any(one.text in other.text != one.text for other in excerpts))
        return sorted({excerpt.text: excerpt for excerpt in apart}.values(), key=lambda excerpt: excerpt.span)


def dossier_of(user: User, claim: Claim) -> Dossier:
    # Most claims have no override, message or search, and a join would cost more than a query that is never made.
    prefetch_related_objects([claim], "matches", "overrides__by")
    sources, overrides = sources_of(claim.story), {override.source_id: override for override in claim.overrides.all()}
    evidence, passages = evidence_of(claim, sources), nearest_passages(claim, sources)
    witnesses = [Witness(sources.pop(int(e.source.key)), e, overrides.get(int(e.source.key))) for e in evidence]
    return Dossier(
        claim=claim,
        witnesses=sorted(witnesses, key=lambda witness: _MOST_TELLING_FIRST.index(witness.machine_stance)),
        other_sources=list(sources.values()),
        resolution=getattr(claim, "resolution", None),
        grant=claim.standing_grant,
        can_grant=can_grant(claim.statement, evidence),
        is_objected_to=is_objected_to(claim, evidence),
        thread=list(claim.messages.prefetch_related("author", "settled_by")),
        searches=list(claim.searches.prefetch_related("asked_by")),
        precedents=precedents_of(user, claim),
        parts=parts_of(claim.statement, evidence) if claim.verdict else [],
        passages=passages,
    )


def precedents_of(user: User, claim: Claim) -> list[Resolution]:
    """Decisions on the same wording in other stories that the person may see and whose sign-off stands."""
    # There is seldom a twin, and this question is the cheaper one.
    twins = Claim.objects.filter(story__members=user, story__reports__isnull=False, text__iexact=claim.text)
    if not twins.exists():
        return []
    signed_off = visible_stories(user).filter(Exists(Report.objects.filter(story=OuterRef("pk"), voided_at=None)))
    standing = Claim.objects.current().filter(pk__in=twins, story__in=signed_off.exclude(pk=claim.story_id))
    resolutions = Resolution.objects.filter(claim__in=standing).select_related("by", "claim__story")
    return list(resolutions.order_by("-at")[:MOST_PRECEDENTS])
