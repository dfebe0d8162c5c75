"""A claim as it is put to someone. Checkers do not read quotations back, lest the speaker take to editing them."""

import re
from enum import StrEnum

from verification.engine.analysis import analyse
from verification.engine.claim import Claim, ClaimType
from verification.engine.document import Span
from verification.engine.lexicon.grammar import FUNCTION_WORDS
from verification.engine.values.quotations import SPEECH
from verification.engine.words import any_of, fold, plain, replaced

_REPORTED = {
    "i": "they",
    "we": "they",
    "me": "them",
    "us": "them",
    "my": "their",
    "our": "their",
    "mine": "theirs",
    "ours": "theirs",
    "myself": "themselves",
    "ourselves": "themselves",
    "i am": "they are",
    "i was": "they were",
    "i wasn't": "they were not",
    "i'm": "they are",
    "we're": "they are",
    **{f"{who}'{short}": f"they {full}" for who in ("i", "we") for short, full in (("ve", "have"), ("ll", "will"))},
    "i'd": "they'd",
    "we'd": "they'd",
}
_FIRST_PERSON = re.compile(rf"(?<![\w.-])(?!(?-i:US)\b){any_of(_REPORTED)}(?![\w'’-]|\.\w)", re.IGNORECASE)
_PUNCTUATION = " ,.:;"
GAP = "[…]"


class Quotations(StrEnum):
    PARAPHRASED = "paraphrased"
    LEFT_OUT = "left_out"


def point_of(claim: Claim, quotations: Quotations) -> str | None:
    """None where leaving out the quotation leaves only who spoke."""
    text = claim.text
    quoted = [each for each in analyse(text).quotations if not each.is_title or len(each.words) == 1]
    if not quoted:
        is_set_off = claim.type is ClaimType.QUOTE and not SPEECH.search(text)
        return _reported("It was said", [text], quotations) if is_set_off else text
    marked = [Span(each.span.start - 1, each.span.end + 1) for each in reversed(quoted)]
    rest = text
    for span in marked:
        rest = replaced(rest, span, "")
    rest = " ".join(rest.split()).strip(_PUNCTUATION)
    opens = quoted[0].span.start == 1 or text[: quoted[0].span.start - 1].rstrip().endswith((",", ":"))
    if opens and (not rest or SPEECH.search(rest)):
        speaker = re.sub(r"^(said|says|wrote) (.*?),?$", r"\2 \1", rest) or "It was said"
        return _reported(speaker, [each.text for each in quoted], quotations)
    for span, each in zip(marked, reversed(quoted), strict=True):
        text = replaced(text, span, GAP if quotations is Quotations.LEFT_OUT else _in_the_third_person(each.text))
    return text


def _reported(attribution: str, said: list[str], quotations: Quotations) -> str | None:
    if quotations is Quotations.LEFT_OUT:
        return None
    words = _in_the_third_person(" ".join(said)).strip(_PUNCTUATION)
    if fold(re.split(r"\W", words)[0]) in FUNCTION_WORDS:
        words = words[0].lower() + words[1:]
    return (
        f"{attribution[0].upper()}{attribution[1:]}, in effect, that {words}{'' if words.endswith(('?', '!')) else '.'}"
    )


def _in_the_third_person(said: str) -> str:
    def reported(match: re.Match[str]) -> str:
        words = _REPORTED[plain(match[0])]
        return words.capitalize() if said[: match.start()].endswith((". ", "? ", "! ")) else words

    return _FIRST_PERSON.sub(reported, said)
