"""What one source says of one claim."""

from dataclasses import dataclass
from enum import StrEnum

from verification.engine.document import Span

MISSING_PART = "missing-part"
# Stored findings and signed reports are known as the second reader's by these very words.
BY_SECOND_READER = "This stance is the second reader's: a large language model gave it, and the excerpt is verbatim."

ACROSS_LANGUAGES = "The source is not in English. A model judged it across languages, so have the original read."


class Stance(StrEnum):
    CONFIRM = "confirm"
    REFUTE = "refute"
    NUANCE = "nuance"
    SILENT = "silent"


class DeviationType(StrEnum):
    MISQUOTATION = "misquotation"
    SOURCE_CONTRADICTION = "source_contradiction"
    DATA_STALENESS = "data_staleness"
    SELECTIVE_OMISSION = "selective_omission"
    UNSUPPORTED_CONCLUSION = "unsupported_conclusion"


class Severity(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        return list(Severity).index(self)


class Unjudged(StrEnum):
    """Why a source that was read has no stance."""

    NO_MODEL = "no_model"
    OTHER_LANGUAGE = "other_language"

    @property
    def note(self) -> str:
        if self is Unjudged.NO_MODEL:
            return "The model is not available, so the passage was located but not judged."
        return "The source is not in English, and the model for other languages is not available."


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Verbatim: `text` is exactly what `span` slices from the source. A table row's headers go in `heading`."""

    text: str
    span: Span
    page: int | None = None
    heading: str | None = None


@dataclass(frozen=True, slots=True)
class Deviation:
    """`claim_value` and `source_value` are the words that differ, to be shown side by side.

    `span` is where the claim's wording has the fault, and `rule` is the id of the rule that found it.
    """

    type: DeviationType
    severity: Severity
    explanation: str
    excerpt: Excerpt | None = None
    claim_value: str | None = None
    source_value: str | None = None
    suggested_wording: str | None = None
    span: Span | None = None
    rule: str | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    """Deviations come gravest first. `notes` hold the working, or the reason why there is no stance.

    `found` has the stretches of the claim's wording that the source bears out, where it does not confirm the whole.
    """

    stance: Stance | None
    excerpt: Excerpt | None = None
    deviations: tuple[Deviation, ...] = ()
    notes: tuple[str, ...] = ()
    found: tuple[Span, ...] = ()
    unjudged: Unjudged | None = None

    @classmethod
    def not_judged(cls, why: Unjudged, excerpt: Excerpt | None = None) -> "Finding":
        return cls(None, excerpt, notes=(why.note,), unjudged=why)

    @property
    def only_lacks_a_part(self) -> bool:
        """Whether it has some of the claim, and nothing against the rest."""
        return bool(self.found) and all(d.rule == MISSING_PART or d.severity is Severity.LOW for d in self.deviations)


@dataclass(frozen=True, slots=True)
class NearPassage:
    """A passage that is near to a claim, whatever it says of it. `source` is its source's key."""

    source: str
    excerpt: Excerpt
