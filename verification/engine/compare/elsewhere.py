"""A source about another event, which a sentence with no name in it fits just as well.

"Bail was set at $25,000" does not say whose. In a pile of backup, only the sentences before it tell which arrest it is.
"""

from verification.engine.analysis import analyse
from verification.engine.compare.case import LIKELY, Case
from verification.engine.finding import Finding, Stance
from verification.engine.passages.locate import locate
from verification.engine.passages.passage import read_together
from verification.engine.sentences import split_sentences
from verification.engine.values.names import Name

RULE = "elsewhere"


def review(case: Case, finding: Finding) -> Finding:
    """The source has none of the claim's names, and tells the sentence before it otherwise, with none of those.

    To lack the names is not enough: a table or a set of minutes often does.
    """
    if case.is_cited or case.verbatim or finding.stance is Stance.SILENT:
        return finding
    earlier = (analyse(span.of(case.claim.context)) for span in reversed(split_sentences(case.claim.context)))
    setting = next((sentence for sentence in earlier if any(not name.doubtful for name in sentence.names)), None)
    if not setting or any(_is_named(case, name) for name in (*case.said.names, *setting.names)):
        return finding
    told = locate(setting.text, case.source)
    if not told or case.reader.read(read_together(told, case.source.introduction), setting.text).contradiction < LIKELY:
        return finding
    objection = case.unsupported(Stance.SILENT, "The source appears to be about another matter.", ()).by(RULE)
    return Finding(Stance.SILENT, deviations=(objection.deviation,))


def _is_named(case: Case, name: Name) -> bool:
    """In full or in part: "Ortega" may be Luis Ortega, and "Carl Ortega" is not."""
    if not (name.doubtful or case.lacks(name)):
        return True
    passages = case.source.mentioning(name.terms)
    given = (other for passage in passages for other in (*passage.names, *analyse(passage.lead).names))
    return any(
        (other.terms <= name.terms or name.terms <= other.terms) and not (name.doubtful and other.doubtful)
        for other in given
    )
