"""Checking a whole draft in one call: find the claims, read the sources, judge, conclude."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import as_completed
from dataclasses import dataclass, replace
from typing import Protocol

from verification.engine.claim import Claim, Skipped
from verification.engine.claims import find_claims
from verification.engine.conflicts import find_conflicts
from verification.engine.document import Document
from verification.engine.evidence import Evidence, Provenance, SourceProfile
from verification.engine.judge import Judge, Passages
from verification.engine.origins import group_origins
from verification.engine.revisions import match_claims
from verification.engine.seams import Models
from verification.engine.summary import CheckedClaim
from verification.engine.verdict import conclude
from verification.errors import BadInput
from verification.pipeline.citations import cited_urls, cites, spelling
from verification.pipeline.examine import NO_MODEL, Hit, examine, places_searched, relevant, unread
from verification.pipeline.overlap import overlapped
from verification.pipeline.shapes import CheckResult, check_result
from verification.pipeline.sources import File, Reader, Source, reading_pool

# What is being done, and how many of how many steps are finished.
OnProgress = Callable[[str, int, int], None]


class Library(Protocol):
    """The desk's own documents. They live in its database, which this layer does not know."""

    def search(self, claim_text: str) -> Sequence[Hit]: ...

    def source(self, document_id: int) -> tuple[SourceProfile, Document]: ...


@dataclass(frozen=True)
class CheckedDraft:
    draft: Document
    claims: tuple[CheckedClaim, ...]
    skipped: tuple[Skipped, ...]
    sources: tuple[Source, ...]

    @property
    def lacked_model(self) -> bool:
        findings = (item.finding for checked in self.claims for item in checked.evidence)
        return any(finding and NO_MODEL in finding.notes for finding in findings)

    def result(self) -> CheckResult:
        clashes = find_conflicts([checked.claim for checked in self.claims])
        return check_result(self.draft.text, self.claims, self.skipped, clashes)


@dataclass(frozen=True)
class _Examined:
    """A source, and its evidence by the position of the claim."""

    source: Source
    evidence: dict[int, Evidence]


@dataclass(frozen=True)
class Checker:
    reader: Reader
    models: Models | None
    library: Library | None = None
    own_domains: Sequence[str] = ()
    on_progress: OnProgress | None = None

    def check(
        self, draft: Document, supplied: Sequence[str | File] = (), since: Document | None = None
    ) -> CheckedDraft:
        """`supplied` are sources besides those the draft links to. `since` is the draft's previous version."""
        linked = cited_urls(draft)
        with reading_pool() as pool:
            readings = [pool.submit(self.reader.read, target) for target in self._targets(linked, supplied)]
            self._report("Finding claims", 0, 0)
            found = find_claims(draft, self.models)
            # Each source is judged as it arrives, so the models load and work while the rest are fetched.
            judged = {
                reading: self._examine(
                    reading.result(), found.claims, linked, f"Source {number}/{len(readings)}, claims"
                )
                for number, reading in enumerate(as_completed(readings), start=1)
            }
        examined = [judged[reading] for reading in readings]
        checked = list(self._conclude(found.claims, [*examined, *self._examine_library(found.claims)], draft))
        if since:
            matches = match_claims(find_claims(since, self.models).claims, found.claims)
            checked = [replace(claim, change=match.change) for claim, match in zip(checked, matches, strict=True)]
        return CheckedDraft(draft, tuple(checked), found.skipped, tuple(item.source for item in examined))

    def _targets(self, linked: list[str], supplied: Sequence[str | File]) -> list[str | File]:
        added = (target if isinstance(target, File) else spelling(target) for target in supplied)
        targets: list[str | File] = list(dict.fromkeys((*linked, *added)))
        if len(targets) > (limit := self.reader.limits.draft_sources):
            raise BadInput(
                f"The draft has {len(targets):,} sources, more than the limit of {limit:,}.", field="sources"
            )
        return targets

    def _examine(self, source: Source, claims: Sequence[Claim], linked: list[str], stage: str) -> _Examined:
        key, name = source.profile.key, source.profile.title
        citing = {n for n, claim in enumerate(claims) if cites(claim, url=source.profile.url and key, name=name)}
        provenance = Provenance.DRAFT if citing or key in linked else Provenance.SUPPLIED
        source = replace(source, profile=replace(source.profile, provenance=provenance))
        if source.failure:
            missed = {
                position: item
                for position, claim in enumerate(claims)
                if (item := unread(claim, source.profile, cited=position in citing, reason=source.failure.reason))
            }
            return _Examined(source, missed)
        judge, evidence = Judge(self.models), {}
        passages = judge.index(source.document)

        def examine_at(position: int) -> Evidence | None:
            return examine(judge, claims[position], source.profile, passages, cited=position in citing)

        for position, item in enumerate(overlapped(examine_at, range(len(claims)))):
            self._report(stage, position, len(claims))
            if item:
                evidence[position] = item
        return _Examined(source, evidence)

    def _examine_library(self, claims: Sequence[Claim]) -> list[_Examined]:
        if self.library is None:
            return []
        judge = Judge(self.models)
        opened: dict[int, tuple[_Examined, Passages]] = {}
        for position, claim in enumerate(claims):
            self._report("Library, claims", position, len(claims))
            for document_id, spans in relevant(self.library.search(claim.text)).items():
                if document_id not in opened:
                    profile, document = self.library.source(document_id)
                    source = Source(replace(profile, provenance=Provenance.LIBRARY), document)
                    opened[document_id] = _Examined(source, {}), judge.index(document)
                examined, passages = opened[document_id]
                if item := examine(judge, claim, examined.source.profile, passages, cited=False, within=spans):
                    examined.evidence[position] = item
        return [examined for examined, _ in opened.values() if examined.evidence]

    def _conclude(self, claims: Sequence[Claim], examined: list[_Examined], draft: Document) -> Iterator[CheckedClaim]:
        sources = [(item.source.profile, item.source.document) for item in examined]
        profiles = group_origins(sources, draft=draft, own_domains=self.own_domains)
        readable = {
            item.source.profile.key
            for item in examined
            if not item.source.failure and item.source.profile.provenance is not Provenance.LIBRARY
        }
        for position, claim in enumerate(claims):
            evidence = [
                replace(item.evidence[position], source=profile)
                for item, profile in zip(examined, profiles, strict=True)
                if position in item.evidence
            ]
            evidence.sort(key=lambda item: not item.cited)
            others = len(readable - {item.source.key for item in evidence})
            conclusion = conclude(claim, evidence, searched=places_searched(others, library=self.library is not None))
            yield CheckedClaim(str(position + 1), claim, tuple(evidence), conclusion)

    def _report(self, stage: str, done: int, total: int) -> None:
        if self.on_progress:
            self.on_progress(stage, done, total)
