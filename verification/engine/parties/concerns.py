"""Accusations and private details, each tied to whom it concerns.

The patterns read a sentence's shape: its words in lower case, each after a space, with "@0" for the first party.
"""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum

from verification.engine.lexicon import wrongdoing as lexicon


class Ground(StrEnum):
    ACCUSATION = "accusation"
    PRIVATE = "private_detail"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


def _forms(verb: str) -> set[str]:
    stem = verb.removesuffix("e")
    forms = {verb, f"{verb}s", f"{verb}es", f"{stem}ed", f"{stem}ing", f"{verb}{verb[-1]}ed", f"{verb}{verb[-1]}ing"}
    return forms | {f"{verb[:-1]}ied", f"{verb[:-1]}ies", *lexicon.IRREGULAR_DEEDS.get(verb, "").split()}


def _inflected(phrases: Iterable[str]) -> set[str]:
    return {form + phrase[len(verb) :] for phrase in phrases for verb in phrase.split()[:1] for form in _forms(verb)}


def _any(phrases: Iterable[str]) -> str:
    ordered = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    listed = "|".join(re.escape(phrase).replace(r"\ \*", r"(?: [^\s,;]+){0,4}?") for phrase in ordered)
    return rf"(?:{listed})(?!\S)"


def _words(most: int, without: str = "") -> str:
    """A few words of one clause, none of which denies it or makes it someone's opinion."""
    return rf"(?: (?!(?:{_TURNS}{without and '|'}{without})(?!\S))[^\s;:]+){{0,{most}}}?"


_DEEDS = _inflected(lexicon.DEEDS)
_ONE_WORD_DEEDS = frozenset(deed for deed in _DEEDS if " " not in deed and deed not in lexicon.DEEDS)
_TURNS = r"not|never|no|\w+n't|said|says|say|told|that|if|whether|would|will|should|could|who|which|because|,"
_FIGHTING = r"against|anti-\S+|about|on|victims?|to|from|prevent\w*|fight\w*|combat\w*|investigat\w+|@\d+"
_WHO = r"@(?P<who>\d+)"
_SUBJECT = rf"(?<! by)(?<! with)(?<! to)(?<! in)(?<! at) {_WHO}(?: and @\d+)?(?: , who| who| , which)?"
_BE = r"(?:is|are|was|were|be|been|being|am|'s|got|remains|became)"
_ADVERB = r"(?:\w+ly|also|then|later|once|twice|now|still|again|often|already|both|all|first|himself|herself|itself)"
_HELPERS = rf"(?: (?:has|have|had|did|may|might|{_ADVERB})){{0,4}}"
_BEING = rf"{_HELPERS}(?: {_BE}){{1,2}}(?: {_ADVERB}){{0,2}}"
# "is alleged to have", "was caught", "admitted to", "helped"
_ONWARD = (
    rf"(?:(?: {_BE})? (?:alleged|said|believed|thought|found|known|reported|appears?|appeared|seems?|tried|attempted"
    r"|continued|conspired|schemed|helped|used|admitted|admits|confessed|caught|filmed|seen|denied|denies|began|kept)"
    r"(?: to)?(?: have| having)?)?"
)
# A second verb of the same subject: "took the job and stole", "was fired for stealing".
_AND_THEN = rf"(?: (?!'s)[a-z]+{_words(12)}(?: ,)? (?:and|but|then|by|after|while|before|for|when @(?P=who)))?"
_DOES = rf"{_SUBJECT}{_AND_THEN}{_HELPERS}{_ONWARD}{_HELPERS}"
_DEED = rf"(?P<cue>{_any(_DEEDS)})(?! {_any(lexicon.IDIOMS)})"
_NOT_A_NOUN = (
    rf"(?!{_any(deed for deed in lexicon.DEEDS if ' ' not in deed)}(?<! to )(?! (?:the|a|an|@|his|her|their)))"
)
_LIES_SOMEWHERE = r"(?!l(?:ies?|ying) (?!to|about|under oath))"
_OFFENCE = rf"(?P<cue>{_any(lexicon.OFFENCES)})(?! (?:victims?|laws?|bill|policy|unit|squad|rates?|prevention|immigra))"
_PROCEEDED = _any(form for form in _inflected(lexicon.PROCEEDINGS) if re.match(r"\w+ed\b|struck", form))
_NOT_A_DUTY = r"(?!charged (?!with|in|over|by)|charged with (?:oversee|runn|lead|find|manag|protect|enforc|review|mak))"
_PROCEEDS = _any(_inflected(lexicon.PROCEEDINGS - {"charge", "accuse", "fine", "sentence"}) | {"fined", "sentenced"})
_CULPRIT = rf"(?P<cue>{_any(lexicon.CULPRITS)})(?! (?:[a-z]+ )?(?:lawyer|attorney|investigat|defen|justice|case))"
_CASE = rf"(?P<cue>{_any(lexicon.CASES)}|{_any(lexicon.OFFENCES)} (?:case|claims?|suit))"
_POSSESSES = rf" {_WHO} 's"

_ACCUSATIONS = (
    rf"{_DOES} {_NOT_A_NOUN}{_LIES_SOMEWHERE}{_DEED}",
    rf"{_SUBJECT}{_HELPERS} (?P<cue>(?:not|never|\w+n't) {_any(_inflected(lexicon.DUTIES))})",
    rf"{_SUBJECT}{_BEING} (?=\w+ing ){_LIES_SOMEWHERE}{_DEED}",
    rf" (?=\w+(?:ed|en) ){_DEED}{_words(4)} by(?: the)? {_WHO}(?! 's)",
    rf"{_SUBJECT}(?! 's)(?!{_BEING} \w+ed )(?!{_BEING} {_ADVERB} \w+ed ){_words(14)} (?P<cue>{_any(lexicon.WRONGLY)})",
    rf"{_DOES}(?:{_BEING})? {_any(_inflected(lexicon.COMMITTING))}{_words(5, _FIGHTING)} {_OFFENCE}",
    rf"{_POSSESSES}{_words(2, _FIGHTING)} {_OFFENCE}",
    rf"{_POSSESSES}(?: \S+)? (?P<cue>arrest|conviction for|indictment|guilty plea|criminal record)(?!\S)",
    rf" {_OFFENCE}{_words(2)} (?:by|at)(?: the)? {_WHO}(?! 's)",
    rf"{_SUBJECT}(?:{_BEING}| ,| as)(?: an?)?(?: (?!not|the)\w+(?<!ing))?? {_CULPRIT}",
    rf" (?:called|calls|calling|branded|labell?ed) {_WHO}(?: an?)?(?: \w+)? {_CULPRIT}",
    rf"{_SUBJECT}{_AND_THEN}(?:{_BEING}| stands| ,) {_NOT_A_DUTY}(?P<cue>{_PROCEEDED})",
    rf" (?P<cue>{_PROCEEDS})(?: the)? {_WHO}(?! 's)",
    rf"{_SUBJECT}{_HELPERS}(?: {_BE})? (?P<cue>allegedly \w+|alleged to have \w+)",
    rf" (?P<cue>alleg(?:e[ds]?|ing|ations?))(?: that)?(?: the)? {_WHO}(?! 's){_HELPERS} (?!is|was|will)[a-z]+",
    rf" (?P<cue>charg(?:ed|es|ing))(?: the)? {_WHO} with",
    rf" (?P<cue>accus(?:e[ds]?|ing))(?: the)? {_WHO}(?: 's \w+| and(?: \S+){{1,3}})? of",
    rf"{_DOES}(?:{_BEING})? (?P<cue>{_any(lexicon.IN_TROUBLE)})",
    rf" {_CASE}{_words(4)} against(?: the)? {_WHO}",
    rf" investigat\w+(?: into| of)?(?: the)? {_WHO} (?:for|over){_words(3)} (?P<cue>{_any(lexicon.OFFENCES | _DEEDS)})",
)
_CONDITION = (
    rf"(?P<cue>{_any(lexicon.CONDITIONS)})(?! (?:research|charity|patients|bill|laws?|rights|policy|of luck|of genius))"
)
_STATE = rf"(?P<cue>{_any(lexicon.PRIVATE_STATES)})(?! (?:rights|marriage))"
_PRIVATE_DETAILS = (
    rf"{_DOES}(?:{_BEING})? {_any(_inflected(lexicon.HAVING))}{_words(3, _FIGHTING + '|for|of')} {_CONDITION}",
    rf"{_SUBJECT}{_AND_THEN}(?:{_BEING}| ,)(?: an?)?(?: recovering| \w+ months)? {_STATE}",
    rf"{_SUBJECT}(?! 's){_words(6)} (?P<cue>{_any(lexicon.PRIVATE_EVENTS)})",
    rf"{_POSSESSES}(?: (?!anti)\w+)?? {_CONDITION}(?= (?:diagnosis|treatment|with|was|is|has|had|in|[,.]|\w+ed)|$)",
    rf" (?P<cue>extramarital affairs?|medical records|diagnosis) of(?: \w+)? {_WHO}",
    rf"{_POSSESSES} (?P<cue>{_any(lexicon.IDENTIFIERS)})",
    rf"{_DOES} (?P<cue>live[sd]? at \d+\w?) ",
    rf"{_POSSESSES} (?P<cue>(?:home|house|flat|apartment) at \d+\w?) ",
)
_PATTERNS = [
    *((Ground.ACCUSATION, re.compile(source)) for source in _ACCUSATIONS),
    *((Ground.PRIVATE, re.compile(source)) for source in _PRIVATE_DETAILS),
]
# ", the former treasurer," and "(R-Ohio)"
_ASIDE = re.compile(r"(?<=@\d)(?: ,(?: [^\s,]+){1,16} ,| \((?: [^\s)]+){1,8} \)| [—–](?: [^\s—–]+){1,16} [—–])")
_CLEARS = re.compile(r" no (?:evidence|sign|indication|suggestion) ")


def is_a_deed(word: str) -> bool:
    return word in _ONE_WORD_DEEDS


def concerns_in(shape: str) -> Iterator[tuple[int, Ground, str]]:
    """Each as the party's number, the ground, and the words that raise it."""
    shapes = dict.fromkeys((shape, _ASIDE.sub("", shape), _ASIDE.sub("", _ASIDE.sub("", shape))))
    for each in shapes if "@" in shape and not _CLEARS.search(shape) else ():
        for ground, pattern in _PATTERNS:
            position = 0
            while match := pattern.search(each, position):
                yield int(match["who"]), ground, match["cue"]
                position = match.start() + 1
