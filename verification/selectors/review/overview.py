"""The line above the panes: what was found so far, how far people have come, and what went wrong."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count

from verification.engine.claim import Claim as Statement
from verification.engine.evidence import Conclusion, Group
from verification.engine.finding import Unjudged
from verification.engine.summary import CheckedClaim, summarise
from verification.inference.progress import Progress
from verification.models import Job, Story
from verification.selectors.progress import State, StoryProgress, model_progress
from verification.selectors.review.entries import Entry
from verification.selectors.review.outline import Outline, Show

# Drawing this many claims takes about a tenth of a second, so one page's polling takes at most a tenth of a core.
CLAIMS_PER_POLL_SECOND = 200


@dataclass(frozen=True)
class Failure:
    work: str
    problem: str
    jobs: int


@dataclass(frozen=True)
class Overview:
    """`summary` leaves out the claims that are still being checked."""

    summary: str
    claims: int
    checking: int
    resolved: int
    progress: StoryProgress
    model: Progress | None
    failures: list[Failure]
    lacks_model: bool

    @property
    def poll_milliseconds(self) -> int:
        """Quicker until there is something to read. Once the story is checked, only people change it."""
        is_starting = self.progress.state is State.CHECKING and not self.summary
        return (500 if is_starting else 2000) + 1000 * (self.claims // CLAIMS_PER_POLL_SECOND)


def overview_of(story: Story, outline: Outline, progress: StoryProgress, issues: Sequence[CheckedClaim]) -> Overview:
    claims = outline.having(Show.ALL)
    settled = [entry for entry in claims if not entry.is_checking]
    findings = [item.finding for issue in issues for item in issue.evidence if item.finding]
    return Overview(
        summary=_summary(settled, issues) if settled else "",
        claims=len(claims),
        checking=len(claims) - len(settled),
        resolved=sum(bool(entry.resolution) for entry in claims),
        progress=progress,
        model=model_progress() if progress.state is State.CHECKING else None,
        failures=_failures(story) if progress.failed_jobs else [],
        lacks_model=any(finding.unjudged is Unjudged.NO_MODEL for finding in findings),
    )


def _failures(story: Story) -> list[Failure]:
    failed = story.jobs.filter(state=Job.State.FAILED).values_list("kind", "problem").annotate(Count("pk"))
    return [Failure(Job.Kind(kind).label, problem, count) for kind, problem, count in failed]


def _summary(entries: list[Entry], issues: Sequence[CheckedClaim]) -> str:
    """Evidence only serves to choose the top issue, so that of the supported claims is not read."""
    supported = [
        CheckedClaim(entry.key, Statement(entry.text, entry.span), (), Conclusion(entry.verdict, ""))
        for entry in entries
        if entry.verdict and entry.group is Group.SUPPORTED
    ]
    return summarise([*supported, *issues]).line
