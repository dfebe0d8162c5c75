"""The flagged claims, and how far each is from having had its right of reply."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from verification.engine.parties import Ground
from verification.engine.words import terms_of
from verification.models import Claim, Contact, Exemption, Flag, Reply, Resolution, Story
from verification.models.contacts import OfClaims
from verification.selectors.contacts import Directory, distinct
from verification.selectors.parties import concerns_in

Row = TypeVar("Row", bound=OfClaims)


class Standing(StrEnum):
    """Worst first."""

    TO_PUT = "to_put"
    WAITING = "waiting"
    WAIVED = "waived"
    RECORDED = "recorded"
    LIFTED = "lifted"

    @property
    def label(self) -> str:
        wordings = {Standing.TO_PUT: "Not yet put to them", Standing.WAITING: "Waiting for an answer"}
        return wordings.get(self, self.capitalize())

    @property
    def is_open(self) -> bool:
        return self in (Standing.TO_PUT, Standing.WAITING)


@dataclass(frozen=True)
class Cause:
    """One reason for a flag: the draft's `words`, or a checker's `flag`. An exemption names it by its `id`."""

    id: str
    contact: Contact
    ground: Ground
    words: str = ""
    flag: Flag | None = None

    @property
    def term(self) -> str:
        return _term(self.words)


@dataclass(frozen=True)
class Flagged:
    claim: Claim
    raised: Sequence[Cause]
    exemptions: Sequence[Exemption]
    replies: Sequence[Reply]

    @property
    def causes(self) -> list[Cause]:
        """Those that have not been lifted."""
        return [cause for cause in self.raised if self.standing_of(cause) is not Standing.LIFTED]

    @property
    def contacts(self) -> list[Contact]:
        return distinct(cause.contact for cause in self.causes)

    @property
    def grounds(self) -> list[Ground]:
        return list(dict.fromkeys(cause.ground for cause in self.causes))

    @property
    def standing(self) -> Standing:
        return _worst([self.standing_of(cause) for cause in self.raised])

    @property
    def is_open(self) -> bool:
        return self.standing.is_open

    @property
    def waivers(self) -> list[Exemption]:
        return [each for each in self.exemptions if each.kind == Exemption.Kind.WAIVED]

    @property
    def sentence(self) -> str:
        return self.claim.sentence or self.claim.text

    @property
    def is_reworded_since(self) -> bool:
        return bool(self.replies) and all(self.sentence not in reply.sentences for reply in self.replies)

    def standing_with(self, contact: Contact) -> Standing:
        return _worst([self.standing_of(cause) for cause in self.raised if cause.contact.key == contact.key])

    def standing_of(self, cause: Cause) -> Standing:
        exempt = {each.kind for each in self.exemptions if cause.id in each.covers}
        put = [r for r in self.replies if r.contact_id == cause.contact.pk and (cause.flag or cause.term in r.covers)]
        if Exemption.Kind.LIFTED in exempt:
            return Standing.LIFTED
        if any(not reply.is_waiting for reply in put):
            return Standing.RECORDED
        return Standing.WAIVED if exempt else Standing.WAITING if put else Standing.TO_PUT


def flagged_in(story: Story, directory: Directory | None = None) -> list[Flagged]:
    """Lifted ones too. A claim that is to be cut from the copy needs no reply."""
    claims = story.claims.current().exclude(resolution__kind=Resolution.Kind.DISCARDED).select_related("resolution")
    return [each for each in flags_on(list(claims), directory or Directory(story)) if each.raised]


def flags_of(claim: Claim) -> Flagged:
    return flags_on([claim], Directory(claim.story))[0]


def flags_on(claims: Sequence[Claim], directory: Directory) -> list[Flagged]:
    """One for each of these current claims, flagged or not."""
    flags = by_claim(Flag, claims, directory.story, "by", "contact")
    exemptions = by_claim(Exemption, claims, directory.story, "by")
    replies = by_claim(Reply, claims, directory.story, "by", "contact")
    return [
        Flagged(claim, list(_causes(claim, flags[claim.pk], directory)), exemptions[claim.pk], replies[claim.pk])
        for claim in claims
    ]


def unclaimed_sentences(story: Story, directory: Directory) -> list[str]:
    """Those that would be flagged, but were skipped as opinion or dismissed. They will be published all the same."""
    inside = {id(each) for claim in story.claims.current() for each in concerns_in(claim, directory.reading)}
    spans = dict.fromkeys(each.sentence for each in directory.reading.concerns if id(each) not in inside)
    return [span.of(story.draft.document.text) for span in spans]


def reply_shown(reply_id: int) -> dict[str, object]:
    """What a form or a program must have seen to change it."""
    return dict(Reply.objects.filter(pk=reply_id).values(*Reply.DETAILS).first() or {})


def by_claim(table: type[Row], claims: Sequence[Claim], story: Story, *related: str) -> dict[int, list[Row]]:
    """By the claim's id. Most claims have no rows, and the claim pane asks at every move, so the links come first."""
    name, found = table._meta.model_name, defaultdict[int, list[Row]](list)
    whose = {"claim": claims[0].pk} if len(claims) == 1 else {"claim__story": story.pk}
    if links := list(table.claims.through._default_manager.filter(**whose).values_list(f"{name}_id", "claim_id")):
        rows = table._default_manager.select_related(*related).in_bulk({pk for pk, _ in links})
        for pk, claim_id in sorted(links):
            found[claim_id] += [rows[pk]] if pk in rows else []
    return found


def _causes(claim: Claim, flags: Sequence[Flag], directory: Directory) -> Iterator[Cause]:
    read = {}
    for concern in concerns_in(claim, directory.reading):
        contact = directory.of(concern.party)
        read[f"{contact.key} {_term(concern.words)}"] = contact, concern.ground, concern.words
    yield from (Cause(name, *found) for name, found in read.items())
    yield from (Cause(f"flag {flag.pk}", flag.contact, Ground(flag.ground), flag=flag) for flag in flags)


def _term(words: str) -> str:
    return " ".join(terms_of(words)[:1])


def _worst(standings: Sequence[Standing]) -> Standing:
    return min(standings, key=list(Standing).index, default=Standing.LIFTED)
