"""How a source gives the names that a draft has."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from verification.engine.conflicts.spellings import are_one, less_a_letter
from verification.engine.document import Document, Span
from verification.engine.parties.cast import MOST_NAMESAKES, Party, is_same_name, words_of
from verification.engine.parties.naming import Kind
from verification.engine.parties.reading import parties_in
from verification.engine.sentences import split_sentences
from verification.engine.words import fold

# A title or an age comes with a name's first mentions. The bounds keep a long source as quick as a short one.
_MENTIONS_READ = 4
_AROUND = 300
_CAPITALISED = re.compile(r"(?<![\w-])[^\W\da-z_][\w-]*(?:['’](?!s\b)\w+)?")


def sightings(wanted: Sequence[Party], source: Document) -> Iterator[tuple[Party, Party]]:
    """Each of the draft's parties that the source names, with the source's own."""
    sentences = _sentences_naming({word for party in wanted for word in _telling(party)}, source)
    by_key, read = defaultdict(list), "\n".join(sentences)
    for theirs in parties_in(sentences):
        for key in _keys(theirs):
            by_key[key].append(theirs)
    for ours in wanted:
        near = dict.fromkeys(theirs for key in _keys(ours) for theirs in by_key[key][:MOST_NAMESAKES])
        same = [theirs for theirs in near if _is_named_alike(ours, theirs)]
        found = same or [each for each in near if _may_be(ours, each)] or _verbatim(ours, read)
        yield from ((ours, theirs) for theirs in found)


def _verbatim(party: Party, text: str) -> list[Party]:
    """Alone in a table's cell or at the head of a sentence, a word is not known for a name."""
    is_there = party.name in text and re.search(rf"(?<!\w){re.escape(party.name)}(?!\w| [A-Z])", text)
    return [Party(party.kind, Counter([party.name]))] if is_there else []


def _telling(party: Party) -> set[str]:
    return {word for words in map(words_of, party.spellings) for word in (*words[:1], *words[-1:])}


def _keys(party: Party) -> list[str]:
    """Two names share one if their first or last words are at most one slip apart."""
    return sorted({key for word in _telling(party) for key in less_a_letter(word)})


def _is_named_alike(ours: Party, theirs: Party) -> bool:
    return is_same_name(ours.name, theirs.name) or theirs.name in ours.spellings or ours.name in theirs.spellings


def _may_be(ours: Party, theirs: Party) -> bool:
    """One of them is a single word, such as a surname, and nearly the other's last."""
    our_words, their_words = words_of(ours.name), words_of(theirs.name)
    lengths = len(our_words), len(their_words)
    is_comparable = lengths == (1, 1) or (1 in lengths and Kind.PERSON in (ours.kind, theirs.kind))
    one, other = our_words[-1], their_words[-1]
    return is_comparable and (one == other or (one[0] == other[0] and are_one(one.title(), other.title())))


def _sentences_naming(words: set[str], source: Document) -> list[str]:
    text, places = source.text, defaultdict[str, list[int]](list)
    for match in _CAPITALISED.finditer(text):
        if len(found := places[fold(match[0])]) < _MENTIONS_READ:
            found.append(match.start())
    known = list(places)
    alike = (process.extract(word, known, scorer=OSA.distance, score_cutoff=1 + (len(word) > 5)) for word in words)
    starts = {start for matches in alike for word, *_ in matches for start in places[word]}
    return [span.of(text) for span in sorted({_sentence_at(text, start) for start in starts})]


def _sentence_at(text: str, at: int) -> Span:
    start, end = max(0, at - _AROUND), min(len(text), at + _AROUND)
    line = Span(max(start, text.rfind("\n", start, at) + 1), (text.find("\n", at, end) + 1 or end + 1) - 1)
    return next((span for span in split_sentences(text, line) if span.start <= at < span.end), line)
