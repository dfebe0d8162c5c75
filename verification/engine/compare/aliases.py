"""A party that a judgment or a filing names once, and calls "the Claimant" or "the Company" after that."""

import re

from verification.engine.compare.case import Case
from verification.engine.values.names import Name, find_names
from verification.engine.words import term_of

MOST_MENTIONS = 3
_COMPANY_FORM = r"(?:,?\s(?:Inc|Ltd|Corp|Co|plc|LLC)\.?)?"
# "(Labour)" and "(Chair)" only describe. A definition has "the" or quotation marks.
_DEFINED = re.compile(rf"{_COMPANY_FORM}\s\((?:the\s[\"“]?|[\"“](?:the\s)?)(?P<role>[A-Z][a-z]{{3,20}})[\"”]?\)")


def restate(case: Case) -> Case:
    """Puts the name back, for the parties that the claim names."""
    for name in find_names(case.text):
        if role := _role_of(case, name):
            called = re.compile(rf"\b[Tt]he {role}\b(?!\s(?:of\b|[A-Z]))")
            using = (passage for passage in case.passages if called.search(passage.text))
            case = case.rewritten({passage: name.text.join(called.split(passage.text)) for passage in using})
    return case


def _role_of(case: Case, name: Name) -> str | None:
    for passage in case.source.having(name.words[-1].term)[:MOST_MENTIONS]:
        for given in passage.names:
            if name.terms <= given.terms and (defined := _DEFINED.match(passage.text, given.span.end)):
                return defined["role"] if _is_defined_once(case, defined["role"]) else None
    return None


def _is_defined_once(case: Case, role: str) -> bool:
    definitions = (match for passage in case.source.having(term_of(role)) for match in _DEFINED.finditer(passage.text))
    return sum(match["role"] == role for match in definitions) == 1
