"""The people that a sentence names."""

from collections.abc import Iterator
from dataclasses import dataclass

from verification.engine.analysis import Analysis
from verification.engine.claims import grammar
from verification.engine.lexicon import abbreviations, speech, syntax
from verification.engine.tokens import Token, Tokens, extent, says_any, word_at
from verification.engine.values.names import Name

_LONGEST_NAME = 4
_BEFORE_A_PLACE = frozenset({"the", "in", "at", "on", "near", "across", "into"})


@dataclass(frozen=True, slots=True)
class Mention:
    """A name that may be a person's, in the tokens from `start` (its title) up to `end`."""

    name: str
    start: int
    end: int
    is_titled: bool
    pronoun: str | None

    @property
    def surname(self) -> str:
        return self.name.rpartition(" ")[2]


def mentions(sentence: str, tokens: Tokens) -> list[Mention]:
    """Outside quotations and brackets."""
    found = (_mention(sentence, tokens, start, end) for start, end in _capitalised_runs(tokens))
    return [mention for mention in found if mention]


def person_named(name: Name, sentence: Analysis) -> Mention | None:
    return next(
        (mention for mention in mentions(sentence.text, sentence.tokens) if name.text.endswith(mention.name)), None
    )


def speaker_among(tokens: Tokens, named: list[Mention]) -> Mention | None:
    """The one name that stands beside a verb of speech, as its subject."""
    speakers = [mention for mention in named if _speaks(tokens, mention)]
    return speakers[0] if len(speakers) == 1 else None


def _speaks(tokens: Tokens, mention: Mention) -> bool:
    start = mention.start
    while start and mention.start - start < 3 and _may_be_title(tokens[start - 1]):
        start -= 1
    before = word_at(tokens, start - 1)
    if before in speech.SAYING - {"told"} and (start < 2 or not tokens[start - 2].is_word):
        return not tokens[mention.end - 1].is_possessive
    if before in syntax.PREPOSITIONS or before in syntax.CONJUNCTIONS - {"but"}:
        return False
    end = mention.end
    if word_at(tokens, end) == "," and before == "," and word_at(tokens, end + 1) in speech.SPEECH_VERBS:
        return True
    if word_at(tokens, end) == ",":
        end = next((at + 1 for at in range(end + 1, len(tokens)) if tokens[at].is_break), end)
    return word_at(tokens, grammar.after_adverbs(tokens, end)) in speech.SPEECH_VERBS


def _may_be_title(token: Token) -> bool:
    is_grammar = token.word in syntax.PREPOSITIONS or token.word in syntax.CONJUNCTIONS or grammar.is_past(token)
    return token.is_word and not token.enclosed and not is_grammar and token.word not in speech.SPEECH_VERBS


def subject_among(clause: grammar.Clause, named: list[Mention]) -> Mention | None:
    """The one name that is the clause's subject, or whose office is."""
    start, end = len(clause.lead), len(clause.lead) + len(clause.subject)
    inside = [mention for mention in named if start <= mention.start < end]
    if len(inside) != 1 or says_any(clause.subject, syntax.PREPOSITIONS | syntax.CONJUNCTIONS):
        return None
    owns_a_body = inside[0].is_titled and clause.subject[-1].word in syntax.SPEAKING_BODIES
    return inside[0] if inside[0].end == end or owns_a_body else None


def _capitalised_runs(tokens: Tokens) -> Iterator[tuple[int, int]]:
    start = None
    for at, token in enumerate(tokens):
        if _is_name_word(token) or (start is not None and _joins_name(tokens, at)):
            start = at if start is None else start
            if token.is_possessive:
                yield start, at + 1
                start = None
        elif start is not None:
            yield start, at
            start = None
    if start is not None:
        yield start, len(tokens)


def _is_name_word(token: Token) -> bool:
    is_function_word = token.word in abbreviations.OPENERS and token.word not in syntax.TITLES
    return token.is_capitalised and not token.enclosed and not is_function_word and token.word not in syntax.WEEKDAYS


def _joins_name(tokens: Tokens, index: int) -> bool:
    before = tokens[index - 1].word
    is_abbreviated = tokens[index].text == "." and (len(before) == 1 or before in abbreviations.NEVER_LAST)
    is_initial = len(tokens[index].text) == 1 and tokens[index].is_capitalised
    if is_initial and word_at(tokens, index + 1) == ".":
        return True
    continues = any(token.is_capitalised for token in tokens[index + 1 : index + 2]) or (
        word_at(tokens, index + 1) in syntax.NAME_PARTICLES
    )
    return continues and (is_abbreviated or tokens[index].text in syntax.NAME_PARTICLES)


def _mention(sentence: str, tokens: Tokens, start: int, end: int) -> Mention | None:
    titles = [at for at in range(start, end - 1) if tokens[at].word in syntax.TITLES]
    name = [token for token in tokens[titles[-1] + 1 if titles else start : end] if token.is_word]
    is_titled = bool(titles) or word_at(tokens, start - 1) in syntax.TITLES
    if not 0 < len(name) <= _LONGEST_NAME or (len(name) == 1 and name[0].word in syntax.TITLES):
        return None
    if not is_titled and (word_at(tokens, start - 1) in _BEFORE_A_PLACE or any(map(_is_no_persons, name))):
        return None
    text = extent(name).of(sentence)
    if name[-1].is_possessive:
        text = text[:-2] if name[-1].word.endswith("'s") else text[:-1]
    return Mention(text, start, end, is_titled, syntax.HONORIFICS.get(tokens[start].word))


def _is_no_persons(token: Token) -> bool:
    word = token.word.removesuffix("'s")
    is_acronym = token.text.isupper() and token.text.isalpha() and len(token.text) > 2
    return is_acronym or word in syntax.NOT_IN_A_PERSONS_NAME or word in syntax.MONTHS
