"""A machine transcript may have misheard, and names no speakers. Both are reasons to listen, and neither refutes."""

from dataclasses import replace

from verification.engine.analysis import analyse
from verification.engine.document import Document, Span
from verification.engine.finding import MISSING_PART, Deviation, DeviationType, Excerpt, Finding, Severity, Stance
from verification.engine.lexicon.speech import SPEECH_VERBS

_DIFFERS = (Stance.REFUTE, Stance.NUANCE)
_ONESELF = frozenset({"i", "me", "my", "i'm", "i've", "i'd", "i'll"})


def allowing_for_mishearing(finding: Finding, source: Document, claim: str) -> Finding:
    """Any other source's finding is returned as it is."""
    if not source.transcribed or finding.stance in (None, Stance.SILENT):
        return finding
    if finding.stance is not Stance.REFUTE and _turns_on_the_speaker(claim, finding.excerpt):
        finding = _lacking_a_speaker(finding, source, claim)
    note = f"A machine transcribed this recording. Listen{_at(finding.excerpt, source)} before you rely on it."
    is_said_already = any(
        deviation.rule != MISSING_PART or deviation.explanation.startswith("Listen") for deviation in finding.deviations
    )
    return replace(
        finding,
        stance=Stance.NUANCE if finding.stance in _DIFFERS else finding.stance,
        deviations=tuple(_to_listen_for(deviation, finding, source) for deviation in finding.deviations),
        notes=finding.notes if is_said_already else (*finding.notes, note),
    )


def _turns_on_the_speaker(claim: str, excerpt: Excerpt | None) -> bool:
    """It credits words to someone, or takes a speaker's "I" for a person whom it names."""
    said, heard = analyse(claim), excerpt.text if excerpt else ""
    if said.quotations or not SPEECH_VERBS.isdisjoint(_words(claim)):
        return True
    return not _ONESELF.isdisjoint(_words(heard)) and any(name.text not in heard for name in said.names)


def _lacking_a_speaker(finding: Finding, source: Document, claim: str) -> Finding:
    """A name that is spoken nearby may be anyone's, so only the quoted words count as found."""
    quoted = [quotation.span for quotation in analyse(claim).quotations]
    if finding.stance is Stance.NUANCE:
        pairs = ((found, words) for found in finding.found for words in quoted if found.overlaps(words))
        return replace(finding, found=tuple(Span(max(a.start, b.start), min(a.end, b.end)) for a, b in pairs))
    listen = f"Listen{_at(finding.excerpt, source)} to hear who says it: the machine transcript does not tell."
    lack = Deviation(DeviationType.UNSUPPORTED_CONCLUSION, Severity.MEDIUM, listen, finding.excerpt, rule=MISSING_PART)
    return replace(finding, stance=Stance.NUANCE, deviations=(lack, *finding.deviations), found=tuple(quoted))


def _words(text: str) -> list[str]:
    return [word.text.casefold().replace("’", "'") for word in analyse(text).words]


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
