"""The names in one sentence, each with the title and the age that stand beside it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from verification.engine.analysis import analyse
from verification.engine.conflicts.ages import age_beside
from verification.engine.document import Span
from verification.engine.lexicon import abbreviations
from verification.engine.lexicon import parties as lexicon
from verification.engine.lexicon import syntax as grammar
from verification.engine.lexicon.grammar import FUNCTION_WORDS
from verification.engine.lexicon.people import HONORIFICS, STANDINGS, TITLE_RANKS, TITLES
from verification.engine.tokens import Token, Tokens, extent, word_at
from verification.engine.values.names import Name
from verification.engine.words import fold

_LONGEST_NAME = 8
_TITLES = grammar.TITLES | lexicon.MORE_TITLES | TITLES
_NEVER_A_NAME = abbreviations.OPENERS.union(FUNCTION_WORDS, grammar.WEEKDAYS, grammar.PREPOSITIONS) - _TITLES
_NO_NAME_ALONE = _NEVER_A_NAME | grammar.MONTHS
_ONLY_BODIES = lexicon.BODIES - lexicon.BODIES_AND_SURNAMES
_BEFORE_A_MONTH = grammar.PREPOSITIONS | {"last", "next", "this", "the"}
_STATES = abbreviations.SOMETIMES_LAST | abbreviations.STATES_LIKE_WORDS
_CONTRACTED = re.compile(r"'(?:s|re|ve|ll|d|m)$|n't$")
_DESCRIPTION = re.compile(
    r",\s(?:(?:the|an?|its)\s)?(?P<words>(?:"
    r"(?!(?:said|says|who|which|was|is|has|had|by|including)\b)[\w'’&.-]++\s?+){1,10}+)(?:,|$)"
)


class Kind(StrEnum):
    PERSON = "person"
    BODY = "body"
    PLACE = "place"


@dataclass(frozen=True, slots=True)
class Naming:
    """A name in the tokens from `start` (its title) up to `end`. `kind` is None where its own words do not tell."""

    text: str
    start: int
    end: int
    kind: Kind | None
    title: str = ""
    age: str = ""
    pronoun: str | None = None


def namings_in(sentence: str, tokens: Tokens) -> list[Naming]:
    return [naming for start, end in _runs(tokens) for naming in _divided(sentence, tokens, start, end)]


def bare(token: Token) -> str:
    return token.word.removesuffix("'s").removesuffix("'")


def _runs(tokens: Tokens) -> Iterator[tuple[int, int]]:
    start = None
    for at, token in enumerate(tokens):
        if _is_name_word(tokens, at) or (start is not None and _joins(tokens, at)):
            start = at if start is None else start
            if token.is_possessive and word_at(tokens, at + 1) not in lexicon.BODIES:
                yield start, at + 1
                start = None
        elif start is not None:
            yield start, at
            start = None
    if start is not None:
        yield start, len(tokens)


def _is_name_word(tokens: Tokens, at: int) -> bool:
    token, word = tokens[at], _CONTRACTED.sub("", tokens[at].word)
    if not token.is_capitalised or re.match(r"[DRI]-|.*-(?!elect)[a-z]+$", token.text):
        return token.text.startswith(("al-", "el-")) and token.text[3:4].isupper()
    follows_a_name = at > 0 and tokens[at - 1].is_capitalised and tokens[at - 1].word not in _NEVER_A_NAME
    if len(word) == 1:
        return word_at(tokens, at + 1) == "." and (follows_a_name or word != "i")
    if word in grammar.MONTHS:
        is_a_given_name = word in lexicon.WOMEN and word_at(tokens, at - 1) not in _BEFORE_A_MONTH
        is_dated = any(each.is_number for each in tokens[at + 1 : at + 2])
        return not is_dated and (follows_a_name or (is_a_given_name and _opens_a_name(tokens, at + 1)))
    return word not in _NEVER_A_NAME or token.text == "US" or (word == "will" and _opens_a_name(tokens, at + 1))


def _opens_a_name(tokens: Tokens, at: int) -> bool:
    is_an_initial = len(word_at(tokens, at)) == 1 and word_at(tokens, at + 1) == "."
    is_a_word = len(word_at(tokens, at)) > 1 and bare(tokens[at]) not in _NO_NAME_ALONE
    return (is_an_initial or is_a_word) and tokens[at].is_capitalised


def _joins(tokens: Tokens, at: int) -> bool:
    word, before = tokens[at].text, tokens[at - 1].word
    if word in ("of", "for") or (word == "the" and before == "of"):
        is_open = before in lexicon.BODIES or (word != "for" and before in _TITLES | {"of"})
        return is_open and _opens_a_name(tokens, at + 1 + (word_at(tokens, at + 1) == "the"))
    if word == "and":
        return before not in lexicon.BODIES and _is_one_body(tokens, at)
    is_abbreviated = word == "." and (len(before) == 1 or before in abbreviations.NEVER_LAST or before == "st")
    continues = _opens_a_name(tokens, at + 1) or word_at(tokens, at + 1) in grammar.NAME_PARTICLES
    return continues and (is_abbreviated or word == "&" or word in grammar.NAME_PARTICLES)


def _is_one_body(tokens: Tokens, at: int) -> bool:
    """ "The Food and Drug Administration" or "Office of Management and Budget", not "Ann Lee and Acme Bank"."""
    if not _opens_a_name(tokens, at + 1):
        return False
    if _opens_a_name(tokens, at + 2):
        return word_at(tokens, at - 2) == "the" and word_at(tokens, at + 2) in lexicon.BODIES
    return word_at(tokens, at - 2) in ("of", "for") and word_at(tokens, at - 3) in lexicon.BODIES


def _divided(sentence: str, tokens: Tokens, start: int, end: int) -> Iterator[Naming]:
    """ "Millbrook Water Director Imogen Varley" is a body, and then a title and a person."""
    words = {at: bare(tokens[at]).removesuffix("-elect") for at in range(start, end) if tokens[at].is_word}
    titles = [at for at, word in words.items() if word in _TITLES and not _is_also_a_name(tokens, at, start, end)]
    if not titles or words.get(end - 1) in lexicon.BODIES:
        yield from _untitled(sentence, tokens, start, end)
        return
    opening = titles[0] - (word_at(tokens, titles[0] - 1) in TITLE_RANKS and titles[0] > start)
    if opening > start and _kind_of(tokens[start:opening]):
        yield from _untitled(sentence, tokens, start, opening)
    first = next((at for at in words if at > titles[-1]), end)
    if word_at(tokens, first) == "of":
        first = end - 2 if end - first > 3 + (word_at(tokens, first + 1) == "the") else end
    if first < end:
        title = sentence[tokens[start].span.start : tokens[first].span.start].strip()
        yield from _naming(sentence, tokens, first, end, Kind.PERSON, title, opening)


def _untitled(sentence: str, tokens: Tokens, start: int, end: int) -> Iterator[Naming]:
    if end - start > 2 and not _kind_of(tokens[end - 1 : end]):
        # "Ohio Republican John Boehner"
        given = next((at for at in range(start, end - 1) if _is_given_name(tokens[at].word)), start)
        start = given if given > start and not _is_given_name(tokens[start].word) else start
    while start < end and _is_no_part(tokens, start, end) and _kind_of(tokens[start:end]) is not Kind.PLACE:
        start += 1
    while (
        end - start > 1
        and bare(tokens[end - 1]).removesuffix("s") in lexicon.PEOPLES
        and _kind_of(tokens[start : end - 1])
    ):
        end -= 1
    while start < end and not tokens[end - 1].is_capitalised and "-" not in tokens[end - 1].text:
        end -= 1
    if start < end and (bare(tokens[end - 1]) not in lexicon.THINGS or _kind_of(tokens[start:end]) is Kind.PERSON):
        yield from _naming(sentence, tokens, start, end, _kind_of(tokens[start:end]), "", start)


def _is_no_part(tokens: Tokens, at: int, end: int) -> bool:
    word = bare(tokens[at])
    if word in lexicon.PEOPLES or word.removesuffix("s").rpartition("-")[2] in lexicon.PEOPLES:
        return bare(tokens[end - 1]) not in lexicon.BODIES and not (word == "christian" and at < end - 1)
    is_abbreviation = at == end - 1 and word_at(tokens, end) == "." and word in _STATES | abbreviations.NEVER_LAST
    is_an_adverb = at == 0 and len(word) > 6 and word.endswith(("ally", "ntly", "tely"))
    return word in lexicon.NO_PART_OF_A_NAME or not tokens[at].is_word or is_abbreviation or is_an_adverb


def _naming(
    sentence: str, tokens: Tokens, first: int, end: int, kind: Kind | None, title: str, start: int
) -> Iterator[Naming]:
    text = re.sub(r"['’]s?$", "", extent(tokens[first:end]).of(sentence))
    text = " ".join(text.split())
    if len(text) < 2 or end - first > _LONGEST_NAME:
        return
    span = Span(tokens[first].span.start, tokens[first].span.start + len(text))
    given = fold(text).partition(" ")[0] if " " in text else ""
    pronoun = grammar.HONORIFICS.get(title.lower().rstrip(".")) or (
        "she" if given in lexicon.WOMEN else "he" if given in lexicon.MEN else None
    )
    age = None if kind in (Kind.BODY, Kind.PLACE) else age_beside(sentence, Name(text, span, ()))
    if kind in (None, Kind.PERSON):
        title = _title(sentence, tokens, start, span, title)
    yield Naming(text, start, end, kind or (Kind.PERSON if age else None), title, age or "", pronoun)


def _title(sentence: str, tokens: Tokens, start: int, name: Span, before: str) -> str:
    """In the text's own words: "utility director", or "the city's former mayor" after a comma."""
    if before and before.lower().rstrip(".") not in HONORIFICS - {"dr", "prof", "rev"}:
        standing = word_at(tokens, start - 1)
        return f"{standing} {before}" if standing in STANDINGS and standing not in before.lower() else before
    described = _DESCRIPTION.match(sentence, name.end)
    if described and not _TITLES.isdisjoint(re.findall(r"\w+", described["words"].lower())):
        is_next_in_a_list = described["words"][0].isupper() and described[0][2].isupper()
        return "" if is_next_in_a_list else described["words"].strip(" .")
    bound = next((title for title in analyse(sentence).titles if title.holder.span.overlaps(name)), None)
    if bound:
        return f"{bound.standing} {bound.text}".strip()
    return tokens[start - 1].text if word_at(tokens, start - 1) in _TITLES else ""


def _kind_of(name: Tokens) -> Kind | None:
    words = [bare(token) for token in name if token.is_word] or [""]
    head = next((words[at - 1] for at in range(1, len(words)) if words[at] in ("of", "for")), words[-1])
    if " ".join(words) in lexicon.KNOWN_PLACES:
        return Kind.PLACE
    if len(words) > 1 and _is_given_name(words[0]) and (len(words) == 2 or head not in lexicon.BODIES | lexicon.PLACES):
        return Kind.BODY if head in _ONLY_BODIES else Kind.PERSON
    if (
        head in lexicon.BODIES
        or any(token.text == "&" for token in name)
        or (len(words) == 1 and re.fullmatch(r"[A-Z]{2,6}(?:['’]s)?", name[0].text))
    ):
        return Kind.BODY
    if len(words) == 2 and head in lexicon.PLACES_AND_SURNAMES and words[0] not in lexicon.OPENS_A_PLACE:
        return None
    return Kind.PLACE if head in lexicon.PLACES or (len(words) > 1 and words[0] in lexicon.OPENS_A_PLACE) else None


def _is_given_name(word: str) -> bool:
    return fold(word) in lexicon.WOMEN or fold(word) in lexicon.MEN


def _is_also_a_name(tokens: Tokens, at: int, start: int, end: int) -> bool:
    """The title is none in "Peter King", "King Street" or "Dean Ortiz"."""
    word = bare(tokens[at])
    is_last = at == end - 1 or word_at(tokens, at + 1) in lexicon.SUFFIXES
    is_a_name = (at > start and is_last) or bare(tokens[end - 1]) in lexicon.PLACES or word == "dean"
    return word in lexicon.TITLES_AND_NAMES and is_a_name and not _is_given_name(word_at(tokens, at + 1))
