"""Pronouns replaced by what they stand for. A wrong antecedent is worse than none, so any rival leaves the pronoun."""

from dataclasses import dataclass, field

from verification.engine.analysis import analyse
from verification.engine.claims import grammar, people
from verification.engine.claims.grammar import Clause
from verification.engine.claims.people import Mention
from verification.engine.lexicon import speech, syntax
from verification.engine.tokens import Token, Tokens, extent, says_any, word_at

_PERSONAL = {"he": "he", "his": "he", "she": "she", "her": "she"}
_IMPERSONAL = {"it": "it", "its": "it", "they": "they", "their": "they"}
_BODIES = syntax.SPEAKING_BODIES | {"inc", "corp", "ltd", "plc"}
_LONGEST_ANTECEDENT = 7


@dataclass(frozen=True, slots=True)
class _Topic:
    """What a sentence leaves for the next one's pronouns."""

    person: str | None = None
    speaker: str | None = None
    thing: str | None = None
    body: str | None = None
    group: str | None = None
    objects: str | None = None


@dataclass
class Antecedents:
    """Reads a draft's sentences in order."""

    _topic: _Topic = field(default_factory=_Topic)
    _names: dict[str, str] = field(default_factory=dict)
    _pronouns: dict[str, str] = field(default_factory=dict)

    def forget(self) -> None:
        """The next sentence follows nothing that it could refer to."""
        self._topic = _Topic()

    def new_paragraph(self) -> None:
        """People carry over a paragraph break; things and open quotations do not."""
        self._topic = _Topic(person=self._topic.person)

    def resolve(self, sentence: str) -> str:
        tokens = analyse(sentence).tokens
        if not tokens or len(tokens) > grammar.LONGEST_SENTENCE:
            self.forget()
            return sentence
        if all(token.enclosed for token in tokens):
            is_speech = self._topic.speaker and tokens[0].text != "("
            return f"{self._topic.speaker} said: {sentence}" if is_speech else sentence
        resolved = self._replace(sentence, tokens)
        self._topic = self._topic_of(resolved)
        return resolved

    def _replace(self, sentence: str, tokens: Tokens) -> str:
        at = _leading_pronoun(tokens)
        antecedent = None if at is None else self._antecedent(tokens, at)
        if at is None or antecedent is None:
            return sentence
        pronoun = tokens[at]
        if pronoun.word in syntax.POSSESSIVES:
            if any(token.is_possessive for token in analyse(antecedent).tokens):
                return sentence
            antecedent += "'" if antecedent.endswith("s") and pronoun.word == "their" else "'s"
        if pronoun.is_capitalised:
            antecedent = antecedent[0].upper() + antecedent[1:]
        elif antecedent.partition(" ")[0].lower() in syntax.DETERMINERS:
            antecedent = antecedent[0].lower() + antecedent[1:]
        return sentence[: pronoun.span.start] + antecedent + sentence[pronoun.span.end :]

    def _antecedent(self, tokens: Tokens, index: int) -> str | None:
        word, topic = tokens[index].word, self._topic
        if word in _PERSONAL:
            agrees = topic.person and self._pronouns.setdefault(topic.person, _PERSONAL[word]) == _PERSONAL[word]
            return topic.person if agrees else None
        rest = tokens[grammar.after_adverbs(tokens, index + 1) :]
        if not rest:
            return None
        if _IMPERSONAL[word] == "they":
            return topic.group or (topic.objects if word == "they" and rest[0].word in syntax.VERBS_OF_THINGS else None)
        if word == "it" and rest[0].word in speech.SPEECH_VERBS:
            return topic.body
        return None if word == "it" and _is_empty_it(rest) else topic.thing

    def _topic_of(self, sentence: str) -> _Topic:
        tokens = analyse(sentence).tokens
        clause = grammar.read_clause(tokens)
        named = people.mentions(sentence, tokens)
        speaker = people.speaker_among(tokens, named)
        central = speaker or (people.subject_among(clause, named) if clause else None)
        person = self._person(tokens, central, named, is_speaker=bool(speaker)) if central else None
        for mention in named:
            if " " in mention.name and (mention.is_titled or mention.name == person):
                self._names[mention.surname] = mention.name
        if not clause or (central and (speaker or central.is_titled)):
            return _Topic(person=person, speaker=person if speaker else None, body=_body(sentence, clause))
        return _things(sentence, clause, person)

    def _person(self, tokens: Tokens, central: Mention, named: list[Mention], *, is_speaker: bool) -> str | None:
        """In "Lee said Officer Diaz was hurt. He is recovering", either could be meant."""
        rivals = [other for other in named if other is not central and self._may_be_person(other)]
        if is_speaker:
            rivals = [other for other in rivals if other.is_titled or not _follows_preposition(tokens, other)]
        is_known = central.is_titled or central.surname in self._names
        may_be_a_firm = not is_known and not is_speaker and says_any(tokens, frozenset({"its"}))
        if rivals or may_be_a_firm or not self._may_be_person(central):
            return None
        person = central.name if " " in central.name else self._names.get(central.name, central.name)
        if central.pronoun:
            self._pronouns[person] = central.pronoun
        return person

    def _may_be_person(self, mention: Mention) -> bool:
        return mention.is_titled or mention.surname in self._names or " " in mention.name


def _follows_preposition(tokens: Tokens, mention: Mention) -> bool:
    return word_at(tokens, mention.start - 1) in syntax.PREPOSITIONS


def _leading_pronoun(tokens: Tokens) -> int | None:
    """The pronoun that begins the main clause or an attribution, when nothing before it could be its antecedent."""
    at = next((at for at, token in enumerate(tokens) if _is_pronoun(token)), None)
    if at is None:
        return None
    before = [token for token in tokens[:at] if token.is_word and not token.enclosed]
    if all(token.word in syntax.CONNECTIVES for token in before):
        return at
    if tokens[at].word == "her" or any(token.is_capitalised and not token.is_date for token in before[1:]):
        return None
    if tokens[at].word in _PERSONAL and tokens[at - 1].is_break and word_at(tokens, at + 1) in speech.SPEECH_VERBS:
        return at
    is_after_time = len(before) <= 5 and any(token.is_time for token in before) and not grammar.finite_verbs(before)
    return at if is_after_time and (tokens[at - 1].is_break or tokens[at - 1].is_time) else None


def _is_pronoun(token: Token) -> bool:
    return not token.enclosed and not token.text.isupper() and (token.word in _PERSONAL or token.word in _IMPERSONAL)


def _is_empty_it(predicate: Tokens) -> bool:
    """As in "It is unclear whether", "It was the third rise" and "It follows a strike"."""
    verb = next((token for token in predicate if not _is_helper(token)), predicate[0])
    if verb.word in syntax.EMPTY_IT_VERBS or says_any(predicate, frozenset({"that", "whether", "how", "why"})):
        return True
    is_copula = any(token.word in syntax.BE or token.word in ("be", "been") for token in predicate[:3])
    return is_copula and not grammar.is_past(verb) and not verb.is_number and verb.word not in syntax.SAID_OF_THINGS


def _is_helper(token: Token) -> bool:
    return grammar.is_auxiliary(token) or grammar.is_adverb(token) or token.word in ("be", "been")


def _body(sentence: str, clause: Clause | None) -> str | None:
    """The subject, if it is an organisation or document that can say things."""
    if not clause or not _is_repeatable(clause.subject) or grammar.head_of(clause.subject).word not in _BODIES:
        return None
    return _definite(sentence, clause.subject)


def _things(sentence: str, clause: Clause, person: str | None) -> _Topic:
    if not _is_repeatable(clause.subject):
        return _Topic(person=person)
    subject, head = _definite(sentence, clause.subject), grammar.head_of(clause.subject)
    others = [*clause.lead, *clause.predicate[grammar.after_adverbs(clause.predicate, 0) + 1 :]]
    plurals = [token for token in others if _is_plural_noun(token)]
    if grammar.is_plural(head) and (not head.is_capitalised or len(clause.subject) == 1):
        return _Topic(group=None if plurals or head.is_capitalised else subject)
    objects = f"the {plurals[0].text}" if len(plurals) == 1 else None
    thing = None if _has_singular_rival(clause) else subject
    return _Topic(person=person, thing=thing, body=_body(sentence, clause), objects=objects)


def _is_plural_noun(token: Token) -> bool:
    return token.text.islower() and grammar.is_plural(token) and not token.is_time and not token.is_number


def _is_repeatable(subject: Tokens) -> bool:
    opener = subject[0]
    is_pronoun = opener.word in syntax.SUBJECT_PRONOUNS | syntax.POSSESSIVES | {"there"}
    is_quantified = opener.word in syntax.DETERMINERS - syntax.ARTICLES or opener.is_negation
    is_counted = opener.word != "the" and any(token.is_number or token.word == "one" for token in subject[:3])
    is_plain = len(subject) <= _LONGEST_ANTECEDENT and not says_any(subject, syntax.CONJUNCTIONS)
    return is_plain and not (is_pronoun or is_quantified or is_counted)


def _has_singular_rival(clause: Clause) -> bool:
    """In "The council passed the budget. It includes a tax rise", the subject is the wrong choice."""
    rest = clause.predicate[grammar.after_adverbs(clause.predicate, 0) + 1 :]
    if not rest:
        return False
    is_copula = clause.verb.word in syntax.BE
    if is_copula and (rest[0].word in syntax.ARTICLES or rest[0].is_possessive):
        if all(token.is_capitalised for token in clause.subject[clause.subject[0].word == "the" :]):
            return False  # "Rust is a language made by Mozilla" is about Rust.
        rest = rest[1:]
    takes_object = not grammar.is_auxiliary(clause.verb) and rest[0].word not in syntax.PREPOSITIONS
    if takes_object and not (rest[0].is_number or rest[0].text in "$£€" or grammar.is_adverb(rest[0])):
        return True
    for at, token in enumerate(rest):
        begins_a_name = token.is_capitalised and not token.is_date and not (at and rest[at - 1].is_capitalised)
        is_place = word_at(rest, at - 1) in ("in", ",") and begins_a_name
        begins_a_noun = token.word in syntax.DETERMINERS and word_at(rest, at + 1) not in syntax.PERIODS
        if begins_a_noun or token.is_possessive or (begins_a_name and not is_place):
            return True
    return clause.verb.word in ("has", "had") and word_at(rest, 0) != "been" and not rest[0].is_number


def _definite(sentence: str, subject: Tokens) -> str:
    if subject[0].word in ("a", "an") and len(subject) > 1:
        return f"the {extent(subject[1:]).of(sentence)}"
    return extent(subject).of(sentence)
