"""Checking statements against one source."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from verification.engine.claims import read_statement
from verification.engine.finding import Finding, Stance
from verification.engine.judge import Judge, Passages
from verification.errors import BadInput
from verification.pipeline.citations import checked_urls
from verification.pipeline.overlap import overlapped
from verification.pipeline.shapes.parts import SourceStatus, char_range, deviation_results
from verification.pipeline.shapes.tools import StatementResult, StatementStatus, VerifyResult
from verification.pipeline.sources import Reader, Source
from verification.pipeline.statements import checked_statement

MOST_STATEMENTS = 1_000
HASH_DIGITS = 16


@dataclass(frozen=True)
class Statement:
    id: str | int
    statement: str


@dataclass(frozen=True)
class VerifyJob:
    source_url: str
    claims: Sequence[Statement]

    def __post_init__(self) -> None:
        if not self.source_url.strip():
            raise BadInput("The source_url is empty.", field="source_url")
        if len(self.claims) > MOST_STATEMENTS:
            raise BadInput(f"Give at most {MOST_STATEMENTS:,} claims, not {len(self.claims):,}.", field="claims")
        for claim in self.claims:
            checked_statement(claim.statement, field="statement")


def verify(judge: Judge, job: VerifyJob, source: Source) -> VerifyResult:
    """`source` is what was read from the job's URL.

    Raises ModelUnavailable: this shape has no status for a claim that was not judged.
    """
    digest = hashlib.sha256(job.source_url.encode(errors="backslashreplace")).hexdigest()[:HASH_DIGITS]
    if failure := source.failure:
        unread = Finding(None, notes=(str(failure),))
        results = [_result(claim, StatementStatus.UNAVAILABLE, unread) for claim in job.claims]
        return VerifyResult(job.source_url, SourceStatus.UNAVAILABLE, digest, failure.reason, results)
    passages = Passages(source.document)
    results = list(overlapped(lambda claim: _judged(judge, claim, passages), job.claims))
    return VerifyResult(job.source_url, SourceStatus.SUCCESS, digest, None, results)


def verify_url(judge: Judge, reader: Reader, job: VerifyJob) -> VerifyResult:
    """For callers that must not open a local path."""
    return verify(judge, job, reader.read(checked_urls([job.source_url], most=1, field="source_url")[0]))


def _judged(judge: Judge, statement: Statement, passages: Passages) -> StatementResult:
    finding = judge.judge(read_statement(statement.statement), passages)
    if finding.unjudged:
        # The judge could not read the source, for want of the model for its language. That must not pass for verified.
        return _result(statement, StatementStatus.UNAVAILABLE, finding)
    agrees = finding.stance is Stance.CONFIRM
    return _result(statement, StatementStatus.VERIFIED if agrees else StatementStatus.DEVIATED, finding)


def _result(statement: Statement, status: StatementStatus, finding: Finding) -> StatementResult:
    return StatementResult(
        claim_id=statement.id,
        status=status,
        stance=finding.stance,
        source_excerpt=finding.excerpt.text if finding.excerpt else None,
        char_range=char_range(finding.excerpt.span) if finding.excerpt else None,
        verification_notes=" ".join(finding.notes) or None,
        deviations=deviation_results(finding),
    )
