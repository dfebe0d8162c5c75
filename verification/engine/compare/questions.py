"""Something that the source only asks, stated as fact."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import NEGATION, Case, Objection
from verification.engine.compare.clauses import makes_the_claim
from verification.engine.finding import Stance
from verification.engine.lexicon.cues import ASKING, ASSENTS
from verification.engine.passages.passage import Passage
from verification.engine.values.quotations import find_quotations
from verification.engine.words import cue, term_of, terms_of

# "Why did you close it?" takes the closing for granted, and so does whoever answers.
_OPEN_QUESTION = cue(["why", "how", "what", "when", "where", "who", "which"])
_TAKEN_AS_GIVEN = cue(["now that", "given", "after", "since", "because", "despite"])
_DID_YOU_KNOW = cue(["did you know", "can you believe", "remember"])
_ASKING, _ASSENT = cue(ASKING), cue(ASSENTS)
_ECHO = re.compile(
    r"\W*(?:I|We|It|He|She|They|There)\s(?:am|is|are|was|were|do|does|did|has|have|can|will)(?:[,.]|\s(?P<word>\w+))"
)
ANSWER_REACH = 2


def compare(case: Case) -> Iterator[Objection]:
    if _ASKING.search(case.text) or find_quotations(case.text):
        return
    asked = [passage for passage in case.passages[:3] if _asks_it(case, passage)]
    is_open = asked and not any(_is_agreed_to(case, question) for question in asked)
    if is_open and case.supported and case.rests_on(*asked):
        yield case.unsupported(Stance.SILENT, "The source appears only to ask this.", asked)


def _asks_it(case: Case, passage: Passage) -> bool:
    text = passage.text.rstrip("\"”’' ")
    is_yes_or_no = text.endswith("?") and not _OPEN_QUESTION.search(text) and not _DID_YOU_KNOW.search(text)
    return is_yes_or_no and makes_the_claim(case, terms_of(_TAKEN_AS_GIVEN.split(text)[0]))


def _is_agreed_to(case: Case, question: Passage) -> bool:
    """With a yes, or with the question's own words: "Is it open on Sundays? It is open from ten"."""
    answers = [answer.text for answer in case.source.around(question, 0, ANSWER_REACH)[1:]]
    if any(_ASSENT.search(answer) and not NEGATION.search(answer) for answer in answers):
        return True
    echo = _ECHO.match(answers[0]) if answers else None
    return bool(echo and (not echo["word"] or term_of(echo["word"]) in case.terms))
