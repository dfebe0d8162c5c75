"""The public's copy of a report. Every field is named here, so that one added to the record stays private."""

from collections.abc import Sequence
from dataclasses import replace

from verification.engine.finding import ACROSS_LANGUAGES, BY_SECOND_READER, Stance
from verification.engine.phrasing import listed
from verification.exports.disclosure import Disclosure
from verification.exports.outcomes import decided_summary, is_cut
from verification.exports.record import (
    Audience,
    Claim,
    Decision,
    Deviation,
    Evidence,
    Excerpt,
    Part,
    Publication,
    Record,
    Search,
    SignOff,
    Snapshot,
    Source,
    Statement,
)

# Three long sentences. A reviewer may select any amount of a source, and the public is given no more than this.
EXCERPT_CHARACTERS = 700
# Readers should know that a text was handed in rather than fetched, but not by whom.
A_MEMBER = "a member of the desk"
CORRECTION_NOTE = "The correction note"
UNTITLED = "A document"

_STANCES = {
    Stance.CONFIRM: "Confirmed by",
    Stance.REFUTE: "Refuted by",
    Stance.NUANCE: "Qualified by",
    Stance.SILENT: "Not found in",
    None: "No stance was given for",
}


def public_record(
    record: Record, disclosure: Disclosure, *, headline: str = "", publications: Sequence[Publication] = ()
) -> Record:
    """`headline` is the draft's own, which takes the place of a title that stays private."""
    return _PublicCopy(record, disclosure).record(headline, publications)


class _PublicCopy:
    def __init__(self, private: Record, disclosure: Disclosure) -> None:
        self.private, self.disclosure, self.stands = private, disclosure, disclosure.stands
        self.confidential = {source.number for source in private.sources if source.alias}
        self.confidential_origins = {source.origin for source in private.sources if source.alias}
        # What the program wrote about these sources may name or quote a confidential one.
        self.guarded = {source.number for source in private.sources if source.origin in self.confidential_origins}
        self.claims = [claim for claim in private.claims if not is_cut(claim)]
        self.replies = {
            source.number
            for source in private.sources
            if any(snapshot.text_sha256 in disclosure.replies for snapshot in source.snapshots)
        }
        used = {item.source for claim in self.claims for item in claim.evidence}
        self.sources = {source.number: source for source in private.sources if source.number in used}
        # Numbered afresh, as the claims are, since a gap would show that something was left out.
        self.numbers = {old: new for new, old in enumerate(self.sources, start=1)}
        self.origins = {s.origin: self.numbers[s.number] for s in reversed(self.sources.values()) if not s.alias}

    def record(self, headline: str, publications: Sequence[Publication]) -> Record:
        private, sign_off = self.private, self.private.sign_off
        title = private.title != headline and self.disclosure.for_readers("The title", private.title)
        title = title or self.stands("The headline", headline)
        history = tuple(self.publication(each, is_this=each is publications[-1]) for each in publications)
        statement = private.statement and self.statement(private.statement)
        claims = tuple(self.claim(claim, number) for number, claim in enumerate(self.claims, start=1))
        return Record(
            format=private.format,
            audience=Audience.PUBLIC,
            id=private.id,
            desk=private.desk,
            title=title,
            version=private.version,
            draft=_hashes(private.draft),
            sign_off=SignOff(self.name(sign_off.by), sign_off.at, sign_off.self_signed, sign_off.fingerprint),
            summary=decided_summary(claims),
            claims=claims,
            sources=tuple(map(self.source, self.sources.values())),
            dismissed=private.dismissed,
            statement=statement,
            publications=history,
        )

    def publication(self, publication: Publication, *, is_this: bool) -> Publication:
        place = CORRECTION_NOTE if is_this else f"The note on version {publication.number}"
        note = self.disclosure.for_readers(place, publication.note)
        return Publication(publication.number, self.name(publication.by), publication.at, note)

    def statement(self, statement: Statement) -> Statement:
        return Statement(
            text=self.stands("The statement", statement.text),
            rating=statement.rating,
            scale=statement.scale,
            conclusion=self.disclosure.for_readers("The conclusion", statement.conclusion),
            speaker=self.stands("The speaker", statement.speaker),
            said_on=statement.said_on,
            said_where=self.disclosure.for_readers("Where it was said", statement.said_where),
        )

    def source(self, source: Source) -> Source:
        number, has_details = self.numbers[source.number], self.disclosure.holds_contact_details
        place = f"Source {number}"
        if source.alias:
            return Source(number, title=self.stands(f"{place}: its alias", source.alias), alias=source.alias)
        return Source(
            number=number,
            title=self.stands(f"{place}: its title", self.title(source)),
            url=source.url and self.stands(f"{place}: its address", source.url),
            type=source.type,
            publisher=source.publisher and self.stands(f"{place}: its publisher", source.publisher),
            authors=tuple(self.stands(f"{place}: an author", each) for each in source.authors if not has_details(each)),
            published=source.published,
            provenance=source.provenance,
            standing=source.standing,
            origin=self.origins[source.origin],
            origin_reason=""
            if source.number in self.guarded
            else self.disclosure.for_readers(f"{place}: why it counts as one with another", source.origin_reason),
            reason=source.reason,
            snapshots=tuple(map(_hashes, source.snapshots)),
        )

    def title(self, source: Source) -> str:
        """A saved email or text message often goes by its sender's address or number."""
        return UNTITLED if self.disclosure.holds_contact_details(source.title) else source.title

    def is_unquoted(self, item: Evidence) -> bool:
        """Whether the public is told only the source's stance."""
        excerpts = filter(None, (item.excerpt, *(deviation.excerpt for deviation in item.deviations)))
        has_details = any(self.disclosure.holds_contact_details(f"{e.heading or ''}\n{e.text}") for e in excerpts)
        return item.source in self.confidential or item.source in self.replies or has_details

    def claim(self, claim: Claim, number: int) -> Claim:
        place = f"Claim {number}"
        guarded = any(item.source in self.guarded or self.is_unquoted(item) for item in claim.evidence)
        rewording = claim.drafted and self.disclosure.private(f"{place}: a checker's wording", claim.text)
        own_words = self.stands(place, claim.drafted or claim.text)
        # The program's explanations repeat a claim's words, so they go where those go.
        explains = bool(rewording or not claim.drafted)
        says_why = explains and not guarded
        rationale = (
            self.disclosure.for_readers(f"{place}: the verdict's explanation", claim.rationale) if says_why else ""
        )
        return Claim(
            number=number,
            text=rewording or own_words,
            drafted=own_words if rewording else None,
            char_range=claim.char_range,
            type=claim.type,
            hedged=claim.hedged,
            verdict=claim.verdict,
            rationale=rationale or self.stances(claim),
            origins=claim.origins,
            uncheckable=claim.uncheckable,
            notes=self.notes(place, claim.notes) if says_why else (),
            parts=tuple(map(self.part, claim.parts)) if explains else (),
            evidence=tuple(self.evidence(place, item, explains=explains, notes=says_why) for item in claim.evidence),
            searched=claim.searched,
            searches=tuple(
                Search(search.provider, search.query, search.at, search.results, search.used)
                for search in claim.searches
                if self.disclosure.private(f"{place}: a search", search.query)
            ),
            grant=self.decision(f"{place}: the reason for marking it as verified", claim.grant),
            resolution=self.decision(f"{place}: the reason for the decision", claim.resolution),
        )

    def part(self, part: Part) -> Part:
        return Part(part.text, part.char_range, part.state, part.source and self.numbers[part.source])

    def stances(self, claim: Claim) -> str:
        """A rationale that holds nothing but each source's public name and stance."""
        sources = [(item.stance, self.sources[item.source]) for item in claim.evidence]
        names = {each: [f"“{s.alias or self.title(s)}”" for its, s in sources if its is each] for each in _STANCES}
        sentences = [f"{opening} {listed(names[stance])}." for stance, opening in _STANCES.items() if names[stance]]
        return " ".join(sentences) or "No source addresses it."

    def evidence(self, place: str, item: Evidence, *, explains: bool, notes: bool) -> Evidence:
        number = self.numbers[item.source]
        place = f"{place}, source {number}"
        override = self.decision(f"{place}: the reason for a checker's reading", item.override)
        marks = tuple(note for note in item.notes if note in (BY_SECOND_READER, ACROSS_LANGUAGES))
        public = Evidence(number, item.cited, item.stance, item.machine_stance, override=override, notes=marks)
        if self.is_unquoted(item):
            return public
        return replace(
            public,
            excerpt=self.excerpt(place, item.excerpt),
            deviations=tuple(self.deviation(place, each, explains=explains) for each in item.deviations),
            notes=self.notes(place, item.notes) if notes else marks,
        )

    def deviation(self, place: str, deviation: Deviation, *, explains: bool) -> Deviation:
        public = Deviation(deviation.type, deviation.severity, excerpt=self.excerpt(place, deviation.excerpt))
        if not explains:
            return public
        return replace(
            public,
            explanation=self.disclosure.for_readers(f"{place}: a difference", deviation.explanation),
            claim_value=deviation.claim_value,
            source_value=deviation.source_value,
        )

    def excerpt(self, place: str, excerpt: Excerpt | None) -> Excerpt | None:
        if excerpt is None:
            return None
        text, start = excerpt.text, excerpt.char_range[0]
        if len(text) > EXCERPT_CHARACTERS:
            text = text[:EXCERPT_CHARACTERS].rsplit(" ", 1)[0]
        return Excerpt(
            text=self.stands(f"{place}: an excerpt", text),
            char_range=(start, start + len(text)),
            text_sha256=excerpt.text_sha256,
            page=excerpt.page,
            heading=excerpt.heading and self.stands(f"{place}: a heading", excerpt.heading[:EXCERPT_CHARACTERS]),
            shortened=text != excerpt.text,
        )

    def decision(self, place: str, decision: Decision | None) -> Decision | None:
        if decision is None:
            return None
        reason = self.disclosure.private(place, decision.reason)
        wording = self.disclosure.private(f"{place.partition(':')[0]}: the new wording", decision.wording)
        return Decision(decision.kind, self.name(decision.by), decision.at, reason, wording)

    def notes(self, place: str, notes: Sequence[str]) -> tuple[str, ...]:
        return tuple(note for note in notes if self.disclosure.private(f"{place}: a note", note))

    def name(self, name: str) -> str:
        return self.stands("A checker's name", name)


def _hashes(snapshot: Snapshot) -> Snapshot:
    return Snapshot(snapshot.taken_at, snapshot.sha256, snapshot.text_sha256, snapshot.supplied_by and A_MEMBER)
