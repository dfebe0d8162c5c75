"""Wordings that people typed for a claim, and the writer's later edits carried into them."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from verification.engine.analysis import analyse
from verification.engine.claim import Claim
from verification.engine.claims.statements import read_statement
from verification.engine.tokens import Token, Tokens


def reworded(claim: Claim, text: str) -> Claim:
    read = read_statement(text)
    return replace(claim, text=read.text, type=read.type, hedged=read.hedged, uncheckable=read.uncheckable)


def with_edits(wordings: Sequence[str], old: str, new: str) -> list[str] | None:
    """The wordings with each edit that made `new` of `old`. None if an edit has no sure place in them."""
    before, after, edited = _words(old), _words(new), list(wordings)
    were, are = ([token.text for token in words] for words in (before, after))
    for step, start, end, first, last in SequenceMatcher(None, were, are, autojunk=False).get_opcodes():
        if step == "equal":
            continue
        if step != "replace":
            # Words that come or go are placed by the one before them, or at the start by the one after.
            back, ahead = (1, 0) if start else (0, 1)
            start, end, first, last = start - back, end + ahead, first - back, last + ahead
        sought, put = [token.word for token in before[start:end]], after[first:last]
        places = [_places(sought, wording) for wording in edited]
        if not put or len(_places(sought, old)) != 1 or max(map(len, places)) != 1:
            return None
        words = new[put[0].span.start : put[-1].span.end]
        edited = [
            wording[: found[0][0].span.start] + words + wording[found[0][-1].span.end :] if found else wording
            for wording, found in zip(edited, places, strict=True)
        ]
    return edited


def _words(text: str) -> list[Token]:
    return [token for token in analyse(text).tokens if token.text not in ".,;:"]


def _places(sought: list[str], text: str) -> list[Tokens]:
    words = _words(text)
    runs = (words[at : at + len(sought)] for at in range(len(words)))
    return [run for run in runs if [token.word for token in run] == sought]
