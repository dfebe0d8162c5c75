"""One claim against a story's sources: the step that the desk and the command line share."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from verification.engine.claim import Claim
from verification.engine.credibility import is_credible
from verification.engine.evidence import Evidence, Provenance, SourceProfile
from verification.engine.finding import Finding, NearPassage, Stance
from verification.engine.judge import Gathered, Judge, Passages, gather
from verification.engine.passages.passage import Passage
from verification.engine.phrasing import counted
from verification.errors import ModelUnavailable, Reason
from verification.pipeline.citations import cites_something


@dataclass(frozen=True)
class Backup:
    """A source as one claim sees it. One that gave no text has no `passages`."""

    profile: SourceProfile
    passages: Passages | None
    cited: bool = False
    reason: Reason | None = None


@dataclass(frozen=True)
class Examination:
    """`fingerprints` and `nearest` are cheap. Only `evidence` has the passages read, which is slow."""

    judge: Judge
    claim: Claim
    sources: Sequence[Backup]

    @property
    def located(self) -> Mapping[str, Sequence[Passage]]:
        """The passages that the judge reads, by their source's key."""
        return self._gathered.located

    @cached_property
    def nearest(self) -> list[NearPassage]:
        """A library document comes into a story only if it is near enough to be read."""
        shelved = {item.profile.key for item in self.sources if item.profile.provenance is Provenance.LIBRARY}
        embedder = self.judge.models.embedder if self.judge.models else None
        without = shelved - self.located.keys()
        return self._gathered.search.nearest(embedder, without=without, foreign=self._gathered.foreign)

    def fingerprints(self, *, with_nearest: bool = False) -> dict[str, str]:
        """For each source that has a part in the claim, a hash of all that its finding depends on.

        `with_nearest` is for the second reader, who is also shown near passages that the judge does not read.
        """
        keys = {*self.located, *(passage.source for passage in (self.nearest if with_nearest else ()))}
        joint = [[passage.span for passage in found] for found in self._gathered.together.values()]
        shared = (self.claim.text, self.claim.context, self.judge.version, joint, with_nearest)
        return {
            item.profile.key: sha256(repr((*shared, *self._particulars(item))).encode()).hexdigest()[:16]
            for item in self.sources
            if item.profile.key in keys or (self.stands_behind_it(item) and item.passages is None)
        }

    def evidence(self) -> list[Evidence]:
        """Cited sources first. One that the claim does not cite is left out if it has nothing to say."""
        try:
            findings = self.judge.read(self._gathered)
        except ModelUnavailable:
            findings = Judge(None).read(self._gathered)
        return sorted(self._evidence(findings), key=lambda item: not item.cited)

    @cached_property
    def _gathered(self) -> Gathered:
        return gather(
            self.claim,
            {item.profile.key: item.passages for item in self.sources if item.passages is not None},
            cited={item.profile.key for item in self.sources if item.cited},
            doubtful={item.profile.key for item in self.sources if not self._is_credible(item)},
            models=self.judge.models,
        )

    def _evidence(self, findings: dict[str, Finding]) -> Iterator[Evidence]:
        for item in self.sources:
            finding, is_behind_it = findings.get(item.profile.key), self.stands_behind_it(item)
            if finding and (item.cited or finding.stance is not Stance.SILENT):
                yield Evidence(item.profile, is_behind_it, finding)
            elif is_behind_it and item.passages is None:
                yield Evidence(item.profile, item.cited, reason=item.reason)

    def stands_behind_it(self, item: Backup) -> bool:
        """A source handed in with the draft stands behind the claims that cite nothing of their own."""
        return item.cited or (item.profile.provenance is Provenance.SUPPLIED and not self._has_links)

    @cached_property
    def _has_links(self) -> bool:
        return cites_something(self.claim)

    def _is_credible(self, item: Backup) -> bool:
        return is_credible(self.claim, Evidence(item.profile, item.cited))

    def _particulars(self, item: Backup) -> tuple[object, ...]:
        return item.cited, self.stands_behind_it(item), item.passages is not None and item.passages.digest


def places_searched(other_sources: int, *, library: bool) -> list[str]:
    """Where a claim was looked for and not found, as `conclude` takes it."""
    places = [f"{counted(other_sources, 'source')} of the story"] if other_sources else []
    return [*places, "the library"] if library else places
