"""Quotations, word by word, and who spoke them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from verification.engine.compare.case import NEGATION, SURE, Case, Edit, Objection
from verification.engine.document import Span
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.cues import CONTRASTS
from verification.engine.lexicon.grammar import HOUSE_STYLES
from verification.engine.lexicon.numbers import CARDINALS
from verification.engine.passages.passage import Passage
from verification.engine.values.quotations import SPEECH, Quotation, find_quotations, spoken_words
from verification.engine.words import Word, american, any_of, fold, terms_of

# With this share of its words in place, a quotation is an altered one and not an unrelated one.
RECOGNISABLE = 0.5
# Up to this many words, with no speaker, the marks may be the writer's own irony.
SCARE_QUOTES = 2
# So many words in a row are not the same by chance.
NO_CHANCE_RUN = 6
# "We have never, not once, missed a day" means the same without its aside.
_ASIDE = re.compile(r",\s[^,]+,\s|\s?[—–][^—–]+[—–]\s?")
_BUT = re.compile(rf"[,;\s—–-]+(?P<rest>{any_of(CONTRASTS)}\b[^.!?\"”]{{3,300}})")


@dataclass(frozen=True, slots=True)
class Found:
    """A quotation as the source has it: a span of the source's text for each of its runs."""

    runs: list[Span]
    passages: list[Passage]


def compare(case: Case) -> Iterator[Objection]:
    for quotation in find_quotations(case.text):
        if found := find_verbatim(case, quotation):
            yield from _unfair_cuts(case, quotation, found)
        elif not quotation.is_title and (case.addressed or _has_a_run_of_it(case, quotation)):
            if altered := _altered(case, quotation):
                yield altered
            elif len(quotation.words) > SCARE_QUOTES or SPEECH.search(case.text):
                yield _absent(case, quotation)


def find_verbatim(case: Case, quotation: Quotation) -> Found | None:
    for passages, words in _stretches(case):
        keys, position, runs = _keys(words), 0, []
        for run in map(_keys, quotation.runs):
            start = next((n for n in range(position, len(keys)) if keys[n : n + len(run)] == run), None)
            if start is None:
                break
            position = start + len(run)
            runs.append(Span(words[start].span.start, words[position - 1].span.end))
        else:
            return Found(runs, [p for p in passages if p.span.overlaps(Span(runs[0].start, runs[-1].end))])
    return None


def _has_a_run_of_it(case: Case, quotation: Quotation) -> bool:
    ours, theirs = _keys(quotation.words), _keys(spoken_words(case.source.document.text, case.passages[0].span))
    return SequenceMatcher(None, ours, theirs, autojunk=False).find_longest_match().size >= NO_CHANCE_RUN


def _stretches(case: Case) -> Iterator[tuple[Sequence[Passage], list[Word]]]:
    """The words around each passage, and then those within quotation marks alone, which skips a "she said"."""
    text = case.source.document.text
    for passage in case.passages[:6]:
        passages = case.source.around(passage, 2, 2)
        span = Span(passages[0].span.start, passages[-1].span.end)
        words = spoken_words(text, span)
        yield passages, words
        quoted = [quotation.span.shifted(span.start) for quotation in find_quotations(span.of(text))]
        if len(quoted) > 1:
            yield passages, [word for word in words if any(quote.contains(word.span) for quote in quoted)]


def _keys(words: Sequence[Word]) -> list[str]:
    spelt = (american(fold(word.text)) for word in words)
    return [str(CARDINALS.get(key, HOUSE_STYLES.get(key, key))).replace("'", "") for key in spelt]


def _unfair_cuts(case: Case, quotation: Quotation, found: Found) -> Iterator[Objection]:
    text = case.source.document.text
    whole = Span(found.runs[0].start, found.runs[-1].end)
    cuts = (text[before.end : after.start] for before, after in zip(found.runs, found.runs[1:], strict=False))
    if NEGATION.search(found.runs[0].of(text)):
        cuts = (cut for cut in cuts if not _ASIDE.fullmatch(cut))
    if any(len(cut.split()) <= 6 and NEGATION.search(cut) for cut in cuts):
        working = "The cut appears to reverse its meaning."
        yield case.misquotation(
            Edit(_words_span(quotation), whole.of(text), tuple(found.passages), working=working), Severity.CRITICAL
        )
    elif (
        not quotation.is_title
        and (goes_on := _BUT.match(text, whole.end))
        and not _goes_on_in_claim(case, goes_on["rest"])
    ):
        explanation = f"The quotation stops short. In the source it goes on: “{goes_on['rest'].strip(' ,')}”."
        values = (quotation.text, text[whole.start : goes_on.end()].strip(" ,"))
        yield case.omission(explanation, found.passages, values)


def _goes_on_in_claim(case: Case, rest: str) -> bool:
    terms = set(terms_of(rest))
    return len(terms & case.terms) * 2 >= len(terms)


def _altered(case: Case, quotation: Quotation) -> Objection | None:
    ours = quotation.words
    alignments = [(_align(ours, words), passages) for passages, words in _stretches(case)]
    (share, span), passages = max(alignments, key=lambda alignment: alignment[0][0])
    if share < RECOGNISABLE or not span or (len(ours) <= SCARE_QUOTES and not SPEECH.search(case.text)):
        return None
    spoken = " ".join(span.of(case.source.document.text).split())
    edit = Edit(_words_span(quotation), spoken, tuple(passage for passage in passages if passage.span.overlaps(span)))
    return case.misquotation(
        edit, Severity.MEDIUM if case.supported else Severity.HIGH, fixable=not re.search('["“”]', spoken)
    )


def _align(ours: list[Word], theirs: list[Word]) -> tuple[float, Span | None]:
    """The share of our words that they have in order and close together, and where."""
    our_keys, their_keys = _keys(ours), _keys(theirs)
    anchor = SequenceMatcher(None, our_keys, their_keys, autojunk=False).find_longest_match()
    reach = len(ours) // 2 + 2
    start = max(0, anchor.b - anchor.a - reach)
    near = their_keys[start : anchor.b - anchor.a + len(ours) + reach]
    blocks = SequenceMatcher(None, our_keys, near, autojunk=False).get_matching_blocks()[:-1]
    if not any(word.term for block in blocks for word in ours[block.a : block.a + block.size]):
        return 0, None
    first = max(0, start + blocks[0].b - blocks[0].a)
    last = min(len(theirs), start + blocks[-1].b + len(ours) - blocks[-1].a) - 1
    return sum(block.size for block in blocks) / len(ours), Span(theirs[first].span.start, theirs[last].span.end)


def _absent(case: Case, quotation: Quotation) -> Objection:
    words = quotation.text.strip(" ,.")
    if len(quotation.words) > 3 and SPEECH.search(case.text) and case.reading.entailment > SURE:
        explanation = f"The source appears to say something like “{words}”, but not in those words."
        return case.objection(
            Stance.REFUTE,
            DeviationType.MISQUOTATION,
            Severity.MEDIUM,
            explanation,
            case.passages[:1],
            values=(words, None),
        )
    stance = Stance.NUANCE if case.supported else Stance.SILENT
    return case.unsupported(
        stance, f"The source does not appear to have the words “{words}”.", case.passages[:1], (words, None)
    )


def _words_span(quotation: Quotation) -> Span:
    return Span(quotation.words[0].span.start, quotation.words[-1].span.end)
