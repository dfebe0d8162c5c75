"""Fixes as tracked changes."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from lxml import etree

from verification.engine.document import Span
from verification.exports.fixes.edits import Edit
from verification.exports.fixes.places import Placed, Places
from verification.exports.word.parts import KEEP_SPACES, fit_for_xml
from verification.exports.word.runs import Runs
from verification.formats.office.package import Element, name_of

_ADDED = ("ins", "moveTo")


@dataclass(frozen=True)
class WordChange:
    """The edits within one claim. They may not clash with those of another change."""

    claim: Span
    edits: Sequence[Edit]
    author: str
    at: datetime


def track(runs: Runs, places: Places, changes: Sequence[WordChange]) -> None:
    """Runs are all split first, since a run that has been struck out cannot be split again."""
    placed = [(change, each) for change in changes for each in places.place(change.claim, change.edits) or ()]
    spans = [[*each.gone, _neighbour(runs, each)] for _, each in placed]
    for span in (span for own in spans for span in own):
        runs.within(span)
    found = [[runs.within(span) for span in own] for own in spans]
    for (change, each), (*gone, beside) in zip(placed, found, strict=True):
        signature = runs.attributes(
            author=fit_for_xml(change.author), date=f"{change.at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
        )
        for run in (run for piece in gone for run in piece):
            _strike_out(runs, run, signature)
        if each.text:
            _insert(runs, each, beside[0] if each.leads else beside[-1], signature)


def _neighbour(runs: Runs, edit: Placed) -> Span:
    """The characters whose formatting the new words take. A paragraph's end is no character, so it is stepped over."""
    if edit.leads:
        return Span(edit.at, edit.at + 1)
    end = len(runs.text[: edit.at].rstrip("\n"))
    return Span(edit.gone[0].start if edit.gone and edit.gone[0].start < end else end - 1, end)


def _strike_out(runs: Runs, run: Element, signature: dict[str, str]) -> None:
    for text in run.iterchildren("{*}t"):
        text.tag = etree.QName(etree.QName(text).namespace, "delText").text
        text.attrib.update(KEEP_SPACES)
    run.addprevious(deletion := runs.make("del", runs.new_id() | signature))
    deletion.append(run)


def _insert(runs: Runs, edit: Placed, beside: Element, signature: dict[str, str]) -> None:
    run = runs.make.r(
        *map(copy.deepcopy, beside.iterchildren("{*}rPr")), runs.make.t(fit_for_xml(edit.text), KEEP_SPACES)
    )
    etree.strip_elements(run, "{*}rPrChange")
    parent = next(beside.iterancestors())
    neighbour = parent if name_of(parent) == "del" else beside
    insertion = runs.make.ins(runs.new_id() | signature, run)
    (neighbour.addprevious if edit.leads else neighbour.addnext)(insertion)
    _lift_out(runs, insertion)


def _lift_out(runs: Runs, insertion: Element) -> None:
    """Inside someone's earlier insertion it would stand or fall with theirs, so theirs is divided around it."""
    while name_of(earlier := next(insertion.iterancestors())) in _ADDED:
        if later := list(insertion.itersiblings()):
            rest = earlier.makeelement(earlier.tag, dict(earlier.items()) | runs.new_id())
            rest.extend(later)
            earlier.addnext(rest)
        earlier.addnext(insertion)
        if not len(earlier):
            next(earlier.iterancestors()).remove(earlier)
