"""A story as it stands, as the record that a report freezes."""

import mimetypes
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from pathlib import PurePosixPath

from django.conf import settings
from django.db.models import Prefetch
from django.utils import timezone
from django.utils.formats import date_format

from verification.engine.evidence import Evidence
from verification.engine.finding import Excerpt, Stance
from verification.engine.parts import Part, parts_of
from verification.errors import Reason
from verification.exports import record
from verification.exports.outcomes import decided_summary
from verification.models import Claim, Override, Search, Snapshot, Story, Version
from verification.models.decisions import Decision
from verification.pipeline.citations import is_web_address, shown_url, spelling
from verification.selectors.contacts import Directory
from verification.selectors.evidence import checked_claim, library_of, searched_for
from verification.selectors.right_of_reply import Flagged, flags_on

# A file's name is its uploader's to choose, so only these endings are carried into the ZIP.
ENDINGS = (".csv", ".docx", ".html", ".json", ".md", ".odt", ".pdf", ".srt", ".txt", ".vtt", ".xlsx")


class Recorder:
    """Reads in a fixed number of queries. `stored` pairs each snapshot in the record with the row that holds it."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.sources = {source.pk: source for source in story.sources.all()}
        self.numbers = {pk: number for number, pk in enumerate(self.sources, start=1)}
        self.snapshots = Snapshot.objects.filter(source__story=story).select_related("supplied_by").in_bulk()
        overrides = Prefetch("overrides", Override.objects.select_related("by"))
        claims = story.claims.current().select_related("grant__by", "resolution__by")
        self.claims = list(claims.prefetch_related("matches", overrides, "searches"))
        self.flags = {each.claim.pk: each for each in flags_on(self.claims, Directory(story))}
        self.has_library = library_of(story).exists()
        self.stored: list[tuple[record.Snapshot, Snapshot | Version]] = []

    def signed_off(self, sign_off: record.SignOff) -> record.Record:
        story, claims = self.story, self.recorded_claims()
        self.stored = []
        draft = self._keep(story.draft, f"draft/version-{story.draft.number}", story.draft.name)
        sources = tuple(self._sources())
        return record.Record(
            format=record.FORMAT,
            audience=record.Audience.MEMBERS,
            id=str(story.public_id),
            desk=settings.FACTCHECK_DESK_NAME,
            title=story.title,
            version=story.draft.number,
            draft=draft,
            sign_off=sign_off,
            summary=decided_summary(claims),
            claims=claims,
            sources=sources,
            dismissed=story.claims.filter(state=Claim.State.DISMISSED).count(),
            statement=_statement(story) if story.is_statement else None,
            files={
                str(path): sha256
                for kept, _ in self.stored
                for path, sha256 in ((kept.file, kept.sha256), (kept.text_file, kept.text_sha256))
            },
        )

    def recorded_claims(self) -> tuple[record.Claim, ...]:
        return tuple(self._claim(number, claim) for number, claim in enumerate(self.claims, start=1))

    def _sources(self) -> Iterator[record.Source]:
        """With each one's newest snapshot, and any earlier one that a claim's evidence is from."""
        used = {source.snapshot_id for source in self.sources.values()}
        # A file that gave no text is kept, though it is not its source's snapshot.
        used |= {pk for pk, row in self.snapshots.items() if self.sources[row.source_id].snapshot_id is None}
        used |= {row.snapshot_id for claim in self.claims for row in claim.matches.all()}
        used |= {row.snapshot_id for claim in self.claims for row in claim.overrides.all()}
        snapshots = defaultdict(list)
        for pk in sorted(used & self.snapshots.keys(), key=lambda pk: pk or 0):
            snapshots[self.snapshots[pk].source_id].append(self.snapshots[pk])
        origins: dict[str, int] = {}
        for pk, source in self.sources.items():
            number, profile = self.numbers[pk], source.profile
            yield record.Source(
                number=number,
                title=_without_credentials(profile.title),
                alias=source.alias or None,
                url=profile.url and shown_url(profile.url),
                type=profile.type,
                publisher=profile.metadata.publisher,
                authors=profile.metadata.authors,
                published=profile.metadata.published,
                provenance=profile.provenance,
                standing=profile.standing,
                origin=origins.setdefault(source.origin, number) if source.origin else number,
                origin_reason=source.origin_reason,
                reason=Reason(source.reason) if source.reason and not source.snapshot_id else None,
                snapshots=tuple(
                    self._keep(snapshot, f"sources/{number}-{nth}", source.name, snapshot.supplied_by)
                    for nth, snapshot in enumerate(snapshots[pk], start=1)
                ),
            )

    def _keep(self, row: Snapshot | Version, stem: str, name: str, supplied_by: object = None) -> record.Snapshot:
        endings = (PurePosixPath(name).suffix.lower(), mimetypes.guess_extension(row.content_type.partition(";")[0]))
        ending = next((ending for ending in endings if ending in ENDINGS), ".bin")
        kept = record.Snapshot(
            taken_at=local(row.created_at),
            sha256=row.sha256,
            text_sha256=row.text_sha256,
            supplied_by=str(supplied_by) if supplied_by else None,
            file=f"{stem}-original{ending}",
            text_file=f"{stem}-text.txt",
        )
        self.stored.append((kept, row))
        return kept

    def _claim(self, number: int, claim: Claim) -> record.Claim:
        checked = checked_claim(claim, self.sources)
        grant, resolution = claim.standing_grant, getattr(claim, "resolution", None)
        addressing = {item.source.link for item in checked.evidence if item.stance not in (None, Stance.SILENT)}
        return record.Claim(
            number=number,
            text=claim.text,
            char_range=(claim.start, claim.end),
            type=checked.claim.type,
            hedged=claim.hedged,
            verdict=checked.conclusion.verdict,
            rationale=checked.conclusion.rationale,
            origins=checked.conclusion.origins,
            uncheckable=checked.claim.uncheckable,
            notes=checked.conclusion.notes,
            writers_notes=checked.claim.notes,
            evidence=tuple(self._evidence(claim, item) for item in checked.evidence),
            searched=tuple(searched_for(claim, self.sources, library=self.has_library)),
            searches=tuple(_search(search, addressing) for search in claim.searches.all()),
            grant=_decision("verified", grant) if grant else None,
            resolution=resolution and _decision(resolution.kind, resolution, resolution.wording),
            drafted=claim.draft_wording or None,
            parts=tuple(map(self._part, parts_of(checked.claim, checked.evidence))),
            replies=tuple(_replies(self.flags[claim.pk])),
        )

    def _part(self, part: Part) -> record.Part:
        source = self.numbers[int(part.source)] if part.source else None
        return record.Part(part.text, (part.span.start, part.span.end), part.state, source)

    def _evidence(self, claim: Claim, item: Evidence) -> record.Evidence:
        pk, finding = int(item.source.key), item.finding
        judged = next((match.snapshot_id for match in claim.matches.all() if match.source_id == pk), None)
        override = next((override for override in claim.overrides.all() if override.source_id == pk), None)
        quoted = override.snapshot_id if override and override.excerpt_json else judged
        return record.Evidence(
            source=self.numbers[pk],
            cited=item.cited,
            stance=item.stance,
            machine_stance=finding.stance if finding else None,
            excerpt=self._excerpt(finding.excerpt if finding else None, quoted),
            deviations=tuple(
                record.Deviation(
                    d.type, d.severity, d.explanation, self._excerpt(d.excerpt, judged), d.claim_value, d.source_value
                )
                for d in (finding.deviations if finding and finding.stance is item.stance else ())
            ),
            notes=finding.notes if finding else (),
            override=_decision(override.stance or "excerpt", override) if override else None,
        )

    def _excerpt(self, excerpt: Excerpt | None, snapshot_id: int | None) -> record.Excerpt | None:
        if not (excerpt and snapshot_id in self.snapshots):
            return None
        char_range, text_sha256 = (excerpt.span.start, excerpt.span.end), self.snapshots[snapshot_id].text_sha256
        return record.Excerpt(excerpt.text, char_range, text_sha256, excerpt.page, excerpt.heading)


def local(moment: datetime) -> datetime:
    return timezone.localtime(moment).replace(microsecond=0)


def _statement(story: Story) -> record.Statement:
    return record.Statement(
        text=story.draft.document.text,
        rating=story.rating,
        scale=settings.FACTCHECK_RATINGS,
        conclusion=story.conclusion,
        speaker=story.speaker,
        said_on=story.said_on,
        said_where=_without_credentials(story.said_where),
    )


def _replies(flagged: Flagged) -> Iterator[str]:
    for reply in flagged.replies:
        put_at, deadline = (date_format(local(at), "j M Y, H:i T") for at in (reply.put_at, reply.deadline))
        outcome = f"{reply}: “{reply.answer}”" if reply.answer else f"{reply}."
        yield f"Put to {reply.contact} on {put_at}, to answer by {deadline}: “{reply.put}” {outcome}"
    yield from (f"{exemption}: {exemption.reason}" for exemption in flagged.exemptions)


def _search(search: Search, addressing: set[str | None]) -> record.Search:
    results = None if search.results is None else len(search.results)
    used = sum(spelling(result["url"]) in addressing for result in search.results or ())
    return record.Search(search.provider, search.query, local(search.created_at), results, used)


def _decision(kind: str, decision: Decision, wording: str = "") -> record.Decision:
    return record.Decision(kind, str(decision.by), local(decision.at), decision.reason, wording)


def _without_credentials(text: str) -> str:
    return shown_url(text) if is_web_address(text) and "@" in text else text
