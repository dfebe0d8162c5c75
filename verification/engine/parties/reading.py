"""Reads a text in order, to tell whom each name, "she" and "the company" means, who speaks, and who is accused."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from verification.engine.analysis import analyse
from verification.engine.claims import grammar
from verification.engine.claims.draft import sentences_of
from verification.engine.document import BlockKind, Document, Span
from verification.engine.lexicon import parties as lexicon
from verification.engine.lexicon import speech
from verification.engine.lexicon import syntax as words
from verification.engine.parties.cast import Cast, Party
from verification.engine.parties.concerns import Ground, concerns_in
from verification.engine.parties.naming import Kind, Naming, bare, namings_in
from verification.engine.tokens import Tokens, extent, word_at

_PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she"}
_SPEECH = speech.QUOTING | speech.SPEECH_VERBS
# A pronoun reaches back past no more people than this.
_IN_MIND = 4


@dataclass(frozen=True, slots=True)
class Appearance:
    """`is_passing`: a body that is only where something happened, or part of someone's title."""

    party: Party
    span: Span
    sentence: Span
    speaks: bool = False
    is_passing: bool = False


@dataclass(frozen=True, slots=True)
class Concern:
    """`words` are those that raise it, and `span` is where the longest of them stands."""

    party: Party
    ground: Ground
    words: str
    span: Span
    sentence: Span


@dataclass(frozen=True)
class Reading:
    parties: tuple[Party, ...]
    appearances: tuple[Appearance, ...]
    concerns: tuple[Concern, ...]


@dataclass(frozen=True, slots=True)
class _Reference:
    party: Party
    start: int
    end: int


def read_parties(document: Document) -> Reading:
    sentences = [each for each in sentences_of(document) if each.is_copy]
    texts = [each.span.of(document.text) for each in sentences]
    cast, read = _cast_of(texts)
    reader, appearances, concerns = _Reader(cast), list[Appearance](), list[Concern]()
    for sentence, (tokens, namings) in zip(sentences, read, strict=True):
        if sentence.is_quoted:
            tokens = [replace(token, enclosed=True) for token in tokens]
        references, speaker = reader.read(tokens, namings)
        appearances += _appearances(tokens, references, speaker, sentence.span)
        concerns += _concerns(tokens, references, sentence.span)
        if sentence.block.kind is BlockKind.HEADING:
            reader.speaker = None
    return Reading(_named(cast), tuple(appearances), tuple(sorted(concerns, key=lambda each: each.span)))


def accusations_in(sentence: str) -> list[str]:
    """The words by which a sentence accuses someone whom it names."""
    cast, [(tokens, namings)] = _cast_of([sentence])
    references, _ = _Reader(cast).read(tokens, namings)
    concerns = _concerns(tokens, references, Span(0, len(sentence)))
    return [concern.words for concern in concerns if concern.ground is Ground.ACCUSATION]


def parties_in(sentences: Sequence[str]) -> tuple[Party, ...]:
    """Only who is named, for a text whose pronouns and accusations do not matter."""
    cast, read = _cast_of(sentences)
    for _, namings in read:
        for naming in namings:
            if len(called := cast.called(naming.text)) == 1:
                called[0].take(naming)
    return _named(cast)


def _named(cast: Cast) -> tuple[Party, ...]:
    return tuple(party for party in cast.parties if party.spellings)


def _cast_of(texts: Sequence[str]) -> tuple[Cast, list[tuple[Tokens, list[Naming]]]]:
    """Capitals tell nothing in A Headline Like This, so it has only the names that the rest of the text has."""
    tokenised = [analyse(text).tokens for text in texts]
    read = [(t, [] if _is_title_case(t) else namings_in(text, t)) for text, t in zip(texts, tokenised, strict=True)]
    cast = Cast(read)
    return cast, [
        (t, list(_known_names(cast, t)) if _is_title_case(t) else _with_surnames(cast, t, n)) for t, n in read
    ]


def _with_surnames(cast: Cast, tokens: Tokens, namings: list[Naming]) -> list[Naming]:
    """ "Black said" and "King's" name someone only in a text that has such a person."""
    taken = {at for naming in namings for at in range(naming.start, naming.end)}
    for at, token in enumerate(tokens):
        surname = re.sub(r"['’]s?$", "", token.text)
        if token.is_capitalised and at not in taken and cast.called(surname) and word_at(tokens, at - 1) != "the":
            acts = any(each.word in _SPEECH or grammar.is_past(each) for each in tokens[at + 1 : at + 2])
            namings += [Naming(surname, at, at + 1, None)] if acts or token.is_possessive else []
    return namings


def _is_title_case(tokens: Tokens) -> bool:
    long = [token for token in tokens if token.text[0].isalpha() and len(token.text) > 3]
    return len(long) > 2 and all(token.is_capitalised for token in long) and tokens[-1].text != "."


def _known_names(cast: Cast, tokens: Tokens) -> Iterator[Naming]:
    start = 0
    while start < len(tokens):
        ends = range(min(len(tokens), start + 4), start, -1)
        texts = {re.sub(r"['’]s?$", "", " ".join(token.text for token in tokens[start:end])): end for end in ends}
        text = next(filter(cast.called, texts), None)
        if text:
            yield Naming(text, start, texts[text], None)
        start = texts[text] if text else start + 1


@dataclass
class _Reader:
    """`people` are those whom a pronoun may mean, the likeliest first. None is someone who has no name."""

    cast: Cast
    people: list[Party | None] = field(default_factory=list)
    body: Party | None = None
    subject: Party | None = None
    speaker: Party | None = None
    last_named: dict[Party, int] = field(default_factory=dict)
    names_read: int = 0

    def read(self, tokens: Tokens, namings: Sequence[Naming]) -> tuple[list[_Reference], Party | None]:
        named = [reference for naming in namings if (reference := self._named(naming))]
        references = sorted([*named, *self._unnamed(tokens, named)], key=lambda reference: reference.start)
        open_ones = [reference for reference in references if not tokens[reference.start].enclosed]
        speaker = next((reference.party for reference in open_ones if _speaks(tokens, reference)), None)
        if all(token.enclosed or not token.is_word for token in tokens):
            return references, self.speaker
        subject = next((reference.party for reference in open_ones if not _is_oblique(tokens, reference)), None)
        foremost = [None] if _is_about_someone_unnamed(tokens, open_ones) else [p for p in (speaker, subject) if p]
        mentioned = [*foremost, *(reference.party for reference in references)]
        people = [party for party in mentioned if party is None or party.kind is Kind.PERSON]
        self.people = list(dict.fromkeys([*people, *self.people]))[:_IN_MIND]
        # The paper that was told is not "the company" of the next sentence.
        told = {each.party for each in references if _word_before(tokens, each) == "told"}
        bodies = [party for party in mentioned if party and party.kind is Kind.BODY and party not in told]
        self.body = bodies[0] if bodies else self.body
        self.subject, self.speaker = subject, speaker
        return references, speaker

    def _named(self, naming: Naming) -> _Reference | None:
        """Of two who share a surname, the one that "Mrs" fits, or else the one last named."""
        called = self.cast.called(naming.text)
        if not called:
            return None
        party = max(called, key=lambda p: (bool(p.pronoun) and p.pronoun == naming.pronoun, self.last_named.get(p, 0)))
        party.take(naming)
        self.names_read += 1
        self.last_named[party] = self.names_read
        return _Reference(party, naming.start, naming.end)

    def _unnamed(self, tokens: Tokens, named: Sequence[_Reference]) -> Iterator[_Reference]:
        taken = {at for reference in named for at in range(reference.start, reference.end)}
        speakers = [each.party for each in named if not tokens[each.start].enclosed and _speaks(tokens, each)]
        for at, token in enumerate(tokens[: grammar.LONGEST_SENTENCE]):
            before = [each for each in named if each.end <= at]
            if at in taken:
                continue
            if pronoun := _PRONOUNS.get(token.word.partition("'")[0]):
                others: Sequence[Party | None] = [*(speakers or filter(None, [self.speaker]))] if token.enclosed else []
                if party := self._antecedent(tokens, at, pronoun, before, others):
                    yield _Reference(party, at, at + 1)
            elif at and tokens[at - 1].word == "the" and (party := self._described(tokens, at, before)):
                yield _Reference(party, at - 1, at + 1)
            elif token.word == "it" and (party := self._it(tokens, at, before)):
                yield _Reference(party, at, at + 1)

    def _antecedent(
        self, tokens: Tokens, at: int, pronoun: str, before: Sequence[_Reference], others: Sequence[Party | None]
    ) -> Party | None:
        """`others` cannot be meant: nobody says "he" of himself."""
        is_attribution = word_at(tokens, at + 1) in _SPEECH and not tokens[at].enclosed
        earlier = [each for each in before if not (is_attribution and tokens[each.start].enclosed)]
        here = [each.party for each in sorted(earlier, key=lambda each: _is_oblique(tokens, each))]
        if tokens[at].word == "him" or (tokens[at].word == "her" and not _is_possessive(tokens, at)):
            others = [*others, *here[:1]]
        if _is_about_someone_unnamed(tokens[:at], before) and not others:
            return None
        for party in (*here, *self.people):
            if party is None:
                break
            if party.kind is Kind.PERSON and party not in others and party.pronoun in (None, pronoun):
                party.pronoun = party.pronoun if tokens[at].enclosed else pronoun
                return party
        return None

    def _described(self, tokens: Tokens, at: int, before: Sequence[_Reference]) -> Party | None:
        """ "The company", or "the mayor" where one person has that title."""
        word, following = bare(tokens[at]), tokens[at + 1 : at + 2]
        if word_at(tokens, at + 1) in ("of", "for") or any(token.is_capitalised for token in following):
            return None
        if before and word_at(tokens, before[-1].end) == "," and at - before[-1].end == 2:
            return None
        if word in lexicon.A_BODY:
            bodies = [each.party for each in before if each.party.kind is Kind.BODY]
            recent = [*bodies, *filter(None, [self.body]), *list(self.last_named)[::-1][:20]]
            named_so = [party for party in recent if party.kind is Kind.BODY and word in party.name.lower().split()]
            return next(iter(named_so), None if word in lexicon.OF_A_PLACE else next(iter(bodies), self.body))
        if word not in words.TITLES:
            return None
        holders = [party for party in self.last_named if any(t.lower().endswith(word) for t in party.titles)]
        return holders[0] if len(holders) == 1 else None

    def _it(self, tokens: Tokens, at: int, before: Sequence[_Reference]) -> Party | None:
        """Only as a subject with an active verb, after a body that was the subject."""
        verb = tokens[grammar.after_adverbs(tokens, at + 1)] if at + 1 < len(tokens) else tokens[at]
        party = before[0].party if before else self.subject if at == 0 else None
        is_active = grammar.is_past(verb) or verb.word in ("has", "had")
        is_empty = verb.word in words.EMPTY_IT_VERBS - _SPEECH
        return party if party and party.kind is Kind.BODY and is_active and not is_empty else None


def _speaks(tokens: Tokens, reference: _Reference) -> bool:
    """As in "Lee said", "Lee, the mayor, said", "said Mayor Lee" and "according to Lee"."""
    if tokens[reference.end - 1].is_possessive or tokens[reference.start].word in ("his", "him", "her"):
        return False
    for at in range(reference.start - 1, max(-1, reference.start - 8), -1):
        is_inverted = tokens[at].word in speech.SAYING - {"told"} and at > 0 and not tokens[at - 1].is_word
        if is_inverted or (tokens[at].word == "according" and reference.start - at < 4):
            return True
        ends_a_title = at == reference.start - 1 and tokens[at].text == "," and word_at(tokens, at - 1).isalpha()
        if not (tokens[at].is_word or ends_a_title) or tokens[at].word in words.PREPOSITIONS - {"to"}:
            break
    end = reference.end
    while word_at(tokens, end) in (",", "(") and word_at(tokens, end + 1) not in _SPEECH:
        closing = next((at for at in range(end + 1, len(tokens)) if tokens[at].text in ",)"), None)
        if closing is None:
            return False
        end = closing + (tokens[closing].text == ")")
    end += word_at(tokens, end) == ","
    end += word_at(tokens, end) in ("has", "had", "spokesman", "spokeswoman", "spokesperson")
    speaks_for = word_at(tokens, reference.start - 2).startswith("spokes")
    is_subject = speaks_for or word_at(tokens, reference.start - 1) not in words.PREPOSITIONS
    return is_subject and word_at(tokens, grammar.after_adverbs(tokens, end)) in _SPEECH


def _is_oblique(tokens: Tokens, reference: _Reference) -> bool:
    """After a preposition, or in front of another name."""
    is_modifier = any(t.is_capitalised or t.word in words.TITLES for t in tokens[reference.end : reference.end + 1])
    is_dated = any(token.is_date for token in tokens[reference.end : reference.end + 1])
    return _word_before(tokens, reference) in words.PREPOSITIONS | {"told"} or (is_modifier and not is_dated)


def _word_before(tokens: Tokens, reference: _Reference) -> str:
    return word_at(tokens, reference.start - 1 - (word_at(tokens, reference.start - 1) == "the"))


def _is_about_someone_unnamed(tokens: Tokens, references: Sequence[_Reference]) -> bool:
    """As in "A spokeswoman declined to comment" and "Her brother drove"."""
    open_words = [at for at, token in enumerate(tokens) if token.is_word and not token.enclosed][:4]
    at = next((at for at in open_words if tokens[at].word in lexicon.SOMEONE), None)
    if at is None or tokens[open_words[0]].word not in words.DETERMINERS | {"one"}:
        return False
    return not any(each.party.kind is Kind.PERSON and 0 < each.start - at < 4 for each in references)


def _is_possessive(tokens: Tokens, at: int) -> bool:
    if tokens[at].word != "her":
        return tokens[at].word == "his" or (tokens[at].is_possessive and bare(tokens[at]) not in _PRONOUNS)
    following = word_at(tokens, at + 1)
    return following.isalpha() and following not in words.PREPOSITIONS | words.DETERMINERS | words.CONJUNCTIONS


def _appearances(
    tokens: Tokens, references: Sequence[_Reference], speaker: Party | None, sentence: Span
) -> Iterator[Appearance]:
    for reference in references:
        party, span = reference.party, extent(tokens[reference.start : reference.end]).shifted(sentence.start)
        is_known = party.kind is Kind.PERSON and bool(
            party.pronoun or party.titles or not tokens[reference.start].enclosed
        )
        is_passing = not is_known and (_is_oblique(tokens, reference) or tokens[reference.start].enclosed)
        yield Appearance(party, span, sentence, party is speaker, is_passing and party is not speaker)
    if speaker and all(reference.party is not speaker for reference in references):
        yield Appearance(speaker, sentence, sentence, speaks=True)


def _concerns(tokens: Tokens, references: Sequence[_Reference], sentence: Span) -> Iterator[Concern]:
    titles = words.TITLES | lexicon.MORE_TITLES
    named = [each for each in references if each.party.kind is not Kind.PLACE]
    # In "Acme director Ann Lee", it is not Acme that is accused.
    starts = {each.start for each in named}
    named = [each for each in named if not (word_at(tokens, each.end) in titles and each.end + 1 in starts)]
    parties = list(dict.fromkeys(reference.party for reference in named))[:10]
    shown = {
        at: token.word for at, token in enumerate(tokens[: grammar.LONGEST_SENTENCE]) if token.text not in "\"“”‘’'@"
    }
    for reference in (each for each in named if each.party in parties and each.start in shown):
        shown |= dict.fromkeys(range(reference.start, reference.end), "")
        owns = _is_possessive(tokens, reference.end - 1) or tokens[reference.end - 1].word.endswith("'s")
        shown[reference.start] = f"@{parties.index(reference.party)}" + " 's" * owns
    shape = "".join(f" {word}" for word in shown.values() if word)
    for number, ground, cue in dict.fromkeys(concerns_in(shape)):
        if ground is Ground.ACCUSATION or parties[number].kind is Kind.PERSON:
            opening = max(tokens, key=lambda token: len(token.word) * (token.word in cue.split()))
            said = re.sub(r"@\d+(?: 's)?", "…", cue)
            yield Concern(parties[number], ground, said, opening.span.shifted(sentence.start), sentence)
