"""What each source says of one claim: read the gathered passages, compare, decide."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from verification.engine.claim import Claim
from verification.engine.compare.case import Case, Objection, Reader
from verification.engine.compare.gaps import NOTHING_FOUND
from verification.engine.compare.rules import RULES, Rule
from verification.engine.finding import Finding, Unjudged
from verification.engine.judge.decide import NEED_NO_MODEL, Trial, decide, heeds_every_rule
from verification.engine.judge.gathering import Gathered, gather
from verification.engine.judge.joining import apart, between_them, in_company, may_add_up
from verification.engine.judge.other_languages import across_languages
from verification.engine.judge.reader import ModelReader
from verification.engine.judge.version import rules_digest
from verification.engine.passages.index import Passages
from verification.engine.seams import Models
from verification.engine.transcripts import allowing_for_mishearing
from verification.errors import ModelUnavailable


class Judge:
    """Keeps nothing between calls, so threads may share one. Without models it only locates passages."""

    def __init__(self, models: Models | None, rules: Sequence[Rule] = RULES) -> None:
        self.models = models
        self._rules = rules

    @property
    def version(self) -> str:
        """Stored findings are keyed by it."""
        return "+".join(
            [rules_digest(), *(entailer.name for entailer in (self.models.entailers if self.models else ()))]
        )

    def judge(self, claim: Claim, source: Passages) -> Finding:
        """For a claim and the one source that it cites."""
        return self.read(gather(claim, {"": source}, cited={""}, models=self.models))[""]

    def read(self, gathered: Gathered) -> dict[str, Finding]:
        """A finding for each source that was gathered, by its key."""
        findings = self._findings(gathered)
        claim = gathered.claim.text
        return {key: allowing_for_mishearing(findings[key], gathered.pile[key].document, claim) for key in findings}

    def _findings(self, gathered: Gathered) -> dict[str, Finding]:
        reader = ModelReader(self.models.base, self.models.large) if self.models else None
        findings: dict[str, Finding] = {}
        trials: dict[str, Trial] = {}
        for key, located in gathered.located.items():
            source = gathered.pile[key]
            if gathered.claim.uncheckable:
                findings[key] = Finding(None, notes=(gathered.claim.uncheckable,))
            elif not source.in_english:
                findings[key] = self._across_languages(gathered, key)
            elif reader is None:
                findings[key] = Finding.not_judged(Unjudged.NO_MODEL, source.excerpt(located[0]) if located else None)
            elif not located:
                findings[key] = NOTHING_FOUND
            elif key not in gathered.in_reserve:
                trials[key] = self._try(gathered, key, reader)
        if not (reader and trials):
            return findings
        # Parts from two sources add up only when they are read together, which those of two languages are not.
        if any(trial.finding.found for trial in trials.values()):
            findings = {key: replace(finding, found=()) for key, finding in findings.items()}
        if may_add_up(gathered, trials):
            trials |= {key: self._try(gathered, key, reader, by_every_rule=True) for key in gathered.together}
            return findings | between_them(gathered, trials)
        return findings | apart(in_company(gathered, trials))

    def _across_languages(self, gathered: Gathered, key: str) -> Finding:
        if self.models and self.models.multilingual and key in gathered.foreign:
            reader, located = ModelReader(self.models.multilingual.entailer), tuple(gathered.located[key])
            with suppress(ModelUnavailable):
                return across_languages(
                    Case(gathered.claim, gathered.pile[key], located, reader, gathered.edits, key in gathered.cited)
                )
        return Finding.not_judged(Unjudged.OTHER_LANGUAGE)

    def _try(self, gathered: Gathered, key: str, reader: Reader, *, by_every_rule: bool = False) -> Trial:
        located, is_cited = tuple(gathered.located[key]), key in gathered.cited
        case = Case(gathered.claim, gathered.pile[key], located, reader, gathered.edits, is_cited)
        rules = [rule for rule in self._rules if rule.applies_to(case.said)]
        for rule in sorted(rules, key=lambda rule: rule.turn):
            case = rule.restate(case) if rule.restate else case
        if not (by_every_rule or heeds_every_rule(case)):
            rules = [rule for rule in rules if rule.id in NEED_NO_MODEL]
        objections: list[Objection] = []
        for rule in rules:
            objections += (objection.by(rule.id) for objection in (rule.compare(case) if rule.compare else ()))
        trial = decide(case, objections)
        for review in filter(None, (rule.review for rule in self._rules)):
            if (finding := review(case, trial.finding)) != trial.finding:
                trial = Trial(case, finding)
        return trial
