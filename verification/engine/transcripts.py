"""A machine transcript may have misheard, so a difference from it is a reason to listen and never a refutation."""

from dataclasses import replace

from verification.engine.document import Document
from verification.engine.finding import MISSING_PART, Deviation, Excerpt, Finding, Severity, Stance

_DIFFERS = (Stance.REFUTE, Stance.NUANCE)


def allowing_for_mishearing(finding: Finding, source: Document) -> Finding:
    """Any other source's finding is returned as it is."""
    if not source.transcribed or finding.stance in (None, Stance.SILENT):
        return finding
    note = f"A machine transcribed this recording. Listen{_at(finding.excerpt, source)} before you rely on it."
    is_said_already = any(deviation.rule != MISSING_PART for deviation in finding.deviations)
    return replace(
        finding,
        stance=Stance.NUANCE if finding.stance in _DIFFERS else finding.stance,
        deviations=tuple(_to_listen_for(deviation, finding, source) for deviation in finding.deviations),
        notes=finding.notes if is_said_already else (*finding.notes, note),
    )


def _to_listen_for(deviation: Deviation, finding: Finding, source: Document) -> Deviation:
    """With no suggested wording: one click would put a mishearing into the draft."""
    if deviation.rule == MISSING_PART:
        return deviation
    listen = f"Listen{_at(deviation.excerpt or finding.excerpt, source)}, since the machine transcript may be wrong."
    is_minor = deviation.severity is Severity.LOW and finding.stance is not Stance.REFUTE
    return replace(
        deviation,
        severity=Severity.LOW if is_minor else Severity.MEDIUM,
        explanation=f"{listen} {deviation.explanation}",
        suggested_wording=None,
    )


def _at(excerpt: Excerpt | None, source: Document) -> str:
    return f" at {time}" if excerpt and (time := source.time_of(excerpt.span)) else ""
