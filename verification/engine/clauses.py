"""Where a sentence breaks. A clause has its own verb or its own figure, and a phrase is any smaller part."""

import re

from verification.engine.lexicon.grammar import CLAUSE_OPENERS, COMPARISONS, OPENERS_AFTER_A_COMMA
from verification.engine.words import any_of

DASH = r"(?:\s?[—–]\s?|\s--?\s)"
CLAUSE_BREAK = re.compile(rf";\s|,?\s{any_of(CLAUSE_OPENERS)}\s|,\s{any_of(OPENERS_AFTER_A_COMMA)}\s")
PHRASE_BREAK = re.compile(rf"{CLAUSE_BREAK.pattern}|,?\s{any_of(COMPARISONS | {'and'})}\s|[,:]\s(?!\d{{4}}\b)|\(")


def first_part(text: str, between: re.Pattern[str] = CLAUSE_BREAK) -> str:
    return str(between.split(text, maxsplit=1)[0])


def last_part(text: str, between: re.Pattern[str] = CLAUSE_BREAK) -> str:
    return str(between.split(text)[-1])
