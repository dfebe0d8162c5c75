"""A sentence as words and marks, each knowing whether it stands inside a quotation or brackets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from verification.engine.document import Span
from verification.engine.lexicon import syntax
from verification.engine.sentences import enclosures
from verification.engine.words import WORD, Word

# Grammar takes "U.S.", "A4", "well-known" and "9:30" for one word each, where a search takes their parts.
_RUN = rf"(?:{WORD.pattern}|_)++"
_TOKEN = re.compile(rf"(?:[A-Za-z]\.){{2,4}}|{_RUN}(?:(?:[-'’&.]|(?<=\d)[:–/](?=\d)){_RUN})*+(?:(?<=s)['’])?|--|\S")
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d(?:s|[-–/]\d{2,4})?")


@dataclass(frozen=True, slots=True)
class Token(Word):
    """`word` is `text` in lower case, with a plain apostrophe."""

    word: str
    enclosed: bool

    @property
    def is_word(self) -> bool:
        return self.text[0].isalnum()

    @property
    def is_capitalised(self) -> bool:
        return self.text[0].isupper()

    @property
    def is_break(self) -> bool:
        return not self.enclosed and self.text in (",", "—", "–", "--", "-", ";", ":")

    @property
    def is_number(self) -> bool:
        return self.text[0].isdigit() or self.word.partition("-")[0] in syntax.NUMBER_WORDS

    @property
    def is_date(self) -> bool:
        is_named = self.is_capitalised and (self.word in syntax.MONTHS or self.word in syntax.WEEKDAYS)
        return is_named or bool(_YEAR.fullmatch(self.text))

    @property
    def is_time(self) -> bool:
        return self.is_date or self.word in syntax.PERIODS or self.word in syntax.DAYS_FROM_NOW

    @property
    def is_possessive(self) -> bool:
        return self.word.endswith(("'s", "s'"))

    @property
    def is_negation(self) -> bool:
        return self.word in syntax.NEGATIONS or self.word.endswith("n't")


Tokens = Sequence[Token]


def find_tokens(text: str) -> Tokens:
    ahead = enclosures(text)[::-1]
    tokens = []
    for match in _TOKEN.finditer(text):
        while ahead and ahead[-1].end <= match.start():
            ahead.pop()
        enclosed = bool(ahead) and ahead[-1].start <= match.start()
        tokens.append(Token(match[0], Span(*match.span()), match[0].lower().replace("’", "'"), enclosed))
    return tuple(tokens)


def extent(tokens: Tokens) -> Span:
    return Span(tokens[0].span.start, tokens[-1].span.end)


def word_at(tokens: Tokens, index: int) -> str:
    return tokens[index].word if 0 <= index < len(tokens) else ""


def says_any(tokens: Tokens, words: frozenset[str]) -> bool:
    """Whether the writer uses one of `words`, outside quotations and brackets."""
    return any(token.word in words and not token.enclosed for token in tokens)
