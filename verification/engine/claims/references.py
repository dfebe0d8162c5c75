"""What a claim's "she", "them" or "that year" stands for. An edit to any other word before it changes nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from verification.engine.analysis import analyse
from verification.engine.claim import Claim
from verification.engine.claims import grammar, people
from verification.engine.lexicon import abbreviations, syntax
from verification.engine.sentences import split_sentences
from verification.engine.tokens import Tokens, says_any, word_at

_PERSONAL = frozenset({"he", "she", "him", "his", "her"})
_IMPERSONAL = frozenset({"it", "its", "they", "their", "them"})
_POINTERS = frozenset({"that", "these", "those", "same", "following", "previous", "preceding", "prior"})
_FROM_ANOTHER_TIME = frozenset({"then", "afterward", "afterwards", "earlier", "later"})
_GENERAL_NOUNS = syntax.SPEAKING_BODIES | syntax.TITLES | {"city", "town", "country", "bill", "law", "man", "woman"}
_AMOUNTS = frozenset({"figure", "number", "amount", "sum", "total", "level", "rate", "share", "price", "cost", "size"})
_COMPARING = syntax.EMPTY_IT_VERBS | {"compares", "amounts", "equals", "works", "includes", "exceeds"}
_POINT_AT_NOTHING = frozenset({"as", "who", "post", "article", "story"})
_SAID_OF_AN_EMPTY_IT = frozenset({"takes", "took", "clear", "unclear", "unknown", "rare", "common", "possible"})
_AFTER_AN_EMPTY_IT = frozenset({"that", "whether", "how", "why", "where", "to"})
# A pronoun further into its sentence than this mostly stands for something in that sentence.
_OPENING_WORDS = 3


@dataclass(frozen=True, slots=True)
class Referents:
    """A person or a time can be named. For a thing, there are only the sentences that it must stand in."""

    time: tuple[str, ...]
    person: str
    thing: str

    def __str__(self) -> str:
        return " ".join((*self.time, self.person, self.thing))


def referents(claims: Sequence[Claim], *, as_typed: bool = False) -> Iterator[Referents]:
    """For each claim, in the draft's order, the earlier words that it cannot be read without."""
    last_named = ""
    for claim in claims:
        earlier, text = _sentences(claim.context), claim.sentence if as_typed else claim.text
        last_named = next(filter(None, map(_person_in, reversed(earlier))), last_named)
        person = last_named if _points_to_a_person(text) else ""
        own = _own_words(text)
        yield Referents(tuple(_time_behind(claim, own, earlier)), person, " ".join(_thing_behind(own, earlier)))


def possible_referents(claim: Claim) -> set[str]:
    """The words of the sentence before that the claim's "the company", "later" or "that level" may stand for."""
    own, last = _own_words(claim.text), [token for token in analyse(just_before(claim)).tokens if token.is_word]
    words = [token.word.removesuffix("'s") for token in own]
    found = set(_dates(last)) if says_any(own, _FROM_ANOTHER_TIME) else set()
    if any(pair[0] == "the" and pair[1] in _GENERAL_NOUNS for pair in pairwise(words)) or "him" in words:
        found |= {token.word for token in last if token.is_capitalised and not token.is_date} - abbreviations.OPENERS
    if _points_to_a_person(claim.text) and not _person_in(just_before(claim)):
        subject = [token for token in last if not token.enclosed]
        found |= {t.word for t in subject[: next(iter(grammar.finite_verbs(subject)), 0)] if not t.is_number}
    if pointers := _pointers(own, len(own)):
        with_figures = any(_may_be_an_amount(own, at) for at in pointers)
        found |= {token.word for token in last if with_figures or not token.is_number}
    if "them" in words or {"it", "they"} & set(words[: next(iter(grammar.finite_verbs(own)), 0)]):
        found |= {token.word for token in last if not token.is_number}
    return found


def just_before(claim: Claim) -> str:
    """The heading, sentence or part of a sentence that the claim follows."""
    return "".join(_sentences(claim.context)[-1:])


@lru_cache(maxsize=64)
def _sentences(text: str) -> list[str]:
    return [span.of(text) for span in split_sentences(text)]


def _own_words(text: str) -> Tokens:
    return [token for token in analyse(text).tokens if token.is_word and not token.enclosed]


@lru_cache(maxsize=64)
def _person_in(sentence: str) -> str:
    """The surname of its speaker, or else of the first person that it plainly names."""
    tokens = analyse(sentence).tokens
    named = people.mentions(sentence, tokens)
    plain = (
        mention
        for mention in named
        if mention.is_titled
        or (" " in mention.name and word_at(tokens, mention.start - 1) not in syntax.PREPOSITIONS)
        or (mention.end in grammar.finite_verbs(tokens)[:1] and not mention.name.endswith("s"))
    )
    person = people.speaker_among(tokens, named) or next(plain, None)
    return person.name.removesuffix(" Jr").rpartition(" ")[2] if person else ""


def _points_to_a_person(text: str) -> bool:
    """So does a quotation that stands alone."""
    tokens = analyse(text).tokens
    at = next((at for at, token in enumerate(tokens) if token.word in _PERSONAL and not token.enclosed), None)
    if at is None:
        return not _own_words(text)
    # "The mayor kept his seat"
    if tokens[at].word == "his" and any(token.word.removesuffix("'s") in syntax.TITLES for token in tokens[:at]):
        return False
    # "During his term, Obama …"
    looks_ahead = word_at(tokens, 0) in syntax.PREPOSITIONS | syntax.SUBORDINATORS and _person_in(text)
    reach = len(tokens) if looks_ahead else at
    return not any(mention.start < reach for mention in people.mentions(text, tokens))


def _thing_behind(own: Tokens, earlier: list[str]) -> Iterator[str]:
    """A "that" may stand for a figure, and "it" or "they" for a thing whatever is said of its size."""
    with_figures = any(_may_be_an_amount(own, at) for at in _pointers(own, _OPENING_WORDS))
    for sentence in reversed(earlier):
        if not _opens_with_a_pronoun(own) and not _pointers(own, _OPENING_WORDS):
            return
        yield from (t.text for t in analyse(sentence).tokens if t.is_word and (with_figures or not t.is_number))
        own = _own_words(sentence)


def _pointers(own: Tokens, reach: int) -> list[int]:
    """Where a "that", "those" or "there" points at a thing, and not at a time."""
    found = []
    for at, token in enumerate(own[:reach]):
        before, after = word_at(own, at - 1), word_at(own, at + 1)
        is_of_time = any(word_at(own, at + ahead) in syntax.PERIODS for ahead in (1, 2, 4))
        is_pointer = (
            (token.word in ("this", "these", "those", "such", "latter") and after not in _POINT_AT_NOTHING)
            or (token.word == "that" and (at == 0 or before in syntax.PREPOSITIONS))
            or (token.word == "there" and at > 0 and after not in syntax.AUXILIARIES)
        )
        if is_pointer and not is_of_time:
            found.append(at)
    return found


def _may_be_an_amount(own: Tokens, pointer: int) -> bool:
    """So may "that" in "That was double" and "half of that sum", and not in "that trip"."""
    if pointer + 1 == len(own) or own[pointer + 1].span.start > own[pointer].span.end + 1:
        return word_at(own, pointer - 1) not in ("despite", "after", "before")
    following = own[pointer + 1]
    is_verb = grammar.is_auxiliary(following) or grammar.is_past(following) or following.word in _COMPARING
    is_noun = not is_verb and not grammar.is_adverb(following) and following.word not in syntax.PREPOSITIONS
    return not is_noun or any(word_at(own, pointer + ahead).removesuffix("s") in _AMOUNTS for ahead in (1, 2))


def _opens_with_a_pronoun(own: Tokens) -> bool:
    opening = own[:_OPENING_WORDS]
    at = next((at for at, token in enumerate(opening) if token.word in _IMPERSONAL), None)
    return at is not None and not grammar.finite_verbs(own[:at]) and not _is_empty_it(own[at:])


def _is_empty_it(words: Tokens) -> bool:
    """As in "It is unclear whether", "It takes two votes to" and "It was decided that"."""
    if words[0].word != "it":
        return False
    is_reported = word_at(words, 2) in syntax.EMPTY_IT_VERBS and word_at(words, 3) == "that"
    return is_reported or (says_any(words[1:3], _SAID_OF_AN_EMPTY_IT) and says_any(words[2:7], _AFTER_AN_EMPTY_IT))


def _time_behind(claim: Claim, own: Tokens, earlier: list[str]) -> Iterator[str]:
    if _points_to_a_time(own):
        # "Later" follows a date. "That period" may also be a length of time.
        is_sequel = word_at(own, 0) in _FROM_ANOTHER_TIME
        for sentence in reversed(earlier):
            yield from (times := (_dates if is_sequel else _times)(analyse(sentence).tokens))
            if times and not _points_to_a_time(_own_words(sentence)):
                return
    elif earlier and _is_later_part(claim, earlier[-1]) and not any(token.is_time for token in own):
        yield from _times(analyse(earlier[-1]).tokens)


def _is_later_part(claim: Claim, opening: str) -> bool:
    return claim.sentence != opening and claim.sentence.startswith(opening)


def _points_to_a_time(own: Tokens) -> bool:
    """With "that year", "two days later" or "at the time", before any date of its own."""
    for at, token in enumerate(own):
        before, after = word_at(own, at - 1), word_at(own, at + 1)
        if token.is_date:
            return False
        if token.word in syntax.PERIODS or token.word == "half":
            is_counted = at > 1 and own[at - 1].is_number and word_at(own, at - 2) in _POINTERS
            is_relative = after in _FROM_ANOTHER_TIME or (after in ("before", "after") and at + 2 == len(own))
            if token.word == "time" and before in ("the", "same"):
                # "At the time" has one behind it. "By the time he left" and "at the same time" have none.
                if word_at(own, at - 2) == "at" and after != "of":
                    return True
            elif before in _POINTERS or is_counted or is_relative:
                return True
    return word_at(own, 0) in _FROM_ANOTHER_TIME and word_at(own, 1) not in ("this", "on")


def _times(tokens: Tokens) -> list[str]:
    """Dates, with the day beside a month and the count or "last" before a period."""
    return _time_phrases(tokens, [at for at, token in enumerate(tokens) if token.is_time])


def _dates(tokens: Tokens) -> list[str]:
    """With "last week" and "today", and without lengths of time."""
    return _time_phrases(
        tokens,
        [
            at
            for at, token in enumerate(tokens)
            if token.is_time and (token.word not in syntax.PERIODS or word_at(tokens, at - 1) in ("last", "next"))
        ],
    )


def _time_phrases(tokens: Tokens, indexes: list[int]) -> list[str]:
    return [tokens[at].text for at in sorted({near for index in indexes for near in _time_phrase(tokens, index)})]


def _time_phrase(tokens: Tokens, index: int) -> list[int]:
    near = range(max(0, index - 1), min(len(tokens), index + (3 if tokens[index].word in syntax.MONTHS else 1)))
    return [at for at in near if at == index or tokens[at].is_number or tokens[at].word in ("last", "next")]
