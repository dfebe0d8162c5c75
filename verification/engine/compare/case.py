"""A claim, the passages found for it, and the questions that a comparison may ask about them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol, Self

from verification.engine.claim import Claim
from verification.engine.compare.support import LONG_SOURCE, is_enough
from verification.engine.document import Span
from verification.engine.finding import Deviation, DeviationType, Severity, Stance
from verification.engine.lexicon.cues import NEGATIONS
from verification.engine.passages.index import Passages
from verification.engine.passages.nearness import DISTANT, nearness_to
from verification.engine.passages.passage import Passage, read_together
from verification.engine.seams import Inference
from verification.engine.values.names import Name
from verification.engine.words import cue, replaced, terms_of

# Probabilities from the model, set by reading its answers on the development rows. Most lie near 0 or 1.
LIKELY = 0.5
CONTRADICTS = 0.8
SURE = 0.85
# Passages with these shares of a claim's terms are on its subject, and make its very statement.
ON_TOPIC = 0.5
SAME_STATEMENT = 0.7
NEARLY_ALL = 0.8
NEGATION = cue(NEGATIONS)


class Reader(Protocol):
    def read(self, premise: str, hypothesis: str) -> Inference:
        """The best model's answer."""

    def skim(self, premise: str, hypothesis: str) -> Inference:
        """The quick model's answer."""

    def entailment(self, premise: str, hypothesis: str) -> float:
        """For trials, where only a clear yes matters."""


@dataclass(frozen=True, slots=True)
class Edit:
    """Other words for a span of the claim. `aid` is arithmetic for the model to read, and `working` is for people."""

    span: Span
    words: str
    passages: tuple[Passage, ...] = ()
    aid: str = ""
    working: str = ""

    def applied_to(self, text: str) -> str:
        opens_sentence = self.span.start == 0 and text[:1].isupper()
        return replaced(text, self.span, self.words[:1].upper() + self.words[1:] if opens_sentence else self.words)


def with_edits(text: str, edits: Iterable[Edit]) -> str:
    for edit in sorted(edits, key=lambda edit: edit.span, reverse=True):
        text = edit.applied_to(text)
    return text


@dataclass(frozen=True, slots=True)
class Objection:
    """A deviation, and the stance that it calls for."""

    stance: Stance
    deviation: Deviation


@dataclass(frozen=True)
class Case:
    """`passages` come best first. `edits` put the claim in the source's terms without changing what it asserts."""

    claim: Claim
    source: Passages
    passages: tuple[Passage, ...]
    reader: Reader
    edits: tuple[Edit, ...] = ()

    @property
    def text(self) -> str:
        return self.claim.text

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms_of(self.text))

    @cached_property
    def wording(self) -> str:
        """The claim as the model is to read it."""
        return with_edits(self.text, self.edits)

    @cached_property
    def premise(self) -> str:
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
    def entailed(self) -> bool:
        return self.reading.entailment >= LIKELY

    @property
    def confirmable(self) -> bool:
        """Whether the claim is to be confirmed if no comparison objects."""
        is_scattered = all(len(self.terms & passage.terms) < NEARLY_ALL * len(self.terms) for passage in self.passages)
        return is_enough(self.reading, self.skim, self.wording, self.premise, self.source, is_scattered=is_scattered)

    @property
    def supported(self) -> bool:
        return self.entailed or self.confirmable

    @property
    def contradicted(self) -> bool:
        """Sentences from all over a page can clash by accident, so the closest ones must show it by themselves."""
        if self.reading.contradiction < CONTRADICTS:
            return False
        if len(self.passages) == len(self.source):
            return True
        # The model also takes most things to contradict a "never".
        is_risky = len(self.source) > LONG_SOURCE or NEGATION.search(self.text)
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
        return not all(self.source.mentions(word.term) for word in name.words)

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
        changed = replace(self.edited(*edits), passages=self.passages[:4])
        return self.reader.entailment(changed.premise, changed.wording)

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
    ) -> Objection:
        excerpt = self.source.excerpt(*passages) if passages else None
        suggestion = fix.applied_to(self.text) if fix else None
        return Objection(stance, Deviation(kind, severity, explanation, excerpt, *values, suggestion))

    def misquotation(
        self, edit: Edit, severity: Severity, *, kind: DeviationType = DeviationType.MISQUOTATION, fixable: bool = True
    ) -> Objection:
        """The claim has one thing where the source has another."""
        said = edit.span.of(self.text)
        explanation = f"The claim says “{said}”; the source appears to say “{edit.words}”. {edit.working}".strip()
        fix = edit if fixable else None
        return self.objection(
            Stance.REFUTE, kind, severity, explanation, edit.passages, values=(said, edit.words), fix=fix
        )

    def disproved(self, edit: Edit) -> Objection:
        """The source's figures give the opposite of a word in the claim."""
        said, kind = edit.span.of(self.text), DeviationType.SOURCE_CONTRADICTION
        explanation = f"The claim says “{said}”, but the source’s figures appear to give otherwise. {edit.working}"
        values = (said, edit.words)
        return self.objection(Stance.REFUTE, kind, Severity.CRITICAL, explanation, edit.passages, values=values)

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
    ) -> Objection:
        kind = DeviationType.UNSUPPORTED_CONCLUSION
        return self.objection(stance, kind, Severity.MEDIUM, explanation, passages, values=values)
