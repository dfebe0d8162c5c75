"""What was read from a file or page."""

from dataclasses import dataclass

from verification.engine.document import Document, NoteKind
from verification.errors import Reason, Unavailable
from verification.pipeline.shapes.parts import CharRange, SourceStatus, char_range


@dataclass(frozen=True)
class NoteResult:
    kind: NoteKind
    text: str


@dataclass(frozen=True)
class TimeResult:
    time: str
    char_range: CharRange


@dataclass(frozen=True)
class ReadResult:
    """`message` says in words why a source is unavailable. `notices` say what was assumed in reading it."""

    status: SourceStatus
    reason: Reason | None
    message: str | None
    title: str | None
    authors: list[str]
    publisher: str | None
    published: str | None
    modified: str | None
    language: str | None
    wire: str | None
    text: str
    main_text: str
    links: list[str]
    notes: list[NoteResult]
    notices: list[str]
    transcribed: bool
    times: list[TimeResult]


def read_result(outcome: Document | Unavailable) -> ReadResult:
    document, failure = (outcome, None) if isinstance(outcome, Document) else (Document("", ()), outcome)
    metadata = document.metadata
    return ReadResult(
        status=SourceStatus.UNAVAILABLE if failure else SourceStatus.SUCCESS,
        reason=failure.reason if failure else None,
        message=str(failure) if failure else None,
        title=metadata.title,
        authors=list(metadata.authors),
        publisher=metadata.publisher,
        published=metadata.published.isoformat() if metadata.published else None,
        modified=metadata.modified.isoformat() if metadata.modified else None,
        language=metadata.language,
        wire=metadata.wire,
        text=document.text,
        main_text=document.article,
        links=list(document.urls),
        notes=[NoteResult(note.kind, note.text) for note in document.notes if note.kind is not NoteKind.KEYWORDS],
        notices=list(document.notices),
        transcribed=document.transcribed,
        times=[TimeResult(block.timestamp, char_range(block.span)) for block in document.blocks if block.timestamp],
    )
