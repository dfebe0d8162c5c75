"""Accusations and private details, each tied to whom it concerns.

The patterns read a sentence's shape: its words in lower case, each after a space, with "@0" for the first party.
"""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache

from verification.engine.lexicon import wrongdoing as lexicon
from verification.engine.lexicon.verbs import IRREGULAR_PAST


class Ground(StrEnum):
    ACCUSATION = "accusation"
    PRIVATE = "private_detail"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


def _forms(verb: str) -> set[str]:
    stem, doubled = verb.removesuffix("e"), verb + verb[-1]
    forms = {verb, f"{verb}s", f"{verb}es", f"{stem}ed", f"{stem}ing", f"{doubled}ed", f"{doubled}ing"}
    return forms | {f"{verb[:-1]}ied", f"{verb[:-1]}ies", *lexicon.IRREGULAR.get(verb, "").split()}


def _inflected(phrases: Iterable[str]) -> set[str]:
    return {form + phrase[len(verb) :] for phrase in phrases for verb in phrase.split()[:1] for form in _forms(verb)}


def _any(phrases: Iterable[str]) -> str:
    ordered = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    listed = "|".join(re.escape(phrase).replace(r"\ \*", r"(?: [^\s,;]+){0,4}?") for phrase in ordered)
    return rf"(?:{listed})(?!\S)"


def _words(most: int, without: str = "$") -> str:
    """A few words of one clause, none of which denies it or makes it someone's opinion."""
    return rf"(?: (?!(?:{_TURNS}|{without})(?!\S))[^\s;:]+){{0,{most}}}?"


_TURNS = r"not|never|no|\w+n't|said|says|say|told|that|if|whether|would|will|should|could|who|which|because|,"
# With one of these before it, an offence or an illness is what someone works on, or has suffered at others' hands.
_ON_THE_OTHER_SIDE = rf"{'|'.join(sorted(_inflected(lexicon.OPPOSING)))}|anti-\S+|@\d"
_WHO = r"@(?P<who>\d)"
_SOMEONE_ELSES = r"@(?!(?P=who))\d(?= (?:'s|\w+ed|\w+ly) )"
_OBJECT = rf"(?: the)? {_WHO}(?! 's)"
_SUBJECT = rf"(?<! by)(?<! with)(?<! to)(?<! in)(?<! at) {_WHO}(?: and @\d)?(?: , who| who| , which)?"
_OWNER = rf" {_WHO} 's"
_BE = r"(?:is|are|was|were|be|been|being|am|'s|got|remains|became)"
_ADVERB = r"(?:\w+ly|also|then|later|once|twice|now|still|again|often|already|both|all|first|himself|herself|itself)"
_VERB = rf"[a-z]+(?:ed|s)|{'|'.join(sorted(IRREGULAR_PAST))}"
_HELPERS = rf"(?: (?:has|have|had|did|may|might|{_ADVERB})){{0,4}}"
_BEING = rf"{_HELPERS}(?: {_BE}){{1,2}}(?: {_ADVERB}){{0,2}}"
# "is alleged to have", "was caught", "admitted to", "ordered staff to"
_ONWARD = (
    rf"(?:(?: {_BE})? (?:alleged|said|believed|thought|found|known|reported|appears?|appeared|seems?|tried|attempted"
    r"|continued|conspired|schemed|helped|used|admitted|admits|confessed|caught|filmed|seen|denied|denies|began|kept)"
    rf"(?: to)?(?: have| having)?|(?: {_BE})? (?:ordered|instructed|directed|pressured|told)(?: \S+){{0,3}} to)?"
)
# A second verb of the same subject: "took the job and stole", "was fired for stealing".
_AND_THEN = rf"(?: (?!'s)[a-z]+{_words(12)}(?: ,)? (?:and|but|then|by|after|while|before|for))?"
_DOES = rf"{_SUBJECT}{_AND_THEN}{_HELPERS}{_ONWARD}{_HELPERS}"
_ACTS = rf"{_SUBJECT}(?! 's)(?!{_BEING} \w+ed )"
# ", the former treasurer,", "(R-Ohio)" and "of South Florida"
_ASIDE = re.compile(
    r"(?<=@\d)(?: ,(?: [^\s,]+){1,16} ,| \((?: [^\s)]+){1,8} \)| [—–](?: [^\s—–]+){1,16} [—–]"
    r"| of(?: [^\s,]+){1,3}?(?: ,)?(?= (?:was|is|has|had|\w+ed) ))"
)
_CLEARS = re.compile(r" no (?:evidence|sign|indication|suggestion) ")


def _accusations() -> Iterator[str]:
    plain = _any(deed for deed in lexicon.DEEDS if " " not in deed)
    no_noun = rf"(?!{plain}(?<! to )(?! (?:the|a|an|@|his|her|their)))(?!l(?:ies?|ying) (?!to|about|under oath))"
    deed = rf"{no_noun}(?P<cue>{_any(_inflected(lexicon.DEEDS))})(?! {_any(lexicon.IDIOMS)})"
    offence = rf"(?P<cue>{_any(lexicon.OFFENCES)})(?! {_any(lexicon.TOPICS)})"
    culprit = rf"(?P<cue>{_any(lexicon.CULPRITS)})(?! (?:[a-z]+ )?{_any(lexicon.TOPICS)})"
    proceeded = _any(form for form in _inflected(lexicon.PROCEEDINGS) if re.match(r"\w+ed\b|struck", form))
    no_duty = r"(?!charged (?!with|in|over|by)|charged with (?:oversee|runn|lead|find|manag|protect|enforc|review|mak))"
    alleging = _any(lexicon.ALLEGING)
    # What they did.
    yield rf"{_DOES}(?:{_BEING}(?= \w+ing ))? {deed}"
    yield rf" (?=\w+(?:ed|en) ){deed}{_words(4)} by{_OBJECT}"
    yield rf"{_SUBJECT}{_HELPERS} (?P<cue>(?:not|never|\w+n't) {_any(_inflected(lexicon.DUTIES))})"
    yield rf"{_ACTS}{_words(16, _SOMEONE_ELSES)}(?: ,)? (?P<cue>{_any(lexicon.WRONGLY)})"
    some_verb = (
        rf"{_BEING} {_any(lexicon.PUNISHED)}|{_HELPERS} (?!(?:{_BE}|{_TURNS}|{_ON_THE_OTHER_SIDE}) )(?:{_VERB})(?!\S)"
    )
    yield rf"(?<! of){_SUBJECT}(?:{some_verb}){_words(8, _ON_THE_OTHER_SIDE)} {offence}"
    yield rf"{_OWNER}{_words(2, _ON_THE_OTHER_SIDE)} {offence}"
    yield rf" {offence}{_words(2)} (?:by|at){_OBJECT}"
    # What they are called.
    yield rf"{_SUBJECT}(?:{_BEING}| ,| as)(?: an?)?(?: (?!not|the)\w+(?<!ing))?? {culprit}"
    yield rf" (?:called|calls|calling|branded|labell?ed) {_WHO}(?: an?)?(?: \w+)? {culprit}"
    # What is done about it.
    yield rf"{_SUBJECT}{_AND_THEN}(?:{_BEING}| will be| stands| ,) {no_duty}(?P<cue>{proceeded})"
    yield rf" (?P<cue>(?!charged|accused){proceeded}|su(?:es?|ing)|arresting|prosecuting){_OBJECT}"
    yield rf" found{_OBJECT} (?P<cue>guilty|liable)"
    yield rf" (?P<cue>charg(?:ed|es|ing)){_OBJECT} with"
    yield rf" (?P<cue>accus(?:e[ds]?|ing))(?: the)? {_WHO}(?: 's \w+| and(?: \S+){{1,3}})? of"
    yield rf" (?P<cue>investigat(?:ing|ed|ions? (?:into|of))|cited|disciplined){_OBJECT}{_words(3)} (?:for|over) "
    yield rf"{_DOES}(?:{_BEING})? (?P<cue>{_any(lexicon.IN_TROUBLE)})"
    yield rf"{_OWNER}(?: \S+)? (?P<cue>arrest|conviction (?:for|was|in)|indictment|guilty plea|criminal record)(?!\S)"
    yield rf" (?P<cue>{_any(lexicon.CASES)}){_words(4)} against(?: the)? {_WHO}"
    # Whatever they did, if it is told as an allegation.
    does_something = rf"(?!{_BEING} (?!\w+ing )){_HELPERS} (?!will|would|said|says|{_any(lexicon.OPPOSING)})[a-z]+"
    yield rf"{_SUBJECT}{_HELPERS}(?: {_BE})? (?P<cue>allegedly \w+|alleged to have \w+)"
    yield rf" (?P<cue>{alleging})(?: that| how)?(?: the)? {_WHO}{does_something}"
    accuser = rf"(?:according to (?:\S+ ){{0,3}})?(?:the |an? )?(?P<cue>{_any(lexicon.ACCUSERS)})"
    yield rf"{_ACTS}{does_something}{_words(24)} , {accuser}"


def _private_details() -> Iterator[str]:
    no_business = "".join(rf"(?<!{word} )" for word in sorted(lexicon.KINDS_OF_AFFAIRS))
    condition = rf"{no_business}(?P<cue>{_any(_inflected(lexicon.CONDITIONS))})(?! {_any(lexicon.TOPICS)})"
    having = _any(_inflected(lexicon.HAVING))
    yield rf"{_DOES}(?:{_BEING})? {having}{_words(4, _ON_THE_OTHER_SIDE + '|of')} {condition}"
    state = rf"(?P<cue>{_any(lexicon.PRIVATE_STATES)})(?! {_any(lexicon.TOPICS)})"
    yield rf"{_SUBJECT}{_AND_THEN}(?:{_BEING}| ,)(?: an?)?(?: recovering| \w+ months)? {state}"
    yield rf"{_SUBJECT}(?! 's){_words(9, _ON_THE_OTHER_SIDE)} (?P<cue>{_any(lexicon.PRIVATE_EVENTS)})"
    yield rf"{_OWNER}{_words(3, _ON_THE_OTHER_SIDE)} {condition}(?= (?:treatment|with|{_BE}|ha[sd]|in|[,.])|$)"
    yield rf" (?P<cue>extramarital affairs?|medical records|diagnosis) of(?: \w+)? {_WHO}"
    yield rf"{_OWNER} (?P<cue>{_any(lexicon.IDENTIFIERS)}|(?:home|house|flat|apartment) at \d+\w?|\w+ diagnosis)(?!\S)"
    yield rf"{_DOES} (?P<cue>live[sd]? at \d+\w?) "


@cache
def _patterns() -> list[tuple[Ground, re.Pattern[str]]]:
    """They take half a second to compile, which a process that reads no draft should not pay."""
    sources = {Ground.ACCUSATION: _accusations(), Ground.PRIVATE: _private_details()}
    return [(ground, re.compile(source)) for ground in Ground for source in sources[ground]]


@cache
def plain_deeds() -> frozenset[str]:
    """Verbs of wrongdoing, in the forms that follow a subject."""
    return frozenset(_inflected(deed for deed in lexicon.DEEDS if " " not in deed) - lexicon.DEEDS)


def concerns_in(shape: str) -> Iterator[tuple[int, Ground, str]]:
    """Each as the party's number, the ground, and the words that raise it."""
    shapes = dict.fromkeys((shape, _ASIDE.sub("", shape), _ASIDE.sub("", _ASIDE.sub("", shape))))
    for each in shapes if "@" in shape and not _CLEARS.search(shape) else ():
        for ground, pattern in _patterns():
            position = 0
            while match := pattern.search(each, position):
                yield int(match["who"]), ground, match["cue"]
                position = match.start() + 1
