"""When two halves of a sentence can be parted with no change of meaning."""

from collections.abc import Sequence

from verification.engine.claims import grammar
from verification.engine.claims.grammar import Clause
from verification.engine.claims.statements import figures_in
from verification.engine.lexicon import syntax, verbs
from verification.engine.tokens import Token, Tokens, says_any, word_at

_SHORTEST_PREDICATE = 2
_TAKE_HAVE = ("i", "we", "you", "they")
_LIMITS = frozenset({"only", "either", "both", "few"})
_LEANS_BACK = syntax.OBJECT_PRONOUNS | {"so", "there", "rest", "others", "another", "latter", "former", "same"}
_ENDS_AN_ELLIPSIS = syntax.NUMBER_WORDS - {"percent", "million", "billion", "trillion"} | {
    "not",
    "too",
    "either",
    "one",
}
_AFTER_A_BARE_NUMBER = syntax.AUXILIARIES | {"more", "of"}
_BEGINS_AN_AMOUNT = frozenset({"$", "£", "€", "nearly", "almost", "roughly", "more"})
_QUANTIFIERS = syntax.DETERMINERS - syntax.POSSESSIVES - syntax.DEMONSTRATIVES - {"the"} | {"there"}
_LINKS_SENTENCES = syntax.CONNECTIVES | {"instance", "example", "result", "addition", "contrast", "comparison", "fact"}


def is_closed(clause: Clause) -> bool:
    """The clause is complete, and holds no other that what follows could belong to."""
    predicate = clause.predicate
    own_verb = grammar.after_adverbs(predicate, 0)
    if any(at > own_verb and not _is_plain_noun(predicate, at) for at in grammar.finite_verbs(predicate)):
        return False
    opens_another = any(
        token.word in syntax.SUBORDINATORS | syntax.SUBJECT_PRONOUNS - {"it"}
        and word_at(predicate, at + 1) not in syntax.PERIODS
        for at, token in enumerate(predicate)
    )
    dangles = predicate[-1].word in syntax.PREPOSITIONS or grammar.is_auxiliary(predicate[-1])
    return len(predicate) >= _SHORTEST_PREDICATE and not opens_another and not dangles


def lead_governs(clause: Clause) -> bool:
    """Opening words such as "In 2024," hold for every part. "However," and "Fortunately," do not."""
    words = [token for token in clause.lead if token.is_word]
    if word_at(words, len(words) - 2) == "same":
        return False
    return bool(words) and words[-1].word not in _LINKS_SENTENCES and not words[-1].word.endswith("ly")


def lead_is_clear(clause: Clause, rest: Tokens) -> bool:
    """A later part with a time of its own may or may not fall under the opening words."""
    return not lead_governs(clause) or not (_has_time(rest) or says_any(rest, frozenset({"later", "then", "now"})))


def begins_predicate(first: Clause, rest: Tokens) -> bool:
    """After "was arrested and", a word in -ed may be a participle; after "sells new and", an adjective."""
    at = grammar.after_adverbs(rest, 0)
    if at >= len(rest) - 1:
        return False
    verb, following = rest[at], rest[at + 1]
    if grammar.is_auxiliary(verb):
        agrees_with_plural = grammar.is_plural(grammar.head_of(first.subject)) or first.subject[0].word in _TAKE_HAVE
        return verb.word not in ("have", "do") or (agrees_with_plural and first.verb.word not in syntax.MODALS)
    has_object = _begins_object(following) and not _has_time(rest[at + 1 : at + 4])
    if not grammar.is_past(verb):
        return grammar.is_present_singular(verb) and (has_object or following.word == "about")
    if _is_compound_tense(first):
        is_active = verb.word in verbs.NEVER_PASSIVE or (has_object and verb.word not in verbs.PASSIVE_WITH_OBJECT)
        return is_active and first.verb.word in syntax.BE
    has_complement = following.is_capitalised or following.word in syntax.PREPOSITIONS - {"by"}
    is_no_adjective = has_complement or first.predicate[-1].is_date or verb.word in verbs.NEVER_PASSIVE
    return _begins_object(following) or (is_no_adjective and following.word != "by" and _is_past_tense(first))


def share_a_subject(first: Clause, predicates: Sequence[Tokens]) -> bool:
    """Whether each predicate, given the first one's subject, says just what it said before."""
    if not _can_repeat(first) or any(len(words) < _SHORTEST_PREDICATE or _leans_back(words) for words in predicates):
        return False
    clauses = [Clause((), first.subject, (), predicate) for predicate in predicates]
    is_list = sum(token.is_break for token in _without_date_commas(first.predicate)) > 1
    return not is_list and all(map(is_closed, clauses[:-1])) and not _time_may_reach(clauses[-1], first)


def stand_apart(first: Clause, second: Clause) -> bool:
    """Whether two clauses with subjects of their own can each be checked alone."""
    ends_a_list = any(token.is_break for token in _without_date_commas(first.predicate))
    if ends_a_list or len(second.predicate) < _SHORTEST_PREDICATE or not _is_surely_finite(second):
        return False
    if second.subject[0].word in syntax.DEMONSTRATIVES or _leans_back([*second.subject[1:], *second.predicate]):
        return False
    if _leans_back(second.subject) and second.subject[0].word != "it":
        return False
    has_figure = [bool(figures_in([*clause.subject, *clause.predicate])) for clause in (first, second)]
    return not (has_figure[0] and _time_may_reach(second, first)) and not (
        has_figure[1] and _time_may_reach(first, second)
    )


def time_of_backdrop(first: Clause, second: Clause) -> Tokens | None:
    """The closing "in 2024", if any, that a figure shares with the clause after its "as". None if they cannot part."""
    words = [*first.subject, *first.predicate]
    if first.lead or not figures_in(words) or any(token.is_negation for token in words) or not is_closed(first):
        return None
    is_event = grammar.is_past(second.verb) and (len(second.predicate) == 1 or _is_surely_finite(second))
    is_role = second.subject[0].word in ("a", "an") or says_any(words, frozenset({"such", "same", "known"}))
    whole = [*second.subject, *second.predicate]
    if not is_event or is_role or _leans_back(whole) or says_any(whole, syntax.THIRD_PERSON):
        return None
    if _has_time(whole) or not _has_time(words):
        return ()
    time = first.predicate[-2:]
    return time if time[0].word in ("in", "on", "last") and time[1].is_time else None


def aside_as_predicate(clause: Clause) -> tuple[str, Tokens] | None:
    """The verb to supply, if any, and the words of an aside that states a fact of its own about the subject."""
    words = clause.aside[1:-1]
    is_plain = not clause.lead and not says_any(clause.subject, syntax.PREPOSITIONS | syntax.CONJUNCTIONS)
    if len(words) < _SHORTEST_PREDICATE or not is_plain or not _can_repeat(clause) or clause.aside[0].text == "(":
        return None
    if len(clause.predicate) < _SHORTEST_PREDICATE or _leans_back(clause.predicate) or any(t.is_break for t in words):
        return None
    if words[0].word in ("who", "which") and grammar.may_be_finite(words, grammar.after_adverbs(words, 1)):
        return "", words[1:]
    if words[0].word in verbs.OF_ORIGIN and words[1].word in ("in", "on") and _has_time(words):
        head = clause.subject[-1]
        if not (head.is_capitalised and grammar.is_plural(head)):
            return "were " if grammar.is_plural(head) else "was ", words
    return None


def _is_plain_noun(tokens: Tokens, index: int) -> bool:
    """No verb follows a number, as in "40 cancelled trains"; nor does "plans" end a clause as one."""
    is_certain = grammar.is_auxiliary(tokens[index]) or grammar.is_past(tokens[index])
    follows_a_count = tokens[index - 1].is_number and not tokens[index - 1].is_date
    return (follows_a_count and not grammar.is_auxiliary(tokens[index])) or (
        not is_certain and index == len(tokens) - 1
    )


def _begins_object(token: Token) -> bool:
    return token.word in syntax.DETERMINERS or token.word in _BEGINS_AN_AMOUNT or token.is_number


def _is_compound_tense(clause: Clause) -> bool:
    """ "Had 40 staff" is not; "had hired" and "was late" are."""
    following = clause.predicate[grammar.after_adverbs(clause.predicate, 0) + 1 :]
    owns = clause.verb.word in ("has", "have", "had") and bool(following) and _begins_object(following[0])
    return grammar.is_auxiliary(clause.verb) and not owns


def _is_past_tense(clause: Clause) -> bool:
    return grammar.is_past(clause.verb) or clause.verb.word in ("was", "were", "had", "did")


def _has_time(tokens: Tokens) -> bool:
    return any(token.is_time for token in tokens)


def _time_may_reach(dated: Clause, other: Clause) -> bool:
    """In "hired 20 people and opened two shops in 2024" the year may belong to both."""
    is_undated = not _has_time([*other.lead, *other.predicate])
    return _has_time(dated.predicate) and is_undated and _is_past_tense(dated) == _is_past_tense(other)


def _without_date_commas(tokens: Tokens) -> list[Token]:
    return [token for at, token in enumerate(tokens) if not grammar.is_inside_date(tokens, at)]


def _can_repeat(clause: Clause) -> bool:
    """Not so for "nobody", nor for "forty people": the same forty need not have done both things."""
    words = [*clause.subject, *clause.predicate]
    if any(token.is_negation for token in words) or says_any(words, _LIMITS):
        return False
    opener = clause.subject[0].word
    is_counted = opener != "the" and any(token.is_number or token.word == "one" for token in clause.subject)
    return opener not in _QUANTIFIERS and not is_counted


def _is_surely_finite(clause: Clause) -> bool:
    """Not so in "and two others injured in the crash" or "and a bridge built by the army"."""
    following = clause.predicate[grammar.after_adverbs(clause.predicate, 0) + 1 :]
    has_object = bool(following) and _begins_object(following[0])
    return grammar.is_auxiliary(clause.verb) or has_object or clause.verb.word in verbs.NEVER_PASSIVE


def _leans_back(tokens: Tokens) -> bool:
    """Whether the words need the part before them, as "and 12 were injured" and "but Leeds did not" do."""
    words = [token for token in tokens if token.is_word]
    if not words:
        return True
    is_elliptical = grammar.is_auxiliary(words[-1]) or words[-1].word in _ENDS_AN_ELLIPSIS
    is_bare_number = words[0].is_number and (len(words) == 1 or words[1].word in _AFTER_A_BARE_NUMBER)
    return is_elliptical or is_bare_number or says_any(words, _LEANS_BACK)
