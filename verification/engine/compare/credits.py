"""Whom a claim credits for what it reports: "police said", "according to the audit"."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import SURE, Case, Edit, Objection
from verification.engine.document import Span
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.people import DOCUMENTS, REPORTING_VERBS
from verification.engine.values.names import find_names
from verification.engine.words import any_of, terms_of

_WHO = r"[^,;:\"“”]{3,80}?"
_VERB = any_of(REPORTING_VERBS)
_CREDIT = re.compile(
    rf",\saccording\sto\s{_WHO}(?=\.?$)|^According\sto\s{_WHO},\s|,\s{_WHO}\s{_VERB}(?=\.?$)"
    rf"|^{_WHO}(?:,{_WHO},)?\s{_VERB}\s(?:that\s|(?=(?:the|its|an?|there|\d\S*)\s))"
)
_TOLD = re.compile(r"\btold\s(?:the\s)?(?P<whom>[A-Z][\w'’-]+(?:\s[A-Z][\w'’-]*){0,4})")
_DOCUMENT = re.compile(rf"\b{any_of(DOCUMENTS)}\b")


def restate(case: Case) -> Case:
    """A report does not say "according to the report", nor a paper "told the paper", so a credit to it is dropped."""
    told, publisher = _TOLD.search(case.text), case.source.document.metadata.publisher or ""
    if told and set(terms_of(told["whom"])) <= set(terms_of(publisher)) and not case.supported:
        return case.edited(Edit(Span(*told.span()), "said"))
    credit = _CREDIT.search(case.text)
    if not credit or case.supported or case.contradicted or not _is_the_source(case, credit[0]):
        return case
    uncredited = case.edited(_without(credit))
    return uncredited if uncredited.support_for() >= SURE else case


def compare(case: Case) -> Iterator[Objection]:
    credit = _CREDIT.search(case.text)
    if not credit or case.supported or not case.addressed or case.support_for(_without(credit)) < SURE:
        return
    words = credit[0].strip(" ,").removesuffix(" that")
    explanation = f"The source appears to report this, but not with the claim’s credit: “{words}”."
    if case.contradicted:
        kind = DeviationType.MISQUOTATION
        yield case.objection(Stance.REFUTE, kind, Severity.HIGH, explanation, case.evidence, values=(words, None))
    else:
        yield case.unsupported(Stance.SILENT, explanation, case.evidence, (words, None))


def _without(credit: re.Match[str]) -> Edit:
    return Edit(Span(*credit.span()), "")


def _is_the_source(case: Case, credit: str) -> bool:
    identity = case.source.identity_terms
    if named := {term for name in find_names(credit) if not name.doubtful for term in name.terms}:
        return named <= identity
    return bool(_DOCUMENT.search(credit) or identity.intersection(terms_of(credit)))
