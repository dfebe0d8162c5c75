"""The draft as a Word file, with comments and tracked changes: the writer's own file, where there is one."""

from collections.abc import Sequence
from dataclasses import dataclass

from verification.config import Limits
from verification.engine.document import Document
from verification.exports.fixes.places import Places
from verification.exports.word.changes import WordChange, track
from verification.exports.word.comments import WordComment, add_comments
from verification.exports.word.new_file import new_file
from verification.exports.word.parts import DOCX, FILE_TYPES, main_type, repacked
from verification.exports.word.runs import Runs
from verification.formats.office import kind_of
from verification.formats.office.docx import WordFile
from verification.formats.office.package import Package

__all__ = ["DOCX", "MarkedUp", "WordChange", "WordComment", "marked_up"]


@dataclass(frozen=True)
class MarkedUp:
    """A file with macros, or a template, stays one: Word opens neither under the name .docx."""

    data: bytes
    suffix: str
    content_type: str


def marked_up(
    draft: Document,
    original: bytes,
    comments: Sequence[WordComment] = (),
    changes: Sequence[WordChange] = (),
    limits: Limits | None = None,
) -> MarkedUp:
    """All that a Word `original` holds is kept. A change that has no sure place in the file is left out."""
    package = Package(original if kind_of(original) == "docx" else new_file(draft), limits or Limits())
    file = WordFile(package)
    runs = Runs(file)
    places = Places(draft.text, runs.text)
    parts = add_comments(file, runs, places, draft.text, comments) if comments else {}
    track(runs, places, changes)
    return MarkedUp(
        repacked(package, {file.part: file.root} | parts), *FILE_TYPES.get(main_type(package), (".docx", DOCX))
    )
