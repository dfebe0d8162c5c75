"""Whom to ring, and what to put to each."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from django.http import Http404

from verification.engine.finding import Stance
from verification.engine.parties import Ground
from verification.engine.parties.points import Quotations, point_of
from verification.models import Attempt, Claim, Contact, Override, Point, Resolution, Story
from verification.selectors.confidences import wordings_for_outsiders
from verification.selectors.contacts import Directory, distinct
from verification.selectors.parties import appearances_in
from verification.selectors.right_of_reply import Flagged, Standing, by_claim, flags_on


class Part(StrEnum):
    QUOTED = "quoted"
    DESCRIBED = "described"
    ACCUSED = "accused"


class Tick(StrEnum):
    CONFIRMED = "confirmed"
    CORRECTED = "corrected"
    DECLINED = "declined"


STANCES = {Tick.CONFIRMED: Stance.CONFIRM, Tick.CORRECTED: Stance.REFUTE, Tick.DECLINED: Stance.SILENT}
# The reason for a reading that backs nothing, although its point was confirmed.
WITHOUT_THE_QUOTATION = "The rest was confirmed, but the quotation was not put to them."


@dataclass(frozen=True)
class Question:
    """A claim in the words in which it is put. `tick` is from the last call in which it was."""

    claim: Claim
    text: str
    standing: Standing | None = None
    tick: Tick | None = None


@dataclass
class Entry:
    """`wordings` are a checker's own, and `standings` those of the flagged claims, by the claim's id."""

    contact: Contact
    claims: list[Claim] = field(default_factory=list)
    parts: set[Part] = field(default_factory=set)
    titles: list[str] = field(default_factory=list)
    wordings: dict[int, str] = field(default_factory=dict)
    standings: dict[int, Standing] = field(default_factory=dict)
    attempts: Sequence[Attempt] = ()
    is_passing: bool = True

    @property
    def needs_reply(self) -> bool:
        return any(standing.is_open for standing in self.standings.values())

    @property
    def is_listed(self) -> bool:
        """Whoever has a flagged claim stays on the list."""
        is_wanted = bool(self.contact.pk or (self.claims and not self.is_passing))
        return bool(self.standings) or (is_wanted and not self.contact.is_removed)

    @property
    def sorted_parts(self) -> list[Part]:
        return [part for part in Part if part in self.parts]

    def questions(self, quotations: Quotations) -> list[Question]:
        texts, ticks = wordings_for_outsiders(self.contact.story, self.claims), self._ticks()

        def point(claim: Claim) -> str | None:
            # Nobody can reply to an accusation that was left out.
            how = Quotations.PARAPHRASED if claim.pk in self.standings else quotations
            return self.wordings.get(claim.pk) or point_of(replace(claim.statement, text=texts[claim.pk]), how)

        worded = ((claim, point(claim)) for claim in self.claims)
        return [Question(c, text, self.standings.get(c.pk), ticks.get(c.pk)) for c, text in worded if text]

    def _ticks(self) -> dict[int, Tick | None]:
        """A tick is kept as a checker's reading of the call note, so it is set aside when its claim is reworded."""
        notes = [attempt.call_note_id for attempt in self.attempts if attempt.call_note_id]
        readings = Override.objects.filter(source__in=notes).order_by("at").values_list("claim", "stance", "reason")
        ticks: dict[str, Tick] = {stance: tick for tick, stance in STANCES.items()}
        return {pk: Tick.CONFIRMED if why == WITHOUT_THE_QUOTATION else ticks.get(its) for pk, its, why in readings}


def call_sheet(story: Story) -> list[Entry]:
    """Everyone, listed or not, in the order in which the claims bring them in."""
    directory = Directory(story)
    claims = list(story.claims.current().exclude(resolution__kind=Resolution.Kind.DISCARDED))
    entries = entries_for(flags_on(claims, directory), directory)
    attempts = defaultdict(list)
    for attempt in Attempt.objects.filter(contact__story=story).select_related("by", "call_note"):
        attempts[attempt.contact_id].append(attempt)
    for contact in directory.all():
        entries.setdefault(contact.key, Entry(contact)).attempts = attempts[contact.pk]
    for party in directory.reading.parties:
        if entry := entries.get(directory.of(party).key):
            entry.titles += party.titles
    return list(entries.values())


def entry_of(story: Story, key: str) -> Entry:
    for entry in call_sheet(story):
        if entry.contact.key == key:
            return entry
    raise Http404


def points_shown(entry: Entry) -> dict[str, object]:
    """What a form or a program must have seen to change them."""
    wordings = {f"wording {claim.pk}": entry.wordings.get(claim.pk, "") for claim in entry.claims}
    texts = {f"text of claim {claim.pk}": claim.text for claim in entry.claims}
    return {"claims": [str(claim.pk) for claim in entry.claims], **wordings, **texts}


def as_text(points: Sequence[Question]) -> str:
    return "\n\n".join(f"{number}. {point.text}" for number, point in enumerate(points, start=1))


def entries_for(claims: Sequence[Flagged], directory: Directory) -> dict[str, Entry]:
    """By key, those who have a part in these claims."""
    points = by_claim(Point, [each.claim for each in claims], directory.story, "contact")
    entries: dict[str, Entry] = {}
    for flagged in claims:
        claim = flagged.claim
        chosen: dict[str, Point] = {point.contact.key: point for point in points[claim.pk]}
        found = list(_parts(flagged, directory))
        for contact in distinct([*(each for each, *_ in found), *(point.contact for point in chosen.values())]):
            point, standing = chosen.get(contact.key), flagged.standing_with(contact)
            if point and not point.is_listed and standing is Standing.LIFTED:
                continue
            entry = entries.setdefault(contact.key, Entry(contact))
            entry.claims.append(claim)
            entry.parts |= {part for each, part, _ in found if each.key == contact.key}
            entry.is_passing &= all(is_passing for each, _, is_passing in found if each.key == contact.key)
            if point and point.wording and point.worded_for == claim.text:
                entry.wordings[claim.pk] = point.wording
            if standing is not Standing.LIFTED:
                entry.standings[claim.pk] = standing
    return entries


def _parts(flagged: Flagged, directory: Directory) -> Iterator[tuple[Contact, Part, bool]]:
    """Each with whether it is only in passing."""
    claim = flagged.claim
    if directory.story.speaker:
        yield directory.called(directory.story.speaker), Part.QUOTED, False
    for each in appearances_in(claim, directory.reading):
        yield directory.of(each.party), Part.QUOTED if each.speaks else Part.DESCRIBED, each.is_passing
    for cause in flagged.causes:
        yield cause.contact, Part.ACCUSED if cause.ground is Ground.ACCUSATION else Part.DESCRIBED, False
    for row in directory.rows:
        if any(name in claim.text and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", claim.text) for name in row.names):
            yield row, Part.DESCRIBED, False
