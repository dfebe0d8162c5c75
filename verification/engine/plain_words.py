"""The vocabulary as a checker would say it. Code, JSON and signed reports keep their own names."""

from verification.engine.analysis import analyse
from verification.engine.finding import BY_SECOND_READER, DeviationType, Severity, Stance

STANCES = {
    Stance.CONFIRM: "Backs it",
    Stance.REFUTE: "Contradicts it",
    Stance.NUANCE: "Partly backs it",
    Stance.SILENT: "Not found",
}
SEVERITIES = {
    Severity.LOW: "minor",
    Severity.MEDIUM: "could mislead",
    Severity.HIGH: "serious",
    Severity.CRITICAL: "very serious",
}
# By the kind of resolution.
DECISIONS = {
    "confirmed": "Right as written",
    "corrected": "Corrected",
    "alternative_source": "Backed by another source",
    "discarded": "Cut",
    "kept": "Kept anyway",
    "finding_rejected": "False alarm",
    "false": "False",
}

_DEVIATIONS = {
    DeviationType.SOURCE_CONTRADICTION: "The source says otherwise",
    DeviationType.DATA_STALENESS: "Out of date",
    DeviationType.SELECTIVE_OMISSION: "Leaves something out",
    DeviationType.UNSUPPORTED_CONCLUSION: "Goes beyond the source",
}
# Where the words that differ do not show what kind of thing is wrong.
_MISQUOTED_BY_RULE = {
    "quotation": "Altered quotation",
    "speaker": "Wrong speaker",
    "title": "Wrong title",
    "spelling": "Name spelt differently",
    "name": "Wrong name",
    "weekday": "Wrong day",
    "date": "Wrong date",
    "figure": "Wrong figure",
}
# The engine's fixed phrases. They are reworded on display, since stored verdicts and signed reports hold them.
_PHRASES = {
    BY_SECOND_READER: "The second reader, a large language model, read this source. The excerpt is verbatim.",
    "The second reader gave the stance of ": "The second reader read ",
    "A reviewer set this stance.": "That is a checker's reading of the source.",
    "No stance was given for ": "A person must read ",
    "Confirmed by one origin: ": "Backed by one independent source: ",
    " independent origins: ": " independent sources: ",
    " sources, 1 origin": " sources count as one",
    "so it is no second origin.": "so it is no independent source.",
    "Confirmed by ": "Backed by ",
    "Refuted by ": "Contradicted by ",
    " but refuted by ": " but contradicted by ",
    " confirms it but is not counted": " backs it but is not counted",
    " refutes it but is not counted": " contradicts it but is not counted",
    "Only partly supported by ": "Only partly backed by ",
    " does not confirm it. Consider citing ": " does not back it. Consider citing ",
    "which a reviewer holds": "which a checker holds",
}


def stance_label(stance: str | None) -> str:
    return STANCES[Stance(stance)] if stance else "Not judged"


def deviation_label(kind: DeviationType, claim_value: str | None = None, rule: str | None = None) -> str:
    """A misquotation is named for what is wrong. Reports do not keep its `rule`."""
    if kind is not DeviationType.MISQUOTATION:
        return _DEVIATIONS[kind]
    if rule in _MISQUOTED_BY_RULE:
        return _MISQUOTED_BY_RULE[rule]
    said = analyse(claim_value or "")
    return "Wrong date" if said.dates else "Wrong figure" if said.figures else "Wrong detail"


def plainly(sentence: str) -> str:
    """A verdict's rationale, or a note on a verdict or a finding."""
    for phrase, plain in _PHRASES.items():
        sentence = sentence.replace(phrase, plain)
    return sentence
