"""One name spelt two ways."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from rapidfuzz.distance import OSA

from verification.engine.analysis import analyse
from verification.engine.claim import Claim
from verification.engine.conflicts.clash import Clash, Kind, between
from verification.engine.words import fold, terms_of

# Shorter names that differ by a letter are mostly different names: Iran and Iraq, Mary and Mark.
_SHORTEST_NAME, _LONGEST_NAME = 5, 30
# With no first name to go by, only long names are so alike by a slip.
_LONG_NAME = 8
# Past this many names that share a word, it is a list, and its entries differ on purpose.
_LONGEST_GROUP = 12
_SOUNDS = ((r"ph|\Bv", "f"), (r"ck|c(?![eiy])", "k"), (r"^mak", "mk"), (r"\B[aeiouy]+\B", "a"), (r"(.)\1", r"\1"))

_Spelling = tuple[str, int]


def check(claims: Sequence[Claim]) -> Iterator[Clash]:
    """Two names that agree in one word and nearly in the next, or a lone surname that is nearly a full name's."""
    beside: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
    surnames: dict[str, int] = {}
    alone: dict[str, int] = {}
    for index, claim in enumerate(claims):
        for words in (name.text.split() for name in analyse(claim.text).names):
            for left, right in pairwise(words):
                beside["after", left].setdefault(right, index)
                beside["before", right].setdefault(left, index)
            (surnames if len(words) > 1 else alone).setdefault(words[-1], index)
    pairs = [
        (one, other)
        for (side, _), group in beside.items()
        for one, other in combinations(group.items() if len(group) <= _LONGEST_GROUP else (), 2)
        if are_one(one[0], other[0]) and not (side == "before" and are_his_and_hers(one[0], other[0]))
    ]
    known = {word for group in beside.values() for word in group}
    alone = {word: index for word, index in alone.items() if word not in known}
    pairs += _lone_names(surnames | {word: index for word, index in alone.items() if len(word) >= _LONG_NAME}, alone)
    for pair in pairs:
        (one, first), (other, second) = sorted(
            pair, key=lambda spelling: (spelling[1], claims[spelling[1]].text.find(spelling[0]))
        )
        if first != second or not re.search(
            rf"{re.escape(one)}(?: \w+)? and (?:\w+ )?{re.escape(other)}", claims[first].text
        ):
            explanation = f"The draft has both “{one}” and “{other}”: this may be one name spelt two ways."
            yield between(first, second, Kind.SPELLING, explanation)


def _lone_names(surnames: dict[str, int], alone: dict[str, int]) -> Iterator[tuple[_Spelling, _Spelling]]:
    near: dict[str, list[str]] = defaultdict(list)
    for surname in surnames:
        for key in less_a_letter(surname):
            near[key].append(surname)
    for word, index in alone.items():
        for surname in {surname for key in less_a_letter(word) for surname in near[key][:_LONGEST_GROUP]}:
            if surname[0] == word[0] and is_slip(surname, word):
                yield (surname, surnames[surname]), (word, index)


def less_a_letter(word: str) -> set[str]:
    """Two words that are one slip apart have one of these in common."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(min(len(word), _LONGEST_NAME)))}


def are_one(one: str, other: str) -> bool:
    """Beside the same word, names that only sound alike are suspect too: Steven and Stephen, Reid and Reed."""
    sound_alike = _sound(one) == _sound(other) and one.istitle() and other.istitle() and len(one) >= _SHORTEST_NAME - 1
    return sound_alike or is_slip(one, other)


def are_his_and_hers(one: str, other: str) -> bool:
    """Mario and Maria, Daniel and Daniela."""
    return one.rstrip("aeo") == other.rstrip("aeo") and one.endswith("a") != other.endswith("a")


def _sound(name: str) -> str:
    name = fold(name)
    for letters, sound in _SOUNDS:
        name = re.sub(letters, sound, name)
    return name


def is_slip(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    is_inflection = longer in (f"{shorter}s", f"{shorter}n", f"{shorter}i") or (
        terms_of(one) == terms_of(other) and fold(one) != fold(other)
    )
    is_long = (
        len(longer) >= _SHORTEST_NAME
        and one.isalpha()
        and fold(one).isascii()
        and not one.isupper()
        and not other.isupper()
    )
    return is_long and not is_inflection and OSA.distance(one, other, score_cutoff=1) == 1
