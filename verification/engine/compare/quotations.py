"""Quotations, word by word. Another cut or other punctuation is no difference; a changed word is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import Match

from verification.engine.analysis import NEGATION
from verification.engine.claim import ClaimType
from verification.engine.compare.alignment import (
    Gap,
    changes_the_sense,
    fit_of,
    gaps_between,
    in_context,
    is_tidying,
    shared_runs,
    span_of,
    spellings,
)
from verification.engine.compare.case import SURE, Case, Objection
from verification.engine.compare.credits import quoted_in
from verification.engine.compare.cuts import unfair_cuts
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.passages.passage import Passage
from verification.engine.values.quotations import CUT, SPEECH, Quotation, quotation_at, spoken_words
from verification.engine.words import Word

# With this share of its words in place, a quotation is the source's and not an unrelated one.
RECOGNISABLE = 0.5
# Up to this many words, with no speaker, the marks may be the writer's own irony.
SCARE_QUOTES = 2
# So many words in a row are not the same by chance.
NO_CHANCE_RUN = 6
# More words than this between two stretches that match are another passage, and not a slip.
LONGEST_CHANGE = 8
SENTENCES_AROUND = 3
_BREAK = re.compile(rf"[\"“”()*]|\n\n|{CUT.pattern}")
_SENTENCE_END = re.compile(r"[.!?]\W*\s")


@dataclass(frozen=True, slots=True)
class Found:
    """A quotation as the source has it: a span of the source's text for each of its runs."""

    runs: list[Span]
    passages: list[Passage]


def restate(case: Case) -> Case:
    """Words that the source has to the letter are past the model's doubt. What the writer put in brackets is not."""
    for quotation in _claimed(case):
        if len(quotation.words) >= NO_CHANCE_RUN and (found := find_verbatim(case, quotation)):
            passages = tuple(dict.fromkeys((*case.passages, *found.passages)))
            case = replace(case, passages=passages, verbatim=(*case.verbatim, *map(span_of, quotation.runs)))
    return case


def compare(case: Case) -> Iterator[Objection]:
    for quotation in _claimed(case):
        if found := find_verbatim(case, quotation):
            yield from unfair_cuts(case, quotation, found.runs, found.passages)
        elif not quotation.is_title:
            yield from _differences(case, quotation)


def find_verbatim(case: Case, quotation: Quotation) -> Found | None:
    for passages, words in _stretches(case):
        keys, position, runs = spellings(words), 0, []
        for run in map(spellings, quotation.runs):
            start = next((n for n in range(position, len(keys)) if keys[n : n + len(run)] == run), None)
            if start is None:
                break
            position = start + len(run)
            runs.append(Span(words[start].span.start, words[position - 1].span.end))
        else:
            return Found(runs, [p for p in passages if p.span.overlaps(Span(runs[0].start, runs[-1].end))])
    return None


def _claimed(case: Case) -> list[Quotation]:
    """A block quotation has no marks of its own."""
    is_unmarked = case.claim.type is ClaimType.QUOTE and not case.said.quotations and not SPEECH.search(case.text)
    whole = quotation_at(case.text, Span(0, len(case.text))) if is_unmarked else None
    return [whole] if whole else case.said.quotations


def _stretches(case: Case) -> Iterator[tuple[Sequence[Passage], list[Word]]]:
    """The words around each passage, and then those within quotation marks alone, which skips a "she said"."""
    text = case.source.document.text
    for passage in case.passages[:6]:
        passages = case.source.around(passage, SENTENCES_AROUND, SENTENCES_AROUND)
        span = Span(passages[0].span.start, passages[-1].span.end)
        words = spoken_words(text, span)
        yield passages, words
        if len(quoted := quoted_in(case.source, passages)) > 1:
            yield passages, [word for word in words if any(quote.contains(word.span) for quote in quoted)]


def _differences(case: Case, quotation: Quotation) -> Iterator[Objection]:
    ours, text = quotation.words, case.source.document.text
    alignments = [(shared_runs(ours, words), passages, words) for passages, words in _stretches(case)]
    blocks, passages, theirs = max(alignments, key=lambda found: fit_of(found[0]))
    is_spoken = len(ours) > SCARE_QUOTES or SPEECH.search(case.text)
    shared = sum(block.size for block in blocks)
    is_recognisable = shared >= RECOGNISABLE * len(ours) and case.addressed
    if not is_spoken or not (is_recognisable or any(block.size >= NO_CHANCE_RUN for block in blocks)):
        yield from [_absent(case, quotation)] if is_spoken else []
        return
    place = span_of(theirs[blocks[0].b : blocks[-1].b + blocks[-1].size])
    home = tuple(passage for passage in passages if passage.span.overlaps(place))
    for gap in gaps_between(ours, theirs, blocks):
        said, given = (span_of(words) if words else None for words in (gap.ours, gap.theirs))
        is_a_change = _is_a_change(case, gap)
        if is_a_change and is_tidying(gap):
            values = (in_context(gap.in_claim, ours).of(case.text), in_context(gap.in_source, theirs).of(text))
            yield case.remark("The quotation appears to be tidied: “{}” for “{}”.".format(*values), home, values)
        elif is_a_change and (case.is_cited or _is_the_same_utterance(case, gap, blocks, home)):
            if not (said and given):
                said, given = in_context(gap.in_claim, ours), in_context(gap.in_source, theirs)
            edit = Edit(said, " ".join(given.of(text).split()), home)
            if case.is_cited or changes_the_sense(gap) or case.refutable:
                yield case.misquotation(edit, Severity.MEDIUM if case.supported else Severity.HIGH)
            else:
                yield _recorded_otherwise(case, edit)
        elif said and (
            any(word.term for word in gap.ours) or len(gap.ours) > SCARE_QUOTES or NEGATION.search(said.of(case.text))
        ):
            explanation = f"The source does not appear to have the words “{said.of(case.text)}”."
            yield case.unsupported(Stance.SILENT, explanation, home, (said.of(case.text), None), span=said)


def _is_a_change(case: Case, gap: Gap) -> bool:
    """As against a cut, which either text marks, or makes where a sentence or a quotation ends."""
    ours, theirs = gap.in_claim.of(case.text), gap.in_source.of(case.source.document.text)
    if max(len(gap.ours), len(gap.theirs)) > LONGEST_CHANGE or (gap.is_at_an_end and not gap.theirs):
        return False
    if _BREAK.search(theirs) or (_BREAK.search(ours) and not (gap.ours and gap.theirs)):
        return False
    ends = [bool(_SENTENCE_END.search(between)) for between in (ours, theirs)]
    is_word_for_word = len(gap.ours) == len(gap.theirs) == 1 and not gap.is_at_an_end
    return is_word_for_word or not any(ends)


def _is_the_same_utterance(case: Case, gap: Gap, blocks: Sequence[Match], home: Sequence[Passage]) -> bool:
    """A reporter's paraphrase says nothing of the speaker's words, and a short phrase may have been said twice."""
    around = Span(gap.in_source.start - 1, gap.in_source.end)
    is_direct = home[0].speaker or any(quoted.contains(around) for quoted in quoted_in(case.source, home))
    is_long = sum(block.size for block in blocks) >= NO_CHANCE_RUN
    return bool(is_direct) and (is_long or case.reading.contradiction > SURE)


def _recorded_otherwise(case: Case, edit: Edit) -> Objection:
    """Two reporters seldom take down the same small words and endings, and either may be right."""
    said = edit.span.of(case.text)
    explanation = f"The claim has “{said}”; the source appears to record this as “{edit.words}”."
    return case.unsupported(Stance.SILENT, explanation, edit.passages, (said, None), span=edit.span)


def _absent(case: Case, quotation: Quotation) -> Objection:
    span = span_of(quotation.words)
    words, best = span.of(case.text), case.passages[:1]
    is_paraphrased = len(quotation.words) > 3 and SPEECH.search(case.text) and case.reading.entailment > SURE
    if case.is_cited and is_paraphrased:
        explanation = f"The source appears to say something like “{words}”, but not in those words."
        kind = DeviationType.MISQUOTATION
        return case.objection(Stance.REFUTE, kind, Severity.MEDIUM, explanation, best, values=(words, None))
    explanation = f"The source does not appear to have the words “{words}”."
    return case.unsupported(Stance.SILENT, explanation, best, (words, None), span=span)
