"""A claim, the passages found for it, and the questions that a comparison may ask about them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from operator import eq
from typing import Protocol, Self

from verification.engine.analysis import Analysis, analyse
from verification.engine.claim import Claim
from verification.engine.compare.edits import Edit, before_edits, with_edits
from verification.engine.compare.pointing import Doubt
from verification.engine.compare.support import ENOUGH, ENOUGH_UNCITED, LONG_SOURCE, is_enough, is_refuted, length_of
from verification.engine.document import Span
from verification.engine.finding import Deviation, DeviationType, Severity, Stance
from verification.engine.passages.index import Passages
from verification.engine.passages.nearness import DISTANT, nearness_to
from verification.engine.passages.passage import Passage, read_together
from verification.engine.seams import Inference
from verification.engine.values.names import Name
from verification.engine.words import term_of, terms_of

# Probabilities from the model, set by reading its answers on the development rows. Most lie near 0 or 1.
LIKELY = 0.5
CONTRADICTS = 0.8
SURE = 0.85
# Passages with these shares of a claim's terms are on its subject, and make its very statement.
ON_TOPIC = 0.5
SAME_STATEMENT = 0.7
NEARLY_ALL = 0.8
# With less than this share, a clash that only the model sees is likely to be chance.
NEAR_THE_TOPIC = 0.3
# A word that the source has put right is doubted less than this, in log-odds.
MENDED = -2.35
# A word doubted more than this is lacking in its own right, unless it is within so many characters of the fault.
SURELY_LACKING, DOUBT_SPREADS = 0.5, 26
# Where one model finds support and the other a contradiction, this surely, each is right about half the time.
QUICK_MODEL_OBJECTS = 0.8
LONGEST_ATTRIBUTION = 6


class Reader(Protocol):
    def read(self, premise: str, hypothesis: str) -> Inference:
        """The best model's answer."""

    def skim(self, premise: str, hypothesis: str) -> Inference:
        """The quick model's answer."""

    def entailment(self, premise: str, hypothesis: str) -> float:
        """For trials, where only a clear yes matters."""


def _neighbours(text: str, span: Span) -> tuple[str, str]:
    """The word on each side, or nothing at the edge of a clause."""
    before = re.search(r"(\w+)[ -]?$", text[max(0, span.start - 30) : span.start])
    after = re.match(r"(?:['’]s)?[ -]?(\w+)", text[span.end :])
    one, other = ((term_of(word[1]) or word[1].lower()) if word else "" for word in (before, after))
    return one, other


@dataclass(frozen=True, slots=True)
class Objection:
    """A deviation, the stance that it calls for, and the edit that may mend it. A mere remark calls for `confirm`."""

    stance: Stance
    deviation: Deviation
    fix: Edit | None = None

    @property
    def is_a_gap(self) -> bool:
        """Whether the source only lacks some words, which another source might have."""
        deviation = self.deviation
        is_unsupported = deviation.type is DeviationType.UNSUPPORTED_CONCLUSION and self.stance is Stance.SILENT
        return is_unsupported and bool(deviation.span) and not deviation.source_value

    def by(self, rule: str) -> Self:
        return replace(self, deviation=replace(self.deviation, rule=rule))


@dataclass(frozen=True)
class Case:
    """`passages` come best first. `edits` put the claim in the source's terms without changing what it asserts.

    `verbatim` are the quotations that the source has to the letter.
    With `joined`, the model reads those passages of several sources in place of `passages`.
    """

    claim: Claim
    source: Passages
    passages: tuple[Passage, ...]
    reader: Reader
    edits: tuple[Edit, ...] = ()
    is_cited: bool = True
    verbatim: tuple[Span, ...] = ()
    joined: tuple[tuple[Passages, Sequence[Passage]], ...] = ()

    @property
    def text(self) -> str:
        return self.claim.text

    @property
    def said(self) -> Analysis:
        return analyse(self.text)

    @property
    def terms(self) -> frozenset[str]:
        return self.said.terms

    @cached_property
    def wording(self) -> str:
        """The claim as the model is to read it."""
        return with_edits(self.text, self.edits)

    @cached_property
    def premise(self) -> str:
        if self.joined:
            return " ".join(read_together(passages, source.introduction) for source, passages in self.joined)
        passages = [*self.passages, *(passage for edit in self.edits for passage in edit.passages)]
        aids = dict.fromkeys(edit.aid for edit in self.edits if edit.aid)
        return " ".join((read_together(passages, self.source.introduction), *aids))

    # Nothing that asks a model is a cached_property: in Python 3.11 its lock would make all threads take turns.
    @property
    def reading(self) -> Inference:
        return self.reader.read(self.premise, self.wording)

    def skim(self) -> Inference:
        return self.reader.skim(self.premise, self.wording)

    @cached_property
    def evidence(self) -> list[Passage]:
        """The passages to show: the best, and each that adds a value or some of the claim's words."""
        shown = list(dict.fromkeys((self.passages[0], *(p for edit in self.edits for p in edit.passages))))
        for passage in self.passages[1:3]:
            if self.share_in([*shown, passage]) > self.share_in(shown):
                shown.append(passage)
        return shown

    @property
    def is_read_whole(self) -> bool:
        return len(self.passages) == len(self.source)

    @property
    def entailed(self) -> bool:
        return self.reading.entailment >= LIKELY

    @property
    def confirmable(self) -> bool:
        """Whether the claim is to be confirmed if no comparison objects."""
        reading, doubts = self.reading, self.doubts
        if not reading.unsupported:  # The claim is too long for the model to read.
            return False
        # The model takes much that it finds to the letter for a contradiction, as when the speaker is called a liar.
        is_quoted = bool(self.verbatim) and len(doubts) <= LONGEST_ATTRIBUTION
        is_possible = is_quoted or (bool(doubts) and reading.entailment >= reading.contradiction)
        bar = ENOUGH if self.is_cited else ENOUGH_UNCITED
        return is_possible and (not doubts or is_enough(reading, doubts, self.source_size, bar))

    @property
    def refutable(self) -> bool:
        """Whether the model's reading is reason enough to call the claim wrong."""
        if self.is_cited and length_of(len(self.source)) < 0.5:
            return self.contradicted and self.skim().entailment < QUICK_MODEL_OBJECTS
        # The model takes most things to contradict a "never".
        is_on_topic = self.share_in(self.evidence) >= (ON_TOPIC if self.said.is_negated else NEAR_THE_TOPIC)
        # A clash in words that our own arithmetic put there counts only if the model finds one in the whole claim too.
        ours = [edit.span for edit in self.edits if edit.working and self.reading.contradiction < LIKELY]
        doubts = [doubt for doubt in self.doubts if not any(map(doubt.span.overlaps, ours))]
        return is_on_topic and is_refuted(self.reading, doubts)

    @property
    def sources(self) -> list[Passages]:
        return [source for source, _ in self.joined] or [self.source]

    @property
    def source_size(self) -> int:
        return sum(map(len, self.sources))

    @cached_property
    def places(self) -> list[Span]:
        """Where the claim has each word that the model reads."""
        return [before_edits(Span(*word.span()), self.edits) for word in re.finditer(r"\S+", self.wording)]

    @property
    def doubts(self) -> list[Doubt]:
        doubts = map(Doubt, self.places, self.reading.unsupported, self.reading.contradicted)
        return [doubt for doubt in doubts if not any(map(doubt.span.overlaps, self.verbatim))]

    def doubt_of(self, span: Span) -> float:
        return max((doubt.unsupported for doubt in self.doubts if doubt.span.overlaps(span)), default=-inf)

    def restates(self, span: Span) -> bool:
        return any(edit.span.overlaps(span) for edit in self.edits)

    def sides_shared(self, edit: Edit) -> int:
        """On how many sides the edit's words have the same neighbour in the source as they would in the claim."""
        ours = _neighbours(self.text, edit.span)
        places = ((p.text, found) for p in edit.passages for found in re.finditer(re.escape(edit.words), p.text))
        theirs = (_neighbours(text, Span(*found.span())) for text, found in places)
        return max((sum(map(eq, ours, each)) for each in theirs), default=0)

    def mended_by(self, edit: Edit) -> bool:
        """Whether the source has the edit's words in that very place, whatever else the claim has that it lacks."""
        mended, sides = replace(self.edited(edit), passages=self.passages[:4]), self.sides_shared(edit)
        # The model passes nonsense as a whole, but still doubts the word.
        if self.support_for(edit) > SURE:
            return sides == 2 or mended.doubt_of(edit.span) < MENDED
        is_possible = sides > 0 and mended.skim().contradiction < LIKELY
        return is_possible and mended.doubt_of(edit.span) < MENDED and not mended.contradicted

    @property
    def supported(self) -> bool:
        return self.entailed or self.confirmable

    @property
    def contradicted(self) -> bool:
        """Sentences from all over a page can clash by accident, so the closest ones must show it by themselves."""
        if self.reading.contradiction < CONTRADICTS:
            return False
        if self.is_read_whole:
            return True
        # The model also takes most things to contradict a "never".
        is_risky = len(self.source) > LONG_SOURCE or self.said.is_negated
        if self.share_in(self.evidence) < (ON_TOPIC if is_risky else ON_TOPIC / 2):
            return False
        nearby = (p for p in self.passages if any(abs(p.position - shown.position) <= 1 for shown in self.evidence[:2]))
        return replace(self, passages=tuple(nearby)).reading.contradiction >= CONTRADICTS

    @property
    def addressed(self) -> bool:
        """Whether the passages are about what the claim is about, whatever they say of it."""
        share = self.share_in(self.passages[:3])
        return share >= ON_TOPIC or self.supported or (share >= ON_TOPIC / 2 and self.reading.contradiction >= LIKELY)

    @property
    def bar_for_rivals(self) -> float:
        """The support that another value needs in the claim's place: to leave a tenth of the claim's own doubt."""
        return LIKELY if self.contradicted else max(SURE, 1 - (1 - self.reading.entailment) / 10)

    def share_in(self, passages: Iterable[Passage]) -> float:
        """The share of the claim's terms that the passages or the source's title have. "£8,900,000" has "£8.9m"."""
        passages = list(passages)
        restated = (edit for edit in self.edits if edit.passages and not edit.working and edit.passages[0] in passages)
        found = self.source.title_terms.union(
            *(passage.terms for passage in passages), *(terms_of(edit.span.of(self.text)) for edit in restated)
        )
        return len(self.terms & found) / max(1, len(self.terms))

    def lacks(self, name: Name) -> bool:
        """Whether the source nowhere has one of the words of a name."""
        return not all(self.mentions(word.term) for word in name.words)

    def mentions(self, term: str) -> bool:
        return any(source.mentions(term) for source in self.sources)

    def edited(self, *edits: Edit) -> Self:
        kept = (old for old in self.edits if not any(old.span.overlaps(new.span) for new in edits))
        return replace(self, edits=(*kept, *edits))

    def aided(self, aid: str, passage: Passage, *, working: str) -> Self:
        """With something that follows from a passage spelt out for the model."""
        return self.edited(Edit(Span(len(self.text), len(self.text)), "", (passage,), aid, working))

    def rewritten(self, texts: Mapping[Passage, str]) -> Self:
        """The case as it would be if some passages said something else."""
        passages = tuple(replace(p, text=texts[p]) if p in texts else p for p in self.passages)
        edits = tuple(replace(edit, passages=tuple(p for p in edit.passages if p not in texts)) for edit in self.edits)
        return replace(self, passages=passages, edits=edits)

    def support_for(self, *edits: Edit) -> float:
        """How strongly the source would support the claim if it were changed so."""
        if edits and self._fails_for_other_words(edits):
            return self.reading.entailment
        changed = replace(self.edited(*edits), passages=self.passages[:4])
        return self.reader.entailment(changed.premise, changed.wording)

    def _fails_for_other_words(self, edits: Sequence[Edit]) -> bool:
        """Then a reading with the edits would be wasted. The model cannot tell so of words that need arithmetic."""
        if self.entailed or any(edit.working for edit in edits):
            return False
        reaches = [Span(edit.span.start - DOUBT_SPREADS, edit.span.end + DOUBT_SPREADS) for edit in edits]
        lacking = (doubt.span for doubt in self.doubts if doubt.unsupported > SURELY_LACKING)
        if any(not any(map(span.overlaps, reaches)) for span in lacking):
            return True
        return all(not self.restates(edit.span) and -inf < self.doubt_of(edit.span) < MENDED for edit in edits)

    def rests_on(self, *passages: Passage) -> bool:
        """Whether the claim has no support apart from these passages."""
        others = tuple(passage for passage in self.passages if passage not in passages)
        if self.share_in(others) < ON_TOPIC:
            return True
        rest = replace(self, passages=others, edits=tuple(replace(edit, passages=()) for edit in self.edits))
        return self.reader.entailment(rest.premise, rest.wording) < SURE

    def closeness(self, passage: Passage, span: Span) -> float:
        """How near the claim's words stand to a value in a passage. Rare words count for more."""
        inherited = self.source[passage.position - 1].terms if passage.leans_back else frozenset()
        nearness = dict.fromkeys(inherited, DISTANT) | nearness_to(passage, span)
        own = set(terms_of(span.of(passage.text)))
        terms = self.terms.intersection(nearness) - own
        return sum(self.source.rarity(len(self.source.having(term))) * nearness[term] for term in sorted(terms))

    def objection(
        self,
        stance: Stance,
        kind: DeviationType,
        severity: Severity,
        explanation: str,
        passages: Sequence[Passage],
        *,
        values: tuple[str | None, str | None] = (None, None),
        fix: Edit | None = None,
        span: Span | None = None,
    ) -> Objection:
        """Without a `span`, the fault is where the fix goes, or where the claim has the first of the `values`."""
        excerpt = self.source.excerpt(*passages) if passages else None
        own = re.search(rf"(?<!\w){re.escape(values[0])}(?!\w)", self.text) if values[0] else None
        span = span or (fix.span if fix else Span(*own.span()) if own else None)
        return Objection(stance, Deviation(kind, severity, explanation, excerpt, *values, span=span), fix)

    def remark(self, explanation: str, passages: Sequence[Passage], values: tuple[str, str]) -> Objection:
        """An imprecision that keeps the meaning."""
        return self.objection(
            Stance.CONFIRM, DeviationType.MISQUOTATION, Severity.LOW, explanation, passages, values=values
        )

    def misquotation(
        self, edit: Edit, severity: Severity, *, kind: DeviationType = DeviationType.MISQUOTATION, fixable: bool = True
    ) -> Objection:
        """The claim has one thing where the source has another."""
        said = edit.span.of(self.text)
        explanation = f"The claim says “{said}”; the source appears to say “{edit.words}”. {edit.working}".strip()
        fix = edit if fixable else None
        return self.objection(
            Stance.REFUTE,
            kind,
            severity,
            explanation,
            edit.passages,
            values=(said, edit.words),
            fix=fix,
            span=edit.span,
        )

    def disproved(self, edit: Edit) -> Objection:
        """The source's figures give the opposite of a word in the claim."""
        said, kind = edit.span.of(self.text), DeviationType.SOURCE_CONTRADICTION
        explanation = f"The claim says “{said}”, but the source’s figures appear to give otherwise. {edit.working}"
        values = (said, edit.words)
        return self.objection(
            Stance.REFUTE, kind, Severity.CRITICAL, explanation, edit.passages, values=values, span=edit.span
        )

    def omission(
        self,
        explanation: str,
        passages: Sequence[Passage],
        values: tuple[str | None, str | None] = (None, None),
        *,
        severity: Severity = Severity.MEDIUM,
        fix: Edit | None = None,
    ) -> Objection:
        """The claim leaves out something that changes the meaning."""
        kind = DeviationType.SELECTIVE_OMISSION
        return self.objection(Stance.NUANCE, kind, severity, explanation, passages, values=values, fix=fix)

    def about_another(self, edit: Edit) -> Objection:
        """The source says this of another subject or period, and so nothing of the claim's."""
        said = edit.span.of(self.text)
        explanation = f"The claim is about “{said}”; the source appears to be about “{edit.words}”."
        return self.unsupported(Stance.SILENT, explanation, edit.passages, (said, edit.words))

    def unsupported(
        self,
        stance: Stance,
        explanation: str,
        passages: Sequence[Passage],
        values: tuple[str | None, str | None] = (None, None),
        *,
        span: Span | None = None,
    ) -> Objection:
        kind = DeviationType.UNSUPPORTED_CONCLUSION
        return self.objection(stance, kind, Severity.MEDIUM, explanation, passages, values=values, span=span)
