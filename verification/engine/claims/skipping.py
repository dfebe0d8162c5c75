"""Which sentences are not claims, and why. A missed fact is worse than a needless claim."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, pairwise

from verification.engine.analysis import analyse
from verification.engine.claim import SkipReason
from verification.engine.claims import grammar
from verification.engine.claims.opinion import read_as_opinion
from verification.engine.claims.statements import figures_in, has_quotation
from verification.engine.lexicon import opinion as cues
from verification.engine.lexicon import speech, verbs, wrongdoing
from verification.engine.seams import Models
from verification.engine.sentences import quotations
from verification.engine.tokens import Tokens, says_any
from verification.engine.words import cue

# With no verb that the word lists know, text shorter than this is a label. Longer text may have a rarer verb.
_SHORTEST_WITHOUT_VERB = 5
_SHORTEST_QUOTATION = 3
_OFFENCE = cue(wrongdoing.OFFENCES)
_ATTRIBUTIONS = speech.SPEECH_VERBS - {"say", "claims", "continued", "adds"} | {"according", "reported"}


@dataclass(frozen=True, slots=True)
class Candidate:
    """`is_sourced` when it has a citation of its own or stands inside a longer quotation.

    `is_display` marks a headline or caption, whose clipped style the fitted model has not seen.
    """

    text: str
    is_sourced: bool = False
    is_display: bool = False


def skip_reasons(candidates: Sequence[Candidate], models: Models | None) -> list[SkipReason | None]:
    """Rules settle the plain cases either way, and the fitted model the rest."""
    reasons = [plain_reason(candidate) for candidate in candidates]
    doubtful = [
        at
        for at, candidate in enumerate(candidates)
        if not reasons[at] and not candidate.is_display and not is_anchored(candidate) and not is_history(candidate)
    ]
    opinions = read_as_opinion([candidates[at].text for at in doubtful], models.embedder if models else None)
    for at in compress(doubtful, opinions):
        reasons[at] = _kind_of_opinion(candidates[at])
    return reasons


def plain_reason(candidate: Candidate) -> SkipReason | None:
    tokens = analyse(candidate.text).tokens
    if _is_fragment(candidate, tokens):
        return SkipReason.FRAGMENT
    plain = candidate.text.lower().replace("’", "'")
    if cues.OWN_FORECAST.match(plain) and not candidate.is_sourced and not figures_in(tokens):
        return SkipReason.PREDICTION
    reason = next((reason for reason, wording in cues.PLAIN.items() if wording.search(plain)), None)
    if _is_question(candidate) and not _takes_for_granted(tokens):
        reason = SkipReason.RHETORIC
    return reason if reason and not (is_anchored(candidate) or _tells_of_a_deed(plain)) else None


def _tells_of_a_deed(plain: str) -> bool:
    """ "Frankly" or "it is hard to believe" may open a charge."""
    for wording in cues.PLAIN.values():
        plain = wording.sub(" ", plain)
    tokens = analyse(plain).tokens
    return bool(_OFFENCE.search(plain)) or any(grammar.is_past(tokens[at]) for at in grammar.finite_verbs(tokens))


def is_anchored(candidate: Candidate) -> bool:
    """Whatever its tone, a sentence with a citation, figure, date, quotation, attribution or aside has a fact."""
    tokens = analyse(candidate.text).tokens
    has_number = any(token.is_date or token.text[0].isdigit() for token in tokens) or bool(figures_in(tokens))
    others_say = any(verb.word == "say" and grammar.is_plural(noun) for noun, verb in pairwise(tokens))
    is_reported = _quotes_someone(candidate.text, tokens) or says_any(tokens, _ATTRIBUTIONS) or others_say
    return candidate.is_sourced or has_number or is_reported or bool(cues.CHECKABLE.search(candidate.text.lower()))


def is_history(candidate: Candidate) -> bool:
    """That someone with a name did something can be checked, however it is coloured."""
    tokens = analyse(candidate.text).tokens
    is_named = any(token.is_capitalised and token.text != "I" and before.is_word for before, token in pairwise(tokens))
    return is_named and any(grammar.is_past(tokens[at]) for at in grammar.finite_verbs(tokens))


def _kind_of_opinion(candidate: Candidate) -> SkipReason:
    if _is_question(candidate):
        return SkipReason.RHETORIC
    return (
        SkipReason.PREDICTION
        if says_any(analyse(candidate.text).tokens, frozenset({"will", "won't"}))
        else SkipReason.OPINION
    )


def _is_question(candidate: Candidate) -> bool:
    return candidate.text.rstrip(')"”’').endswith("?")


def _takes_for_granted(question: Tokens) -> bool:
    """Asking "Why did the mayor hide the report?" asserts that she hid it."""
    asks_for_detail = says_any(question[:2], frozenset({"why", "how", "which", "when", "where", "what"}))
    return asks_for_detail and len(question) > 4 and not says_any(question, cues.RHETORICAL)


def _quotes_someone(text: str, tokens: Tokens) -> bool:
    """A quotation may also run on from another paragraph. A word or two in marks is more often scorn."""
    has_phrase = any(len(span.of(text).split()) >= _SHORTEST_QUOTATION for span in quotations(text))
    return has_phrase or has_quotation(text, tokens) or text.count('"') % 2 == 1 or text.count("“") != text.count("”")


def _is_fragment(candidate: Candidate, tokens: Tokens) -> bool:
    text, words = candidate.text, [token for token in tokens if token.is_word]
    if len(words) < 2 or text.endswith("。"):
        return not text.endswith("。")
    if figures_in(tokens) or has_quotation(text, tokens) or _has_verb(candidate, tokens):
        return False
    if cues.CREDIT_LINE.match(text) or (candidate.is_display and words[0].word.endswith("ing")):
        return True
    is_punctuated = text.endswith((".", "!", "?"))
    return len(words) < _SHORTEST_WITHOUT_VERB and not is_punctuated


def _has_verb(candidate: Candidate, tokens: Tokens) -> bool:
    """Headlines have capitals, rare verbs ("Council bins recycling plan") and infinitives ("Mill to close")."""
    if not candidate.is_display:
        return bool(grammar.finite_verbs(tokens))
    lower = analyse(candidate.text.lower()).tokens
    return bool(grammar.finite_verbs(lower)) or any(
        (token.word == "to" and following.word in verbs.PRESENT)
        or (len(lower) > 3 and grammar.is_plural(token) and following.is_word and following.word not in ("and", "of"))
        for token, following in pairwise(lower[1:])
    )
