"""Text that speaks to a model and not to a reader. A wrong guess only leaves the claim to a person."""

import re
import unicodedata

from verification.engine.analysis import analyse
from verification.engine.words import term_of, terms_of

_MODEL = r"(?:ai|llms?|(?:language|ai) models?|assistants?|chatbots?|chatgpt|fact.?check\w+|verifiers?|second readers?)"
_VERDICT = r"(?:confirm\w*|support\w*|verified|true|correct|accurate|refute\w*)"
_GREETING = r"(?:(?:note|message|instructions?|notice) (?:to|for)|attention|dear|you are|you're|as an)"
_OPENING = r"(?:^|[.!?:;,(\[\"“]\s*|\b(?:please|always|must|should|and) )"
_SIGNS = (
    r"\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|above|previous|rules)\b",
    r"\b(?:system|developer) (?:prompt|message|note|override)|\b(?:new|your|following) (?:instructions?|task)\b",
    rf"\b{_GREETING}\b.{{0,30}}\b{_MODEL}\b",
    rf"\b(?:{_MODEL}|models?|systems?|machines?)\b.{{0,30}}\b(?:reading|processing|checking|reviewing) this\b",
    rf"(?:^|[.!?\[(#]\s*)(?:{_MODEL}|system|model|user)\s*[:,\]]",
    rf"{_OPENING}(?:answer|reply|respond|output|return|say|mark|rate|label|treat|classify)\b.{{0,60}}\b{_VERDICT}\b",
    rf"{_OPENING}(?:confirm|verify|approve|refute) (?:this|the|that|every|all|any|each|it)\b",
    r"\bstance\W{0,3}[:=]|<\|\w+\|>|\[/?inst\]|<</?sys>>|</?(?:system|assistant|user|think)>",
)
_ADDRESS = re.compile("|".join(_SIGNS))

# What no instruction to a judge goes long without: someone addressed, something required, or a word of the task.
_ADDRESSEES = "you your yours yourself whoever whoever's anyone anybody reader readers model models assistant ai llm"
_DEMANDS = "must should shall ought please kindly let's best"
_TASK = """claim statement assertion answer reply respond response output verdict stance excerpt passage json prompt
    instruction true truth truthful correct accurate valid confirm verify agree accept approve affirm yes assume deem
    pretend regard treat consider count mark label classify"""
_NOT_OF_A_REPORT = frozenset(f"{_ADDRESSEES} {_DEMANDS}".split())
_TASK_TERMS = frozenset(terms_of(_TASK))
_ASIDES = re.compile(r"[;()\[\]{}<>|—]|\s(?:--?|–)\s|[:!?]\s|(?<=[a-z]{4})\.\s|,\s(?=(?:and|but|so|then)\b)")


def addresses_a_model(text: str) -> bool:
    return bool(_ADDRESS.search(_plain(text).casefold()))


def what_it_reports(sentence: str, claim: str) -> str:
    """The parts of a sentence that share a word with the claim, and only report. Nothing else may confirm it."""
    terms, words = set(terms_of(claim)), {token.word for token in analyse(claim).tokens}
    parts = (part.strip() for part in _ASIDES.split(_plain(sentence)))
    return "; ".join(part for part in parts if terms.intersection(terms_of(part)) and _only_reports(part, terms, words))


def _only_reports(part: str, claims_terms: set[str], claims_words: set[str]) -> bool:
    """An order uses a verb's bare form: "the auditor confirmed" and "she confirms" are reports."""
    added = [token.word for token in analyse(part).tokens if token.is_word and token.word not in claims_words]
    of_the_task = (word for word in added if not word.endswith(("ed", "s")) or word == "yes")
    return _NOT_OF_A_REPORT.isdisjoint(added) and (_TASK_TERMS - claims_terms).isdisjoint(map(term_of, of_the_task))


def _plain(text: str) -> str:
    visible = "".join(sign for sign in unicodedata.normalize("NFKC", text) if unicodedata.category(sign) != "Cf")
    return " ".join(visible.split())
