"""Words, and the terms by which two texts are matched."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

from verification.engine.document import Span
from verification.engine.lexicon.grammar import FUNCTION_WORDS, IRREGULAR_FORMS, IRREGULAR_PLURALS
from verification.engine.lexicon.numbers import CARDINALS

WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+(?:['’][^\W\d_]+)*")
_BASE_FORMS = IRREGULAR_FORMS | IRREGULAR_PLURALS
_LONGEST_STEMMED = 40
_LONGEST_PHRASE = 40
# A pattern that ignores case also takes a long s, and a Turkish i, for the plain letter.
_AS_LISTED = str.maketrans("’-ſıİ", "' sii")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    span: Span

    @property
    def term(self) -> str:
        return term_of(self.text)


def find_words(text: str) -> list[Word]:
    return [Word(match[0], Span(*match.span())) for match in WORD.finditer(text)]


def terms_of(text: str) -> list[str]:
    """The terms of a text in order, without its function words."""
    return [term for word in WORD.findall(text) if (term := term_of(word))]


@lru_cache(maxsize=65_536)
def term_of(word: str) -> str:
    """The form that a word shares with its inflections and spellings. Empty for a function word."""
    folded = fold(word).removesuffix("'s")
    if folded[:1].isdigit():
        return re.sub(r"\.0+$", "", folded.replace(",", ""))
    if folded in CARDINALS and folded != "one":
        return str(CARDINALS[folded])
    if (folded in FUNCTION_WORDS and word not in ("US", "May")) or len(folded) < 2:
        return ""
    if len(folded) > _LONGEST_STEMMED:
        return folded
    return str(EnglishStemmer().stemWord(american(_BASE_FORMS.get(folded, folded))))


def fold(text: str) -> str:
    """Lower case, with straight apostrophes and no accents."""
    if text.isascii():
        return text.lower()
    return unaccented(text.replace("’", "'").casefold())


def unaccented(text: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))


def plain(phrase: str | None) -> str:
    """A phrase that `any_of` matched, as its list has it."""
    return " ".join((phrase or "").translate(_AS_LISTED).lower().split())


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, longest first. A space in one also matches a hyphen."""
    ordered = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    escaped = (re.escape(phrase).replace(r"\ ", r"[\s-]").replace("'", "['’]") for phrase in ordered)
    return f"(?:{'|'.join(escaped)})"


def cue(*lists: Iterable[str]) -> re.Pattern[str]:
    """Finds any listed phrase as whole words, in any case. The month of May is not the verb."""
    listed = any_of(phrase for phrases in lists for phrase in phrases)
    return re.compile(rf"(?<!\w)(?!(?-i:May)\b){listed}(?!\w)", re.IGNORECASE)


def comes_after(text: str, position: int, *phrases: str) -> bool:
    """Whether one of the phrases stands just before a position, as whole words: "Derby" does not end in "by"."""
    return bool(re.search(rf"(?<!\w){any_of(phrases)}\s$", text[max(0, position - _LONGEST_PHRASE) : position].lower()))


def in_mid_sentence(words: str) -> str:
    """ "About 900" loses its capital, and "US$5" and "Rs 40" keep theirs."""
    return re.sub(r"^(?:[A-Z](?=[a-z]{2})|A(?=t?\s)|U(?=p\s))", lambda initial: initial[0].lower(), words)


def replaced(text: str, span: Span, words: str) -> str:
    return text[: span.start] + words + text[span.end :]


def american(word: str) -> str:
    word = re.sub(r"(?<=\w{3})is(e[sdr]?|ing|ations?)$", r"iz\1", word)
    word = re.sub(r"(?<=\w{3})our(s|ed|ing|ite|hoods?)?$", r"or\1", word)
    return re.sub(r"(?<=\w{2})tre(s?)$", r"ter\1", word)
