"""Every name in the draft with its spellings, titles and ages, beside those that the sources give."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from threading import Lock

from cachetools import LRUCache, cached

from verification.access import may_read_whole
from verification.engine.parties import Kind, Party
from verification.engine.parties.sightings import sightings
from verification.models import Claim, NameCheck, Snapshot, Source, Story, User, Version
from verification.selectors.parties import appearances_in, reading_of

# Pairs of a draft and a source.
REMEMBERED = 2_000


@dataclass(frozen=True)
class Given:
    """A spelling, a title or an age, as one or more sources give it."""

    text: str
    sources: Sequence[Source]
    differs: bool = False


@dataclass(frozen=True)
class Name:
    party: Party
    claims: Sequence[Claim]
    spellings: Sequence[Given]
    titles: Sequence[Given]
    ages: Sequence[Given]
    check: NameCheck | None

    @property
    def mark(self) -> str:
        return mark_of(self.party)

    @property
    def in_the_draft(self) -> list[tuple[str, int]]:
        """The spellings, longest first, with how often each is given."""
        return sorted(self.party.spellings.items(), key=lambda spelling: -len(spelling[0].split()))

    @property
    def is_inconsistent(self) -> bool:
        """Whether the draft disagrees with itself."""
        party = self.party
        return len(party.ages) > 1 or not all(_is_part_of(spelling, party.name) for spelling in party.spellings)


def names_in(story: Story, user: User) -> list[Name]:
    """People, then bodies, then places, each in the draft's order."""
    reading, checks = reading_of(story.draft), {check.mark: check for check in story.name_checks.select_related("by")}
    seen = defaultdict(list)
    for source in story.sources.exclude(snapshot=None).select_related("snapshot").defer("snapshot__content"):
        if source.snapshot and may_read_whole(user, source):
            for name, theirs in _sightings(story.draft, source.snapshot):
                seen[name].append((source, theirs))
    claims = _claims_by_party(story)
    parties = dict.fromkeys(each.party for each in reading.appearances)
    return [
        _name(party, claims[party], seen[party.name], checks.get(mark_of(party)))
        for party in sorted(parties, key=lambda party: list(Kind).index(party.kind))
    ]


def mark_of(party: Party) -> str:
    given = [sorted(each) for each in (party.spellings, party.titles, party.ages)]
    return sha256(repr(given).encode()).hexdigest()[:16]


@cached(LRUCache(REMEMBERED), key=lambda version, snapshot: (version.file.name, snapshot.file.name), lock=Lock())
def _sightings(version: Version, snapshot: Snapshot) -> list[tuple[str, Party]]:
    return [(ours.name, theirs) for ours, theirs in sightings(reading_of(version).parties, snapshot.document)]


def _claims_by_party(story: Story) -> dict[Party, list[Claim]]:
    found, reading = defaultdict(list), reading_of(story.draft)
    for claim in story.claims.current():
        for party in {each.party for each in appearances_in(claim, reading)}:
            found[party].append(claim)
    return found


def _name(party: Party, claims: list[Claim], seen: list[tuple[Source, Party]], check: NameCheck | None) -> Name:
    def given(what: str) -> dict[str, list[Source]]:
        sources = defaultdict[str, list[Source]](list)
        for source, theirs in seen:
            for text in getattr(theirs, what):
                sources[text] += [source] * (source not in sources[text])
        return sources

    def is_spelt_alike(text: str) -> bool:
        return _is_part_of(text, party.name) or _is_part_of(party.name, text)

    return Name(
        party,
        claims,
        spellings=[Given(text, sources, not is_spelt_alike(text)) for text, sources in given("spellings").items()],
        titles=[Given(text, sources) for text, sources in given("titles").items()],
        ages=[Given(age, sources, set(party.ages) - {age} != set()) for age, sources in given("ages").items()],
        check=check,
    )


def _is_part_of(spelling: str, name: str) -> bool:
    """As a surname or an acronym is. An accent counts, and capitals and the style of an apostrophe do not."""
    words = spelling.casefold().replace("’", "'").split()
    is_acronym = spelling.isupper() and len(words) == 1 and len(spelling.replace(".", "")) < 7
    return is_acronym or set(words) <= set(name.casefold().replace("’", "'").split())
