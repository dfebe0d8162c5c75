"""Which claims of a new version are those of the old one. When in doubt, a claim is reopened."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from verification.engine.claim import Change, Claim
from verification.engine.claims.fingerprint import Fingerprint, fingerprint
from verification.engine.claims.references import Referents, just_before, possible_referents, referents

# The share of words that an edited claim keeps, in order. Below it the claim is new.
_EDITED = 0.5
# An edited claim is looked for among those that share its rarest words. These bounds keep the search linear.
_RARE_WORDS = 6
_CANDIDATES_FOR_A_WORD = 12
_MOST_SENTENCES_JOINED = 3
_JOINERS = frozenset({"and", "but"})


@dataclass(frozen=True, slots=True)
class Match:
    """`previous` is an index into the old claims.

    Where new punctuation divides a sentence differently, several matches may share one `previous`,
    and a claim that joins several old ones lists them all in `merged`.
    """

    change: Change
    previous: int | None = None
    merged: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class _Read:
    index: int
    claim: Claim
    words: Fingerprint
    antecedent: Fingerprint
    follows: Fingerprint
    # Its sentence, and which of that sentence's claims it is.
    as_typed: Hashable
    behind_wording: Referents
    behind_sentence: Referents

    @property
    def meaning(self) -> tuple[Fingerprint, Fingerprint]:
        return self.words, self.antecedent

    @property
    def supplied(self) -> set[str]:
        """The name that its wording has in place of a pronoun."""
        return set(self.words).difference(fingerprint(self.claim.sentence))


_TELLS_TWINS_APART: tuple[Callable[[_Read], Hashable], ...] = (
    lambda read: (read.meaning, fingerprint(read.claim.context)),
    lambda read: (read.meaning, read.follows),
    lambda read: (read.meaning, read.claim.citations),
    lambda read: read.meaning,
    # A sentence that is put before "she" or "it" may bring or take away the name in its wording, and mean the same.
    lambda read: (read.as_typed, read.behind_sentence.person),
    lambda read: read.as_typed,
    lambda read: read.words,
)


def match_claims(old: Sequence[Claim], new: Sequence[Claim]) -> list[Match]:
    """One match for each new claim."""
    before, after = _read(old), _read(new)
    matches = {now.index: Match(Change.SAME, was.index) for was, now in _unchanged(before, after)}
    matches |= _repunctuated(before, after, matches)
    taken = {index for match in matches.values() for index in (match.previous, *match.merged)}
    edits = _edited(
        [was for was in before if was.index not in taken], [now for now in after if now.index not in matches]
    )
    matches |= {now.index: Match(Change.CHANGED, was.index) for was, now in edits}
    return [matches.get(index, Match(Change.NEW)) for index in range(len(new))]


def _read(claims: Sequence[Claim]) -> list[_Read]:
    sizes = Counter(claim.sentence for claim in claims)
    openings = {claim.sentence: index for index, claim in reversed(list(enumerate(claims)))}
    behind = zip(referents(claims), referents(claims, as_typed=True), strict=True)
    return [
        _Read(
            index,
            claim,
            _without_opening_joiner(fingerprint(claim.text)),
            fingerprint(str(antecedent)),
            fingerprint(just_before(claim)),
            (claim.sentence or claim.text, index - openings[claim.sentence], sizes[claim.sentence]),
            antecedent,
            typed,
        )
        for index, (claim, (antecedent, typed)) in enumerate(zip(claims, behind, strict=True))
    ]


def _without_opening_joiner(words: Fingerprint) -> Fingerprint:
    return words[1:] if words and words[0] in _JOINERS else words


def _grouped(claims: Iterable[_Read], key: Callable[[_Read], Hashable]) -> dict[Hashable, list[_Read]]:
    groups = defaultdict(list)
    for claim in claims:
        groups[key(claim)].append(claim)
    return groups


def _unchanged(before: list[_Read], after: list[_Read]) -> Iterator[tuple[_Read, _Read]]:
    """Twins are told apart by what precedes them, then by what they cite. Those that cannot be are left out."""
    places = _grouped(before, _place)
    old_left, new_left = {was.index: was for was in before}, {now.index: now for now in after}
    for round_, key in enumerate(_TELLS_TWINS_APART):
        olds = _grouped(old_left.values(), key)
        for shared, news in _grouped(new_left.values(), key).items():
            # Twins that agree even in their context are interchangeable, and pair off in order.
            if len(news) == len(olds.get(shared, ())) and (len(news) == 1 or round_ == 0):
                for was, now in zip(olds[shared], news, strict=True):
                    if _mean_the_same(was, now) and (was.follows == now.follows or _only_moved(was, now, places)):
                        yield old_left.pop(was.index), new_left.pop(now.index)


def _mean_the_same(was: _Read, now: _Read) -> bool:
    """Not so once it speaks of another person, time or thing. With nothing before it, it speaks of no other."""
    if was.words == now.words:
        then, behind = was.behind_wording, now.behind_wording
    elif was.supplied <= now.supplied or now.supplied <= was.supplied:
        then, behind = was.behind_sentence, now.behind_sentence
    else:
        return False
    if not now.claim.context:
        return True
    # A pronoun may stand for a thing that is now one sentence further off.
    is_pushed_back = bool(was.follows) and was.follows != now.follows and just_before(was.claim) in now.claim.context
    is_same_thing = fingerprint(behind.thing) == fingerprint(then.thing) or is_pushed_back
    return (behind.person, behind.time) == (then.person, then.time) and is_same_thing


def _place(claim: _Read) -> Hashable:
    return claim.follows, tuple(word for word in claim.words if not word[-1].isdigit())


def _only_moved(was: _Read, now: _Read, places: dict[Hashable, list[_Read]]) -> bool:
    """Not so if it stands where a look-alike with another figure stood, or "the company" is now another one."""
    look_alikes = places.get(_place(now), ())
    if look_alikes and all(other.words != now.words for other in look_alikes):
        return False
    is_context_edited = Indel.normalized_similarity(was.follows, now.follows) >= _EDITED
    return not (is_context_edited and possible_referents(was.claim) != possible_referents(now.claim))


def _repunctuated(before: list[_Read], after: list[_Read], matches: dict[int, Match]) -> dict[int, Match]:
    """Sentences with the same words as before, now cut into different claims."""
    taken = {match.previous for match in matches.values()}
    settled = set(matches)
    found: dict[int, Match] = {}
    olds, news = _passages(before), _passages(after)
    for key, passages in news.items():
        if len(passages) != 1 or len(olds.get(key, ())) != 1:
            continue
        were, are = olds[key][0], passages[0]
        if [was.words for was in were] == [now.words for now in are]:
            continue
        indexes = tuple(was.index for was in were if was.index not in taken)
        unsettled = [now.index for now in are if now.index not in settled]
        if indexes and unsettled:
            found |= dict.fromkeys(unsettled, Match(Change.SAME, indexes[0], indexes if len(indexes) > 1 else ()))
            taken.update(indexes)
            settled.update(unsettled)
    return found


def _passages(claims: list[_Read]) -> dict[Hashable, list[list[_Read]]]:
    """The claims of each run of up to three sentences, by the run's words and what they refer to. Shortest first."""
    sentences = _by_sentence(claims)
    words = [fingerprint(parts[0].claim.sentence) for parts in sentences]
    passages: dict[Hashable, list[list[_Read]]] = defaultdict(list)
    for length in range(1, _MOST_SENTENCES_JOINED + 1):
        for start in range(len(sentences) - length + 1):
            parts = [part for sentence in sentences[start : start + length] for part in sentence]
            typed = tuple(word for sentence in words[start : start + length] for word in sentence)
            supplied = {word for part in parts for word in (*part.words, *part.antecedent)}.difference(typed)
            if typed and _is_covered(parts, sentences[start : start + length]):
                passages[typed, frozenset(supplied)].append(parts)
    return passages


def _is_covered(parts: list[_Read], sentences: list[list[_Read]]) -> bool:
    """A claim on half of a sentence says nothing of the other half."""
    claimed = sum(part.claim.span.end - part.claim.span.start for part in parts)
    between_parts = len(" — and ") * (len(parts) - len(sentences))
    return claimed + between_parts >= sum(len(sentence[0].claim.sentence) for sentence in sentences)


def _by_sentence(claims: list[_Read]) -> list[list[_Read]]:
    sentences: list[list[_Read]] = []
    for read in claims:
        first = sentences[-1][0].claim if sentences else None
        if (
            first
            and first.sentence == read.claim.sentence
            and read.claim.span.end - first.span.start <= len(first.sentence)
        ):
            sentences[-1].append(read)
        else:
            sentences.append([read])
    return sentences


def _edited(before: list[_Read], after: list[_Read]) -> Iterator[tuple[_Read, _Read]]:
    """The closest pairs first. Between look-alikes, what precedes them decides."""
    holders = defaultdict(list)
    for was in before:
        for clue in _clues(was):
            holders[clue].append(was)
    scored = []
    for now in after:
        rarest = sorted((holders[clue] for clue in _clues(now) if clue in holders), key=len)[:_RARE_WORDS]
        for was in {was.index: was for group in rarest for was in group[:_CANDIDATES_FOR_A_WORD]}.values():
            if (likeness := Indel.normalized_similarity(was.words, now.words)) >= _EDITED:
                scored.append((likeness + Indel.normalized_similarity(was.follows, now.follows) / 2, was, now))
    old_taken, new_taken = set(), set()
    for _, was, now in sorted(scored, key=lambda pair: -pair[0]):
        if was.index not in old_taken and now.index not in new_taken:
            old_taken.add(was.index)
            new_taken.add(now.index)
            yield was, now


def _clues(claim: _Read) -> list[Hashable]:
    return [claim.follows, *dict.fromkeys(claim.words)]
