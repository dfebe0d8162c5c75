"""Whom a sentence credits a fact to, and whether two such names are one party."""

import re
from dataclasses import dataclass, replace
from typing import Self

from verification.engine.addresses import host_of, original_url
from verification.engine.evidence import SourceProfile
from verification.engine.lexicon import speech
from verification.engine.lexicon.origins import CREDITING_PHRASES, NOT_THE_PARTY
from verification.engine.words import any_of

_NAME = r"[\w'’&.-]{1,40}(?: [\w'’&.-]{1,40}){0,7}"
_NAME_AFTER = re.compile(rf"\b(?i:{CREDITING_PHRASES}) (?P<party>{_NAME})")
_NAME_BEFORE = re.compile(rf"(?:^|[,;:—”\"] )(?P<party>{_NAME}?) {any_of(speech.SPEECH_VERBS | speech.FINDINGS)}\b")
_LISTENER = re.compile(rf"\b(?:told|interview with) (?P<party>{_NAME})")
_PROPER_NAME = re.compile(r"(?:the )?[A-Z]\S*(?: (?:(?:of|for|of the|and) )?[A-Z]\S*)*")
_END_OF_NAME = re.compile(r" (?:that|which|who|on|in|at|after|when|was|were|is|are|has|had|will|shows?|showed|said)\b")
# In "Talks broke down before Orr said a word", nothing is credited to anyone.
_A_CLAUSE = re.compile(r"\b(?:before|because|until|whether|if|saying)\b")
# "said" opens a name only at the end of a clause: "…, said the harbour master", but not "he said the boat sank".
_SAID_A_CLAUSE = re.compile(r"(?<![,”\"]) (said|says) ")
# "The city auditor" is a source called "Office of the Auditor of Tarrow City", and "the city museum" is not.
NAME_SHARE = 0.6


# A host runs its words together. A word of this length is not found inside one by chance.
SHORTEST_IN_HOST = 4


@dataclass(frozen=True, slots=True)
class Party:
    """A `listener` was told the fact. That credits an outlet; but two reporters can both hear what a court is told."""

    name: str
    words: frozenset[str]
    initials: str
    listener: bool = False

    def is_same_as(self, other: Self) -> bool:
        if self.listener or other.listener:
            return False
        in_common = len(self.words & other.words) / min(len(self.words), len(other.words))
        return in_common >= NAME_SHARE or self.abbreviates(other.initials) or other.abbreviates(self.initials)

    def shared_with(self, other: Self) -> str:
        """The name as far as both texts give it, without the words that only stand near it in one."""
        words = self.name.split()
        places = [at for at, word in enumerate(words) if naming_words(word) & other.words]
        if not places:
            return self.name
        start = places[0] - (places[0] > 0 and words[places[0] - 1] == "the")
        end = places[-1] + 1
        while (
            end < len(words) and words[end].lower() in other.name.lower().split() and words[end] not in ("also", "had")
        ):
            end += 1
        return " ".join(words[start:end])

    def abbreviates(self, initials: str) -> bool:
        return initials in self.name.split()


@dataclass(frozen=True, slots=True)
class Identity:
    """What others may call a source."""

    words: frozenset[str]
    initials: frozenset[str]
    host: str

    @classmethod
    def of(cls, source: SourceProfile) -> Self:
        metadata = source.metadata
        names = [*filter(None, (metadata.publisher, metadata.wire)), *metadata.authors]
        if source.type.primary or not source.url:
            names.append(source.title)
        host = host_of(original_url(source.url or "")).rpartition(".")[0]
        return cls(naming_words(" ".join((*names, host))), frozenset(map(_initials, names)), host)

    def answers_to(self, party: Party) -> bool:
        found = [word in self.words or (len(word) >= SHORTEST_IN_HOST and word in self.host) for word in party.words]
        return sum(found) / len(found) >= NAME_SHARE or any(map(party.abbreviates, self.initials))


def parties_in(sentence: str) -> list[Party]:
    parties = (
        *(_party(_proper(match["party"])) for match in _NAME_AFTER.finditer(_SAID_A_CLAUSE.sub(" ; ", sentence))),
        *(_party(match["party"]) for match in _NAME_BEFORE.finditer(sentence) if not _A_CLAUSE.search(match["party"])),
        *(replace(_party(_proper(match["party"])), listener=True) for match in _LISTENER.finditer(sentence)),
    )
    return [party for party in parties if party.words]


def naming_words(text: str) -> frozenset[str]:
    words = re.findall(r"\w+", text.casefold())
    return frozenset(word.removesuffix("s") for word in words if word not in NOT_THE_PARTY and len(word) > 1)


def _proper(phrase: str) -> str:
    """The proper name that opens a phrase, if one does."""
    return name[0] if (name := _PROPER_NAME.match(phrase)) else phrase


def _party(phrase: str) -> Party:
    name = _END_OF_NAME.split(phrase, maxsplit=1)[0].rstrip(".")
    name = re.sub(r"^(?:The|An?) ", lambda article: article[0].lower(), name)
    return Party(name, naming_words(name), _initials(name))


def _initials(name: str) -> str:
    """BLS for "the U.S. Bureau of Labor Statistics". Blank for a name of one word."""
    capitals = [word[0] for word in name.split() if word[0].isupper() and word not in ("The", "U.S.")]
    return "".join(capitals) if len(capitals) > 1 else ""
