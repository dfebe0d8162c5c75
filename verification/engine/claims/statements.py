"""What kind of claim a wording is, whether it is hedged, and whether any source could settle it."""

import re

from verification.engine.analysis import analyse
from verification.engine.claim import Claim, ClaimType
from verification.engine.claims import grammar
from verification.engine.document import Span
from verification.engine.lexicon import speech, syntax
from verification.engine.sentences import quotations
from verification.engine.tokens import Token, Tokens, says_any, word_at

TOO_VAGUE = "Too vague to check: it gives no name, figure or date that a source could settle."
ABOUT_THE_LIBRARY = "This is about the desk's own library, which no source describes."

_HEDGING_PHRASE = re.compile(
    r"\b(?:(?:appear|seem)(?:s|ed)? to|(?:is|are|was|were) (?:said|believed|thought|understood|suspected) to"
    r"|could (?:have|be))\b"
)
_RELATIONSHIP = re.compile(
    r"\b(?:(?:is|are|was|were) (?:an?|the|one of|part of|owned|married|based)|owns?|belongs? to|works? (?:for|at)"
    r"|subsidiary|member of|serve[sd] as|cause[sd]?|linked to|leads? to|led to|due to|because"
    r"|blame|associated with)\b"
)
_DATED_EVENT = re.compile(
    r"\b(?:born|died|founded|built|opened|established|began|started|launched|released|published|ended|closed"
    r"|signed|took place|dates?|scheduled|due)\b"
)
_ENDS_WITH_A_DAY = re.compile(r" on (?:[A-Z][a-z]{2,8}\.? \d\d?,|\d\d? [A-Z][a-z]{2,8}) \d{4}\.?$")
_BEFORE_A_COUNT = syntax.DETERMINERS | syntax.PREPOSITIONS | {"only", "just", "nearly", "almost", "roughly", "exactly"}
_CODE_NAME = re.compile(r"\d+(?:[AC-JLN-Z]|st|nd|rd|th)")
_LIBRARY = re.compile(
    r"\b(?:we (?:hold|store|have indexed)|(?:our|this) (?:library|workspace|archive|corpus|knowledge base|collection)"
    r"|the (?:workspace|corpus|knowledge base))\b.{0,60}?\b(?:documents|files|passages|sources)\b"
    r"|\b(?:documents|files|passages) in (?:our|this) (?:library|workspace|archive|corpus|knowledge base)\b",
    re.IGNORECASE,
)
# A vague statement with more telling words than this still names something that a source could address.
_MOST_WORDS_WHEN_VAGUE = 9


def read_statement(text: str) -> Claim:
    """A statement that stands by itself, as a claim."""
    wording = " ".join(text.split())
    tokens = analyse(wording).tokens
    return Claim(
        text=wording,
        span=Span(0, len(text)),
        type=_type_of(wording, tokens),
        hedged=is_hedged(wording),
        uncheckable=_why_uncheckable(wording, tokens),
    )


def is_hedged(text: str) -> bool:
    """A hedge inside a quotation is the speaker's, and not the writer's to cut."""
    own = [token for token in analyse(text).tokens if not token.enclosed]
    if any(_is_hedge(own, at) for at in range(len(own))):
        return True
    return bool(_HEDGING_PHRASE.search(" ".join(token.word for token in own)))


def has_quotation(text: str, tokens: Tokens) -> bool:
    """Someone's words, as against a title or a term in quotation marks."""
    lengths = [len(quotation.of(text).split()) for quotation in quotations(text)]
    is_attributed = says_any(tokens, speech.SPEECH_VERBS | speech.QUOTING)
    return bool(lengths) and (is_attributed or all(token.enclosed or not token.is_word for token in tokens))


def figures_in(tokens: Tokens) -> list[Token]:
    """Numbers that count or measure: no dates, and no labels such as "Pier 9"."""
    return [token for at, token in enumerate(tokens) if token.is_number and not _is_date_or_label(tokens, at)]


def _is_date_or_label(tokens: Tokens, index: int) -> bool:
    token = tokens[index]
    if token.is_date or ":" in token.text or _CODE_NAME.fullmatch(token.text):
        return True
    if not token.text.isdigit() or len(token.text) > 2 or word_at(tokens, index + 1) in ("%", "percent", "million"):
        return False
    before = index - 2 if word_at(tokens, index - 1) == "." else index - 1
    if before == 0 and index + 1 < len(tokens) and grammar.may_be_finite(tokens, index + 1):
        return tokens[0].word not in _BEFORE_A_COUNT
    follows_a_name = before >= 0 and (tokens[before].is_date or (before > 0 and tokens[before].is_capitalised))
    return follows_a_name or word_at(tokens, index + 1) in syntax.MONTHS - {"may"}


def _is_hedge(tokens: Tokens, index: int) -> bool:
    token = tokens[index]
    if token.word == "likely":
        return word_at(tokens, index - 1) not in ("more", "less", "as")
    return token.text == "may" or token.word in syntax.HEDGES


def _type_of(text: str, tokens: Tokens) -> ClaimType:
    if has_quotation(text, tokens):
        return ClaimType.QUOTE
    if figures_in(tokens):
        return ClaimType.STATISTIC
    if says_any(tokens, speech.SAYING):
        return ClaimType.QUOTE
    if (any(token.is_date for token in tokens) and _DATED_EVENT.search(text)) or _ENDS_WITH_A_DAY.search(text):
        return ClaimType.DATE
    return ClaimType.RELATIONSHIP if _RELATIONSHIP.search(text) else ClaimType.EVENT


def _why_uncheckable(text: str, tokens: Tokens) -> str | None:
    if _LIBRARY.search(text):
        return ABOUT_THE_LIBRARY
    words = [token for token in tokens if token.is_word]
    if any(token.is_number or token.is_date or token.enclosed for token in words):
        return None
    if any(token.is_capitalised for token in words[1:]) or len(words) > _MOST_WORDS_WHEN_VAGUE:
        return None
    is_vague = says_any(words[:3], syntax.VAGUE_SUBJECTS) and says_any(words, syntax.VAGUE_WORDS)
    return TOO_VAGUE if is_vague or len(words) < 2 or word_at(words, 0) in ("things", "something", "stuff") else None
