"""Whether the wordings that a reviewer typed still say what the draft says. They may say more, but not otherwise."""

from collections.abc import Hashable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from verification.engine.analysis import analyse
from verification.engine.claims.statements import is_hedged
from verification.engine.lexicon.numbers import FALLS, RISES
from verification.engine.lexicon.opinion import EMPHASIS, JUDGEMENT
from verification.engine.sentences import quotations
from verification.engine.values.figure import Figure
from verification.engine.words import Word, fold, terms_of

# Function words that are facts when one takes another's place.
_TELLING = frozenset({"before", "after", "for", "against", "all", "most", "some", "over", "under", "above", "will"})
_ENDS_OF_A_CHANGE = ("from", "to", "by")
# To replace this few words, in one place, is to correct a sentence and not to put it another way.
_LONGEST_SWAP = 2
_FEWEST_DROPPED = 2
_OPINION = JUDGEMENT | EMPHASIS


@lru_cache(maxsize=1024)
def unchecked_words(drafted: str, sentence: str, wordings: tuple[str, ...]) -> tuple[str, ...]:
    """The words of `drafted` whose fact the wordings, between them, leave out or give otherwise.

    Only what the writer typed in `sentence` counts: a name that was put for "she" may have been the wrong one.
    """
    checked = "\n".join(wordings)
    lost = (
        *_figures(drafted, checked),
        *_dates(drafted, checked),
        *_names_and_quotations(drafted, checked),
        *_reversals(drafted, checked),
        *_left_out(drafted, checked),
        *(words for wording in wordings for words in _swapped(drafted, wording, checked)),
    )
    typed = [words for words in dict.fromkeys(lost) if words == drafted or fold(words) in fold(sentence)]
    return tuple(words for words in typed if not any(words != other != drafted and words in other for other in typed))


def _figures(drafted: str, checked: str) -> Iterator[str]:
    theirs = analyse(checked).figures
    for figure in analyse(drafted).figures:
        roles = {_role(other, checked) for other in theirs if _amount(other) == _amount(figure)}
        role = _role(figure, drafted)
        if not roles or (role and not roles & {role, ""}):
            yield figure.text


def _amount(figure: Figure) -> Hashable:
    return figure.value, figure.upper, figure.unit, figure.bound


def _role(figure: Figure, text: str) -> str:
    before = "".join(text[: figure.span.start].lower().split()[-1:])
    return before if before in _ENDS_OF_A_CHANGE else ""


def _dates(drafted: str, checked: str) -> Iterator[str]:
    theirs = analyse(checked).dates
    yield from (date.text for date in analyse(drafted).dates if not any(other.covers(date) for other in theirs))
    yield from (
        t.text for t in analyse(drafted).tokens if t.is_date and t.word.endswith("day") and t.text not in checked
    )


def _names_and_quotations(drafted: str, checked: str) -> Iterator[str]:
    terms, words = set(terms_of(checked)), {fold(word.text) for word in analyse(checked).words}
    yield from (name.text for name in analyse(drafted).names if not name.doubtful and name.words[-1].term not in terms)
    for quotation in quotations(drafted):
        yield from (word.text for word in analyse(quotation.of(drafted)).words if fold(word.text) not in words)


def _reversals(drafted: str, checked: str) -> Iterator[str]:
    ours, theirs = analyse(drafted).tokens, analyse(checked).tokens
    denials = [token.text for token in ours if token.is_negation]
    if bool(denials) != any(token.is_negation for token in theirs):
        yield from denials or [drafted]
    if is_hedged(checked) and not is_hedged(drafted):
        yield drafted
    said, tested = {token.word for token in ours}, {token.word for token in theirs}
    for one_way, other_way in ((RISES, FALLS), (FALLS, RISES)):
        if (tested - said) & other_way and not tested & one_way:
            yield from sorted(said & one_way)


def _left_out(drafted: str, checked: str) -> Iterator[str]:
    """A paraphrase has a word for each that it drops, and keeps a fair share. Opinion may go."""
    ours, theirs = set(terms_of(drafted)), set(terms_of(checked))
    plain = [
        token for token in analyse(drafted).tokens if token.text.islower() and not (token.is_time or token.is_number)
    ]
    lost = [token.text for token in plain if token.word not in _OPINION and set(terms_of(token.text)) - theirs]
    is_thinner = len(lost) - len(theirs - ours) >= _FEWEST_DROPPED
    if is_thinner or (len(lost) > _LONGEST_SWAP and len(lost) > len(ours) / 2):
        yield from lost


def _swapped(drafted: str, wording: str, checked: str) -> Iterator[str]:
    ours, theirs = _telling_words(drafted), _telling_words(wording)
    steps = SequenceMatcher(None, [*map(_key, ours)], [*map(_key, theirs)], autojunk=False).get_opcodes()
    swaps = [(ours[start:end], theirs[first:last]) for step, start, end, first, last in steps if step == "replace"]
    if len(swaps) != 1 or max(map(len, swaps[0])) > _LONGEST_SWAP:
        return
    [(old, new)], kept = swaps, {_key(word) for word in _telling_words(checked)}
    # "The senator" for her name, or "last year" for its number.
    spells_out = all(word.text.islower() for word in old) and not any(word.text.islower() for word in new)
    if not spells_out and not any(word.text[0].isdigit() for word in (*old, *new)):
        yield from (word.text for word in old if _key(word) not in kept)


def _telling_words(text: str) -> list[Word]:
    return [word for word in analyse(text).words if word.term or word.text.lower() in _TELLING]


def _key(word: Word) -> str:
    return word.term or word.text.lower()
