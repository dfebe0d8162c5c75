"""Compound sentences into atomic parts. A sentence stays whole unless every part is sure to keep its meaning."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from verification.engine.analysis import analyse
from verification.engine.claims import coordination, grammar
from verification.engine.claims.grammar import Clause
from verification.engine.claims.pronouns import Antecedents
from verification.engine.claims.statements import has_quotation, is_hedged
from verification.engine.document import Span
from verification.engine.lexicon import speech, syntax
from verification.engine.tokens import Tokens, extent, says_any, word_at

_JOINERS = ("and", "but")
_CONTRASTS = ("while", "whereas", "although", "though")
_REACHES_EVERY_PART = speech.REPORTING | {"if", "unless", "whether", "would", "respectively", "?", ":"}
_LONGEST_CREDIT = 9


@dataclass(frozen=True, slots=True)
class Part:
    """`span` is within the sentence. `text` also has the words that it shares with the other parts."""

    text: str
    span: Span


@dataclass(frozen=True, slots=True)
class _Joint:
    """The tokens from `start` up to `end` join two parts."""

    start: int
    end: int
    has_conjunction: bool


def split_sentence(sentence: str) -> list[Part]:
    tokens = analyse(sentence).tokens
    whole = [Part(sentence, Span(0, len(sentence)))]
    if not 0 < len(tokens) <= grammar.LONGEST_SENTENCE:
        return whole
    body = tokens[: _end_of_body(tokens)]
    is_quoted = has_quotation(sentence, tokens)
    if is_quoted or _is_governed(sentence, body) or len(parts := _split(sentence, body, "")) < 2:
        return whole
    credit = sentence[body[-1].span.end :]
    parts[-1] = replace(parts[-1], span=Span(parts[-1].span.start, len(sentence)))
    return [Part(_as_sentence(part.text, credit), part.span) for part in parts]


def _end_of_body(tokens: Tokens) -> int:
    """Before the full stop, and before a closing ", police said", which every part then repeats."""
    end = len(tokens) - (tokens[-1].text in ".!" and len(tokens) > 1)
    comma = next((at for at in range(end - 1, 0, -1) if tokens[at].is_break), 0)
    tail = tokens[comma + 1 : end]
    if not comma or not 1 < len(tail) <= _LONGEST_CREDIT or says_any(tail, syntax.CONJUNCTIONS | syntax.SUBORDINATORS):
        return end
    return comma if tail[0].word == "according" or tail[-1].word in speech.REPORTING else end


def _is_governed(sentence: str, body: Tokens) -> bool:
    """An attribution, hedge or condition may reach over every part, and "and then" says which came first."""
    is_in_order = any(one.word == "and" and other.word in syntax.NEXT_IN_TIME for one, other in pairwise(body))
    return says_any(body, _REACHES_EVERY_PART) or is_hedged(sentence) or is_in_order


def _split(sentence: str, tokens: Tokens, shared_lead: str) -> list[Part]:
    joints = list(_joints(tokens))
    for number, joint in enumerate(joints):
        left = tokens[: joint.start]
        clause = grammar.read_clause(left)
        if not clause or not coordination.is_closed(clause):
            continue
        if not coordination.lead_is_clear(clause, tokens[joint.end :]):
            break
        lead = f"{extent(clause.lead).of(sentence)} " if coordination.lead_governs(clause) else shared_lead
        rest = _further_predicates(sentence, tokens, clause, joints[number:], lead)
        if rest := rest or _further_clause(sentence, tokens, clause, joint, lead):
            return [*_aside_apart(sentence, left, shared_lead), *rest]
    return _backdrop_apart(sentence, tokens, shared_lead) or _aside_apart(sentence, tokens, shared_lead)


def _joints(tokens: Tokens) -> Iterator[_Joint]:
    for at, token in enumerate(tokens[:-1]):
        if token.is_break and word_at(tokens, at + 1) in _JOINERS + _CONTRASTS:
            yield _Joint(at, at + 2, has_conjunction=True)
        elif token.is_break:
            yield _Joint(at, at + 1, has_conjunction=token.text == ";")
        elif at and token.text in _JOINERS and not token.enclosed and not tokens[at - 1].is_break:
            yield _Joint(at, at + 1, has_conjunction=True)


def _further_predicates(sentence: str, tokens: Tokens, first: Clause, joints: list[_Joint], lead: str) -> list[Part]:
    """As in: "It was built in 1979, seats 800 and needs a new shaft"."""
    cuts = [joint for joint in joints if coordination.begins_predicate(first, tokens[joint.end :])]
    if not cuts or cuts[0] != joints[0] or word_at(tokens, cuts[-1].end - 1) not in _JOINERS:
        return []
    ends = [*(cut.start for cut in cuts[1:]), len(tokens)]
    predicates = [tokens[cut.end : end] for cut, end in zip(cuts, ends, strict=True)]
    if not coordination.share_a_subject(first, predicates):
        return []
    subject = extent(first.subject).of(sentence)
    return [_part(sentence, predicate, f"{lead}{subject} ") for predicate in predicates]


def _further_clause(sentence: str, tokens: Tokens, first: Clause, joint: _Joint, lead: str) -> list[Part]:
    """As in: "Fares rose, and ridership fell". Without the comma, "and" more often joins two nouns."""
    rest = tokens[joint.end :]
    second = grammar.read_clause(rest) if joint.has_conjunction and tokens[joint.start].is_break else None
    if not second or not coordination.stand_apart(first, second):
        return []
    if second.subject[0].word in syntax.THIRD_PERSON and second.subject[0].word != first.subject[0].word:
        antecedents, wording = Antecedents(), extent(rest).of(sentence)
        antecedents.resolve(extent(tokens[: joint.start]).of(sentence))
        if antecedents.resolve(wording) == wording:
            return []
    return _split(sentence, rest, "" if second.lead else lead)


def _backdrop_apart(sentence: str, tokens: Tokens, lead: str) -> list[Part]:
    """As in: "The port lost 400 jobs in 2024 as trade slumped". Both happened at once, so both get the time."""
    links = [at for at, token in enumerate(tokens) if token.text in ("as", "while") and not token.enclosed]
    if len(links) != 1 or lead:
        return []
    left, right = tokens[: links[0]], tokens[links[0] + 1 :]
    left = left[:-1] if left and left[-1].is_break else left
    first, second = grammar.read_clause(left), grammar.read_clause(right)
    if not first or not second or (time := coordination.time_of_backdrop(first, second)) is None:
        return []
    backdrop = _part(sentence, right, "")
    text = f"{backdrop.text} {extent(time).of(sentence)}" if time else backdrop.text
    return [*_aside_apart(sentence, left, ""), replace(backdrop, text=text)]


def _aside_apart(sentence: str, tokens: Tokens, lead: str) -> list[Part]:
    """As in: "Acme, which employs 400 people, was sold" and "Acme, founded in 1990, was sold"."""
    clause = grammar.read_clause(tokens)
    aside = coordination.aside_as_predicate(clause) if clause and not lead else None
    if not clause or not aside:
        return [_part(sentence, tokens, lead)]
    subject = extent(clause.subject).of(sentence)
    verb, words = aside
    first = Part(f"{subject} {verb}{extent(words).of(sentence)}", Span(tokens[0].span.start, words[-1].span.end))
    return [first, _part(sentence, clause.predicate, f"{subject} ")]


def _part(sentence: str, tokens: Tokens, prefix: str) -> Part:
    span = extent(tokens)
    return Part(prefix + span.of(sentence), span)


def _as_sentence(body: str, ending: str) -> str:
    text = body if ending == "." and body.endswith(".") else body + ending  # "4:40 a.m." has its stop already.
    text = text[0].upper() + text[1:] if text.partition(" ")[0].islower() else text
    return text if text.rstrip("\"”’'").endswith((".", "!")) else f"{text}."
