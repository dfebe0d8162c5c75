"""Just enough grammar to find a clause's subject and verb. Where it cannot be sure, it finds nothing."""

import re
from dataclasses import dataclass

from verification.engine.lexicon import syntax, verbs
from verification.engine.tokens import Token, Tokens, word_at

# Past this many words and marks, a "sentence" is a list or unpunctuated text, and its grammar cannot be read.
LONGEST_SENTENCE = 120
_LONGEST_SUBJECT = 14
_MOST_ADVERBS = 4
_CONTRACTION = re.compile(r"(?:it|he|she|that|there|here|what|who|let)'s|\w+'(?:re|ve|ll|d|m)")
_BEFORE_A_NOUN = (syntax.DETERMINERS - syntax.DEMONSTRATIVES) | syntax.PREPOSITIONS | syntax.NON_FINITE_AUXILIARIES
_BEGINS_A_LEAD = syntax.PREPOSITIONS | syntax.SUBORDINATORS - {"that"} | {"last", "next", "earlier", "according"}
_BEGINS_A_FIGURE = frozenset({"about", "around", "over", "up"})
_BEGINS_NO_SUBJECT = _BEGINS_A_LEAD - _BEGINS_A_FIGURE


@dataclass(frozen=True, slots=True)
class Clause:
    """In "On Monday, the mayor, a Democrat, resigned": the lead, the subject, an aside and the predicate."""

    lead: Tokens
    subject: Tokens
    aside: Tokens
    predicate: Tokens

    @property
    def verb(self) -> Token:
        return self.predicate[after_adverbs(self.predicate, 0)]


def read_clause(tokens: Tokens) -> Clause | None:
    if len(tokens) > LONGEST_SENTENCE:
        return None
    start = _end_of_lead(tokens)
    verb = next((at for at in range(start + 1, len(tokens)) if _is_main_verb(tokens, start, at)), None)
    if verb is None:
        return None
    while verb - 1 > start and is_adverb(tokens[verb - 1]):
        verb -= 1
    end = next((at for at in range(start, verb) if tokens[at].is_break or tokens[at].text == "("), verb)
    subject = tokens[start:end]
    if not 0 < len(subject) <= _LONGEST_SUBJECT or subject[0].enclosed or subject[0].word in _BEGINS_NO_SUBJECT:
        return None
    if any(token.word in syntax.SUBORDINATORS or token.word in syntax.SUBJECT_PRONOUNS for token in subject[1:]):
        return None
    aside = tokens[end:verb]
    if any(_CONTRACTION.fullmatch(token.word) for token in subject) or (aside and aside[-1].is_word):
        return None
    return Clause(tokens[:start], subject, aside, tokens[verb:])


def is_auxiliary(token: Token) -> bool:
    return token.text.islower() and (token.word in syntax.AUXILIARIES or token.word.endswith("n't"))


def is_past(token: Token) -> bool:
    is_regular = len(token.word) > 3 and token.word.endswith("ed") and token.word not in verbs.NOT_PAST
    return token.text.islower() and token.word.isalpha() and (is_regular or token.word in verbs.IRREGULAR_PAST)


def is_present_singular(token: Token) -> bool:
    word = token.text
    return word.endswith("s") and not verbs.PRESENT.isdisjoint((word[:-1], word.removesuffix("es"), word[:-3] + "y"))


def is_adverb(token: Token) -> bool:
    is_derived = token.word.endswith(("ally", "ely", "tly", "dly", "sly", "rly", "lly", "gly", "kly", "nly"))
    return token.text.islower() and (token.word in syntax.ADVERBS or is_derived) and token.word not in ("rally", "ally")


def is_plural(token: Token) -> bool:
    looks_plural = token.word.endswith("s") and not token.word.endswith(("ss", "us", "is", "'s", "ics", "news"))
    return token.word in syntax.IRREGULAR_PLURALS or (looks_plural and len(token.word) > 3)


def after_adverbs(tokens: Tokens, index: int) -> int:
    while index < len(tokens) - 1 and is_adverb(tokens[index]):
        index += 1
    return index


def may_be_finite(tokens: Tokens, index: int) -> bool:
    """Whether this could be a clause's own verb. "Costs" and "paid" often could be, and are not."""
    token, back = tokens[index], index - 1
    while back > max(0, index - _MOST_ADVERBS) and is_adverb(tokens[back]):
        back -= 1
    if token.enclosed or back < 0:
        return False
    before = tokens[back]
    if is_auxiliary(before) or before.word in _BEFORE_A_NOUN or before.is_possessive:
        return False
    if is_auxiliary(token) or is_past(token):
        return True
    following = tokens[index + 1] if index + 1 < len(tokens) else token
    if is_auxiliary(following) or is_past(following) or following.word == "of":
        return False
    if token.text in verbs.PRESENT:
        return is_plural(before) or before.word in ("they", "we", "i", "you")
    return is_present_singular(token)


def finite_verbs(tokens: Tokens) -> list[int]:
    return [index for index in range(len(tokens)) if may_be_finite(tokens, index)]


def head_of(subject: Tokens) -> Token:
    """The word that a subject is about: "share" in "the share of costs"."""
    end = next((at for at in range(1, len(subject)) if subject[at].word in syntax.PREPOSITIONS), len(subject))
    return next((token for token in reversed(subject[:end]) if token.is_word), subject[0])


def is_inside_date(tokens: Tokens, index: int) -> bool:
    """Whether this is the comma of "May 5, 2024"."""
    day = word_at(tokens, index - 1)
    return day.isdigit() and len(day) < 3 and index + 1 < len(tokens) and tokens[index + 1].is_date


def _end_of_lead(tokens: Tokens) -> int:
    start = 0
    while word_at(tokens, start) in syntax.CONNECTIVES and start < len(tokens) - 1:
        start += 2 if tokens[start + 1].is_break else 1
    if start >= len(tokens):
        return 0
    commas = (at for at in range(start, len(tokens) - 1) if tokens[at].is_break and not is_inside_date(tokens, at))
    comma = next(commas, None)
    if comma is None:
        return start
    lead = tokens[start:comma]
    is_adverbial = len(lead) <= 3 and all(_is_adverbial(token) for token in lead[-1:])
    begins_a_lead = bool(lead) and lead[0].word in _BEGINS_A_LEAD and not _begins_a_figure(lead)
    return comma + 1 if lead and (is_adverbial or begins_a_lead) else start


def _is_adverbial(token: Token) -> bool:
    return token.is_time or token.word.endswith("ly") or token.word in syntax.ADVERBS | {"so", "later", "ago"}


def _begins_a_figure(tokens: Tokens) -> bool:
    return tokens[0].word in _BEGINS_A_FIGURE and any(token.is_number for token in tokens[1:3])


def _is_main_verb(tokens: Tokens, start: int, index: int) -> bool:
    """Asides come between pairs of commas or dashes, so the main verb follows an even number of them."""
    return may_be_finite(tokens, index) and sum(token.is_break for token in tokens[start:index]) % 2 == 0
