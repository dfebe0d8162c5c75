"""The earlier words that a claim leans on: the year behind "that year", the sentence behind "them"."""

from collections.abc import Sequence

from verification.engine.analysis import analyse
from verification.engine.claims import grammar
from verification.engine.lexicon import syntax
from verification.engine.tokens import Tokens, word_at

# How many sentences back "that year" is followed, and the most text that a claim carries.
FURTHEST_BACK = 6
_LONGEST_CONTEXT = 1200
_POINTERS = syntax.DEMONSTRATIVES | {"same", "following", "previous", "preceding", "prior"}


def context_for(wording: str, earlier: Sequence[str]) -> str:
    """The two sentences before a claim, or as many more as its "that year" or "they" needs."""
    tokens = analyse(wording).tokens
    reach = max(2, len(_back_to_time(earlier)) * _points_to_time(tokens), len(_back_to_noun(earlier)))
    # A blank line keeps a heading, which has no full stop, apart from the sentence after it.
    ended = (text + (" " if text.rstrip("\"”’')").endswith((".", "?", "!")) else "\n\n") for text in earlier[-reach:])
    return "".join(ended).rstrip()[-_LONGEST_CONTEXT:]


def _back_to_time(earlier: Sequence[str]) -> Sequence[str]:
    for count in range(1, min(len(earlier), FURTHEST_BACK) + 1):
        tokens = analyse(earlier[-count]).tokens
        if any(token.is_time for token in tokens) and not _points_to_time(tokens):
            return earlier[-count:]
    return earlier[-2:]


def _back_to_noun(earlier: Sequence[str]) -> Sequence[str]:
    count = 1
    while count < min(len(earlier), FURTHEST_BACK) and _points_to_noun(analyse(earlier[-count]).tokens[:3]):
        count += 1
    return earlier[-count:]


def _points_to_time(tokens: Tokens) -> bool:
    own = [token for token in tokens if not token.enclosed]
    for at, token in enumerate(own):
        if token.word in ("then", "afterward", "afterwards", "earlier", "later"):
            return True
        is_pointed_at = (
            not _POINTERS.isdisjoint(word_at(own, at - back) for back in (1, 2)) or word_at(own, at - 1) == "next"
        )
        is_relative = word_at(own, at + 1) in ("before", "after") or (token.word, word_at(own, at - 1)) == (
            "time",
            "the",
        )
        if (token.word in syntax.PERIODS or token.word == "half") and (is_pointed_at or is_relative):
            return True
    return False


def _points_to_noun(tokens: Tokens) -> bool:
    """A pronoun or "those" with nothing before it in the sentence that it could stand for."""
    own = [token for token in tokens if token.is_word and not token.enclosed]
    verb = next(iter(grammar.finite_verbs(own)), len(own))
    for at, token in enumerate(own):
        is_before_verb = at < verb
        if token.word in syntax.THIRD_PERSON and (is_before_verb or token.word in ("him", "them")):
            return True
        is_of_time = any(word_at(own, at + ahead) in syntax.PERIODS for ahead in (1, 2, 4))
        is_pointer = token.word in ("this", "these", "those", "such", "latter", "former") or (
            token.word == "that" and (at == 0 or own[at - 1].word in syntax.PREPOSITIONS)
        )
        if is_pointer and not is_of_time:
            return True
        if token.word == "there" and at and word_at(own, at + 1) not in syntax.AUXILIARIES:
            return True
        if token.word in ("he", "she") and not any(other.is_capitalised for other in own[1:at]):
            return True
    return False
