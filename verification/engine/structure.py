"""A claim taken apart, and the searches that would test it."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile

from verification.engine.analysis import analyse
from verification.engine.claim import ClaimType
from verification.engine.claims import grammar, read_statement
from verification.engine.document import Span
from verification.engine.lexicon import speech, syntax, word_set
from verification.engine.sentences import quotations
from verification.engine.tokens import Token, Tokens, extent, word_at
from verification.engine.values.figure import Figure
from verification.engine.values.names import Name
from verification.engine.values.units import COUNT
from verification.engine.words import term_of
from verification.errors import BadInput

_LONGEST_CLAIM = 2_000
# Search engines return little for more terms, or a longer phrase, than this.
_MOST_TERMS = 8
_LONGEST_PHRASE = 10
_LONGEST_METRIC = 4
_LABEL = re.compile(r" \d{1,3}(?=$|[.,](?!\d)| (?:is|was|will|has|had|[a-z]+ed)\b)")
_MEASURES = word_set("""
    gdp gnp cpi ebitda eps inflation unemployment employment revenue profit turnout crime poverty growth population
    spending debt attendance enrollment enrolment ridership production output
""")
_NO_NOUNS = frozenset({"last", "next", "higher", "lower", "compared", "according"})
_OFFICIAL_SOURCES = {
    ClaimType.STATISTIC: "official statistics",
    ClaimType.QUOTE: "official transcript",
    ClaimType.DATE: "official record",
    ClaimType.RELATIONSHIP: "official record",
    ClaimType.EVENT: "official announcement",
}


@dataclass(frozen=True, slots=True)
class Structure:
    """The queries seek, in order: the official source, independent reporting, a contradiction and a revision."""

    claim_text: str
    claim_type: ClaimType
    key_terms: tuple[str, ...]
    time_period: str | None
    search_queries: tuple[str, ...]
    entity: str | None
    metric: str | None
    value: str | None


def structure(text: str) -> Structure:
    if len(text) > _LONGEST_CLAIM:
        raise BadInput(f"A claim may have at most {_LONGEST_CLAIM:,} characters.", field="claim")
    claim = read_statement(text)
    tokens = analyse(claim.text).tokens
    if not any(token.is_word for token in tokens):
        raise BadInput("The claim has no words.", field="claim")
    names = _names(claim.text, tokens)
    figure = _main_figure(claim.text, names) if claim.type is not ClaimType.QUOTE else None
    period = _period(claim.text, tokens)
    value = figure.text if figure else None
    when = period.of(claim.text) if period else None
    topic = _topic(tokens, names, [span for span in (period, figure and figure.span) if span])
    entity = _entity(tokens, names)
    return Structure(
        claim_text=claim.text,
        claim_type=claim.type,
        key_terms=tuple(dict.fromkeys(filter(None, (*topic, value, when)))),
        time_period=when,
        search_queries=_queries(claim.type, _phrase(claim.text, claim.type, names) or topic, value, when),
        entity=entity or _subject(claim.text, tokens),
        metric=_metric(claim.text, tokens, figure, entity) if figure else None,
        value=value,
    )


def _names(text: str, tokens: Tokens) -> list[Name]:
    """A lone first word is taken for a name when it is the whole subject, and no plural or measure."""
    clause = grammar.read_clause(tokens)
    is_named = bool(
        clause and len(clause.subject) <= 1 + clause.subject[-1].is_number and not grammar.is_plural(clause.subject[0])
    )
    quoted = quotations(text)
    return [
        _whole_name(text, name)
        for name in analyse(text).names
        if not name.doubtful or name.text.isupper() or (is_named and name.span.start == 0)
        if name.words[0].text.lower() not in _MEASURES and not any(span.contains(name.span) for span in quoted)
    ]


def _whole_name(text: str, name: Name) -> Name:
    """With the number of "Pier 9", and without the measure of "US GDP"."""
    words = tuple(takewhile(lambda word: word.text.lower() not in _MEASURES, name.words))
    end = min(name.span.end, words[-1].span.end)
    label = _LABEL.match(text, end)
    span = Span(name.span.start, label.end() if label else end)
    return replace(name, text=span.of(text), span=span, words=words)


def _main_figure(text: str, names: list[Name]) -> Figure | None:
    """An amount with a unit, before a bare count. The 9 of "Pier 9" is neither."""
    figures = [figure for figure in analyse(text).figures if not any(name.span.contains(figure.span) for name in names)]
    return min(figures, key=lambda figure: figure.unit == COUNT and figure.value < 10, default=None)


def _period(text: str, tokens: Tokens) -> Span | None:
    if dates := analyse(text).dates:
        is_range = len(dates) > 1 and text[dates[0].span.end : dates[1].span.start].strip() in ("and", "to", "-", "–")
        start = next((at for at, token in enumerate(tokens) if token.span.overlaps(dates[0].span)), 0)
        is_qualified = start and tokens[start - 1].word in ("fiscal", "q1", "q2", "q3", "q4", "spring", "summer")
        return Span(tokens[start - 1].span.start if is_qualified else dates[0].span.start, dates[is_range].span.end)
    for at, token in enumerate(tokens):
        if token.word in syntax.PERIODS and at and tokens[at - 1].word in ("last", "this", "next"):
            return extent(tokens[at - 1 : at + 1])
    return next((token.span for token in tokens if token.is_date or token.word in syntax.DAYS_FROM_NOW), None)


def _topic(tokens: Tokens, names: list[Name], apart: list[Span]) -> list[str]:
    """The names and telling words, in order, without the figure and the period."""
    terms = []
    for token in tokens:
        name = next((name for name in names if name.span.overlaps(token.span)), None)
        if name:
            terms.append(name.text)
        elif _is_telling(token) and not any(span.overlaps(token.span) for span in apart):
            terms.append(token.text[:-2] if token.word.endswith("'s") else token.text)
    return list(dict.fromkeys(terms))[:_MOST_TERMS] or [token.text for token in tokens if token.is_word][:_MOST_TERMS]


def _is_telling(token: Token) -> bool:
    is_acronym = token.text.isupper() and len(token.text) > 1
    return (
        token.is_word and (is_acronym or bool(term_of(token.text))) and token.word not in {*speech.SAYING, "according"}
    )


def _entity(tokens: Tokens, names: list[Name]) -> str | None:
    """The name in the subject, else the first name."""
    clause = grammar.read_clause(tokens)
    in_subject = [name for name in names if clause and extent(clause.subject).overlaps(name.span)]
    return next((name.text for name in (*in_subject, *names)), None)


def _subject(text: str, tokens: Tokens) -> str | None:
    clause = grammar.read_clause(tokens)
    words = [token for token in clause.subject if _is_telling(token) and not token.is_number] if clause else []
    return extent(words).of(text) if words else None


def _metric(text: str, tokens: Tokens, figure: Figure, entity: str | None) -> str | None:
    """As in "410 longshore jobs", "revenue of $5 million" and "Singapore's GDP grew 4%"."""
    following = [token for token in tokens if token.span.start >= figure.span.end]
    if figure.unit != COUNT and word_at(following, 0) in ("of", "in", "for", "on"):
        following = following[2:] if word_at(following, 1) in syntax.ARTICLES else following[1:]
    if counted := list(takewhile(_is_noun_like, following[:_LONGEST_METRIC])):
        return extent(counted).of(text)
    preceding = [token for token in tokens if token.span.end <= figure.span.start][::-1]
    if word_at(preceding, 0) == "of" and (named := list(takewhile(_is_noun_like, preceding[1:_LONGEST_METRIC]))):
        return extent(named[::-1]).of(text)
    clause = grammar.read_clause(tokens)
    subject = clause.subject if clause and not extent(clause.subject).overlaps(figure.span) else ()
    owner = max((at for at, token in enumerate(subject) if token.is_possessive), default=-1)
    in_entity = (entity or "").split()
    measured = [token for token in subject[owner + 1 :] if _is_telling(token) and not token.is_time]
    measured = [token for token in measured if token.text not in in_entity]
    return extent(measured).of(text) if measured else None


def _is_noun_like(token: Token) -> bool:
    is_common = token.text.islower() or token.word in _MEASURES
    return is_common and _is_telling(token) and not (token.is_time or token.word in _NO_NOUNS or grammar.is_past(token))


def _phrase(text: str, claim_type: ClaimType, names: list[Name]) -> list[str]:
    """A quotation is best found by its speaker and its own words."""
    if claim_type is not ClaimType.QUOTE or not (quoted := quotations(text)):
        return []
    longest = max((span.of(text)[1:-1] for span in quoted), key=len)
    words = " ".join(longest.replace('"', "").split()[:_LONGEST_PHRASE]).strip(",.")
    return [*(name.text for name in names[:1]), f'"{words}"']


def _queries(claim_type: ClaimType, topic: list[str], value: str | None, when: str | None) -> tuple[str, ...]:
    """Only two name the value: a source that gives another would not be found by it."""
    queries = (
        (*topic, when, _OFFICIAL_SOURCES[claim_type]),
        (*topic, value, when, "news report"),
        (*topic, value, when, "fact check false disputed"),
        (*topic, when, "revised updated correction"),
    )
    return tuple(" ".join(filter(None, query)) for query in queries)
