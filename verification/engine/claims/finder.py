"""A draft's claims: take its sentences, skip what is no fact, split what is compound, and make each stand alone."""

from collections.abc import Iterator
from dataclasses import replace

from verification.engine.claim import Claim, ClaimType, FoundClaims, Skipped, SkipReason
from verification.engine.claims.citations import Cover
from verification.engine.claims.context import FURTHEST_BACK, context_for
from verification.engine.claims.draft import UNDIVIDED, Sentence, sentences_of, squeezed
from verification.engine.claims.labels import without_citations
from verification.engine.claims.pronouns import Antecedents
from verification.engine.claims.skipping import Candidate, skip_reasons
from verification.engine.claims.splitting import split_sentence
from verification.engine.claims.statements import read_statement
from verification.engine.document import BlockKind, Document, Span
from verification.engine.seams import Models
from verification.engine.sentences import split_sentences, trimmed
from verification.errors import BadInput

_DISPLAY = (BlockKind.HEADING, BlockKind.CAPTION)
_RUNNING_TEXT = (BlockKind.PARAGRAPH, BlockKind.QUOTE, BlockKind.TURN)


def find_claims(document: Document, models: Models | None) -> FoundClaims:
    sentences = list(sentences_of(document))
    is_english = (document.metadata.language or "en").startswith("en")
    reasons = _reasons(sentences, models if is_english else None)
    claims: list[Claim] = []
    skipped: list[Skipped] = []
    for sentence, reason, parts in zip(sentences, reasons, _claims_by_sentence(document, sentences), strict=True):
        if reason:
            skipped.append(Skipped(sentence.span, reason))
        else:
            claims += parts
    return FoundClaims(tuple(claims), tuple(skipped))


def claim_at(document: Document, span: Span) -> Claim:
    """The text that a reviewer selected, as one claim, cited as the sentences that it touches are."""
    if not 0 <= span.start < span.end <= len(document.text) or not span.of(document.text).strip():
        raise BadInput("Select some of the draft's text to make a claim of it.")
    span = trimmed(document.text, span)
    sentences = [sentence for sentence in sentences_of(document) if sentence.span.start < span.end]
    touched = [sentence for sentence in sentences if sentence.span.overlaps(span)]
    reader = _Reader()
    for sentence in sentences[: len(sentences) - len(touched)][-FURTHEST_BACK:]:
        reader.read(document, sentence)
    wording, start = squeezed(span.of(document.text)), span.start
    if touched:
        first = touched[0]
        reader.enter(first)
        start = min(start, first.span.start)
        if start == span.start:
            wording = reader.antecedents.resolve(first.text if first.span == span else wording)
    cover = Cover(
        [link for sentence in touched for link in sentence.cover.links],
        [note for sentence in touched for note in sentence.cover.notes],
    )
    earlier = reader.earlier_than(document.text[start : span.start])
    return _claim(document, wording, span, cover, earlier, " ".join(sentence.text for sentence in touched))


def split_statement(text: str) -> list[str]:
    """The atomic parts of a lone statement, or the statement itself if it cannot be split well."""
    antecedents = Antecedents()
    sentences = [squeezed(span.of(text)) for span in split_sentences(text)]
    parts = [antecedents.resolve(part.text) for sentence in sentences for part in split_sentence(sentence)]
    return parts if len(parts) > 1 and all(" " in part for part in parts) else [text]


class _Reader:
    """Reads sentences in order, keeping what the next one may refer to."""

    def __init__(self) -> None:
        self.antecedents = Antecedents()
        self._earlier: list[Sentence] = []

    def enter(self, sentence: Sentence) -> None:
        if not sentence.is_copy or sentence.block.kind in UNDIVIDED:
            self._earlier = []
        last = self._earlier[-1].block if self._earlier else None
        if last is sentence.block:
            return
        if last and last.kind in _RUNNING_TEXT and sentence.block.kind in _RUNNING_TEXT:
            self.antecedents.new_paragraph()
        else:
            self.antecedents.forget()

    def read(self, document: Document, sentence: Sentence) -> list[Claim]:
        self.enter(sentence)
        if not sentence.is_copy:
            return []
        if sentence.block.kind in UNDIVIDED:
            return [_claim(document, sentence.text, sentence.span, sentence.cover, [], sentence.text)]
        claims = list(self._parts(document, sentence))
        self._earlier = [*self._earlier[1 - FURTHEST_BACK :], sentence]
        return claims

    def earlier_than(self, opening: str) -> list[str]:
        """The sentences read so far, and the `opening` words of the present one."""
        return [text for text in (*(sentence.text for sentence in self._earlier), squeezed(opening)) if text]

    def _parts(self, document: Document, sentence: Sentence) -> Iterator[Claim]:
        typed = sentence.span.of(document.text)
        if sentence.is_quoted:
            is_marked = not typed[0].isalnum()
            wording = self.antecedents.resolve(sentence.text) if is_marked else sentence.text
            claim = _claim(document, wording, sentence.span, sentence.cover, self.earlier_than(""), sentence.text)
            yield replace(claim, type=ClaimType.QUOTE, hedged=False)
            return
        for part in split_sentence(typed):
            wording, span = self.antecedents.resolve(squeezed(part.text)), part.span.shifted(sentence.span.start)
            earlier = self.earlier_than(typed[: part.span.start])
            yield _claim(document, wording, span, sentence.cover, earlier, sentence.text)


def _reasons(sentences: list[Sentence], models: Models | None) -> list[SkipReason | None]:
    prose = {
        at: Candidate(sentence.text, sentence.cover.is_own or sentence.is_quoted, sentence.block.kind in _DISPLAY)
        for at, sentence in enumerate(sentences)
        if sentence.is_copy and sentence.block.kind not in UNDIVIDED
    }
    reasons = dict(zip(prose, skip_reasons(list(prose.values()), models), strict=True))
    return [reasons.get(at) if sentence.is_copy else SkipReason.FRAGMENT for at, sentence in enumerate(sentences)]


def _claims_by_sentence(document: Document, sentences: list[Sentence]) -> list[list[Claim]]:
    """A sentence that is skipped is read too, for the next one may refer to it."""
    reader = _Reader()
    return [reader.read(document, sentence) for sentence in sentences]


def _claim(draft: Document, wording: str, span: Span, cover: Cover, earlier: list[str], sentence: str) -> Claim:
    wording = without_citations(wording, cover.links, draft.text)
    return replace(
        read_statement(wording),
        span=span,
        context=context_for(wording, earlier),
        citations=cover.urls,
        notes=cover.note_texts,
        keywords=cover.keywords,
        sentence=sentence,
    )
