"""What was heard, as a Document: utterances joined into sentences, each with the time at which it began."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from verification.engine.document import BlockKind, Document
from verification.engine.hearing import Utterance, clock
from verification.errors import Reason, Unavailable
from verification.formats.builder import DocumentBuilder
from verification.formats.notices import some_of
from verification.formats.subtitles import LONGEST_BLOCK, SENTENCE_END

if TYPE_CHECKING:
    from verification.formats.recordings.sound import Sound

BY_MACHINE = (
    "A machine transcribed this recording. It can mishear, names and figures most of all, and cannot tell who is "
    "speaking, so listen before you quote it."
)
LONGEST_PAUSE_SECONDS = 3


def transcript_of(utterances: Sequence[Utterance], sound: "Sound") -> Document:
    if not utterances:
        raise Unavailable(Reason.EMPTY, "No speech was heard in this recording.")
    builder = DocumentBuilder()
    for sentence in _sentences(utterances):
        builder.paragraph(sentence.text, BlockKind.TURN, timestamp=clock(sentence.start))
    document = builder.build(notices=_notices(utterances, sound))
    if not document.text:
        raise Unavailable(Reason.UNREADABLE, "The speech in this recording could not be made out.")
    return replace(document, transcribed=True)


def _sentences(utterances: Sequence[Utterance]) -> list[Utterance]:
    joined: list[Utterance] = []
    for utterance in utterances:
        if joined and _runs_on(joined[-1], utterance):
            joined[-1] = Utterance(joined[-1].start, utterance.end, f"{joined[-1].text} {utterance.text}")
        else:
            joined.append(utterance)
    return joined


def _runs_on(before: Utterance, after: Utterance) -> bool:
    is_open = 0 < len(before.text) < LONGEST_BLOCK and not SENTENCE_END.search(before.text)
    return is_open and bool(after.text) and after.start - before.end < LONGEST_PAUSE_SECONDS


def _notices(utterances: Sequence[Utterance], sound: "Sound") -> Iterator[str]:
    yield BY_MACHINE
    if unclear := [clock(utterance.start) for utterance in utterances if not utterance.text]:
        yield f"Some speech could not be made out, at {some_of(unclear)}."
    if sound.is_damaged:
        yield "Part of the recording is damaged, and was passed over."
    if sound.tracks > 1:
        yield f"Only the first of its {sound.tracks} sound tracks was transcribed."
