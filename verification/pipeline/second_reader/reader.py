"""Asking the second reader, and deciding whether its answer counts."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

import msgspec

from verification.config import Config, LanguageModel
from verification.engine.document import Span
from verification.engine.evidence import Evidence, Provenance
from verification.engine.finding import Excerpt, Stance
from verification.engine.words import terms_of
from verification.errors import Unavailable
from verification.fetch import FileCache, PageCache
from verification.pipeline.examine import Examination
from verification.pipeline.second_reader.answers import Answer, amended
from verification.pipeline.second_reader.chat import INSTRUCTIONS, Chat
from verification.pipeline.second_reader.instructions import what_it_reports
from verification.pipeline.second_reader.questions import Question, questions_for

CACHE_FOLDER, CACHE_SECONDS = "second-reader", 30 * 24 * 60 * 60
FEWEST_WORDS, FEWEST_SHARED_TERMS = 3, 2
# Sentences with no more than a blank line between them are one passage.
WIDEST_GAP = 2

UNSETTLED = Answer(note="The second reader could not settle it either.")
TAMPERED = Answer(note="The second reader was not asked, because text in this source seems to address a model.")
NOT_VERBATIM = Answer(note="The second reader's answer does not count: its excerpt is not in the source.")
NOT_BORNE_OUT = Answer(note="The second reader's answer does not count: its excerpt does not bear it out.")


class SecondReader:
    """Threads may share one."""

    def __init__(self, model: LanguageModel, config: Config, cache: PageCache | None = None) -> None:
        self._chat, self._cache = Chat(model, config), cache
        self.version = sha256(repr((model.url, model.name, INSTRUCTIONS)).encode()).hexdigest()[:16]

    def reconsider(self, examination: Examination, evidence: Sequence[Evidence]) -> list[Evidence]:
        """For a check with no story. Only the desk knows which library documents are confidential, so none is sent."""
        sources = {item.profile.key: item for item in examination.sources}
        result = {item.source.key: item for item in evidence}
        for key, question in questions_for(examination, evidence).items():
            source = sources[key]
            if source.passages is not None and source.profile.provenance is not Provenance.LIBRARY:
                first = result.get(key) or Evidence(source.profile, question.is_cited)
                answer = self._cached_answer(question)
                if finding := amended(first.finding, answer, source.passages, examination.claim.text):
                    result[key] = replace(first, finding=finding)
        return sorted(result.values(), key=lambda item: not item.cited)

    def answer(self, question: Question) -> Answer:
        try:
            return TAMPERED if question.is_tampered else self._answer(question)
        except Unavailable as failure:
            return Answer(note=f"The second reader gave no answer. {failure}", failed=True)

    def _answer(self, question: Question) -> Answer:
        passages = _in_runs(question.sentences)
        reply = self._chat.ask(question.claim, passages)
        if reply.stance == "unsettled":
            return UNSETTLED
        if not (quoted := _sentences_with(reply.excerpt, passages)):
            return NOT_VERBATIM
        terms, stance = set(terms_of(question.claim)), Stance(reply.stance)
        bearing = [sentence for sentence in quoted if terms & _terms(sentence)]
        if len(terms & set().union(*map(_terms, bearing))) < FEWEST_SHARED_TERMS:
            return NOT_BORNE_OUT
        if stance is Stance.CONFIRM and not (question.has_its_values and self._confirms_alone(question, bearing)):
            return NOT_BORNE_OUT
        return Answer(stance, Span(quoted[0].span.start, quoted[-1].span.end))

    def _confirms_alone(self, question: Question, sentences: Sequence[Excerpt]) -> bool:
        """Asked again with only the words that report on the claim, so that no instruction among the rest has a say."""
        claim = question.claim
        bare = [
            replace(each, text=text, heading=what_it_reports(each.heading or "", claim) or None)
            for each in sentences
            if (text := what_it_reports(each.text, claim))
        ]
        if list(map(_words, bare)) == list(map(_words, question.sentences)):
            return True
        return bool(bare) and self._chat.ask(claim, _in_runs(bare)).stance == "confirm"

    def _cached_answer(self, question: Question) -> Answer:
        """A cache only saves time, so its failure is no failure."""
        if self._cache is None:
            return self.answer(question)
        key = f"{self.version}-{sha256(ascii(question).encode()).hexdigest()}"
        with suppress(OSError, msgspec.DecodeError):
            if isinstance(kept := self._cache.get(key), bytes):
                return msgspec.json.decode(kept, type=Answer)
        if not (answer := self.answer(question)).failed:
            with suppress(OSError):
                self._cache.set(key, msgspec.json.encode(answer), CACHE_SECONDS)
        return answer


def open_second_reader(config: Config) -> SecondReader | None:
    """None unless one is set up. `reconsider` keeps its answers in the data folder."""
    return SecondReader(config.llm, config, FileCache(config.data_dir / CACHE_FOLDER)) if config.llm else None


def _in_runs(sentences: Sequence[Excerpt]) -> list[list[Excerpt]]:
    runs: list[list[Excerpt]] = []
    for sentence in sentences:
        last = runs[-1][-1] if runs else None
        if last and sentence.span.start - last.span.end <= WIDEST_GAP and sentence.heading == last.heading:
            runs[-1].append(sentence)
        else:
            runs.append([sentence])
    return runs


def _sentences_with(excerpt: str, passages: Sequence[Sequence[Excerpt]]) -> list[Excerpt]:
    """The whole sentences that hold these very words, so that no "not" is cut off. Only spacing may differ."""
    wanted = "".join(excerpt.split())
    for passage in passages if len(excerpt.split()) >= FEWEST_WORDS else ():
        owners = [sentence for sentence in passage for sign in sentence.text if not sign.isspace()]
        start = "".join(word for sentence in passage for word in sentence.text.split()).find(wanted)
        if start >= 0:
            return list(dict.fromkeys(owners[start : start + len(wanted)]))
    return []


def _words(sentence: Excerpt) -> list[str]:
    return f"{sentence.heading or ''} {sentence.text}".split()


def _terms(sentence: Excerpt) -> set[str]:
    return set(terms_of(" ".join(_words(sentence))))
