"""A story's confidential sources, and the names by which they could be known."""

from collections.abc import Sequence

from verification.exports.confidential import Confidential, Names, real_names, telling_names
from verification.models import Attempt, Claim, Contact, Snapshot, Source, Story
from verification.models.stored import from_json
from verification.pipeline.citations import shown_url


def names_to_mark(story: Story) -> Names | None:
    """None where the story has no confidential source. One counts whether or not it bears on a claim."""
    sources = list(story.sources.select_related("snapshot").defer("snapshot__content"))
    confidential = [as_confidential(source) for source in sources if source.alias]
    confidential += [from_json(each.names_json, Confidential) for each in story.removed_confidences.all()]
    confidential += map(_as_a_source, story.contacts.exclude(alias=""))
    if not confidential:
        return None
    open_texts = [text for source in sources for text in _open_texts(source)]
    return telling_names(confidential, story.draft.document.text, open_texts)


def real_names_in(source: Source, text: str) -> list[str]:
    names = real_names(as_confidential(source), source.story.draft.document.text)
    return [span.of(text) for span in names.spans_in(text)]


def from_the_same_person(source: Source) -> list[Source]:
    """The story's other sources that have no alias, and come from one of this one's people."""
    ours, others = as_confidential(source), source.story.sources.filter(alias="").exclude(pk=source.pk)
    return [other for other in others if ours.shares_a_person_with(as_confidential(other))]


def gives_away(contact: Contact, text: str) -> list[str]:
    names = real_names(_as_a_source(contact), contact.story.draft.document.text)
    return [span.of(text) for span in names.spans_in(text)]


def may_come_from(contact: Contact, source: Source) -> bool:
    return _as_a_source(contact).shares_a_person_with(as_confidential(source))


def comes_from(contact: Contact, source: Source) -> bool:
    """A web page that bears their name is public, and to hide it would point at them."""
    is_theirs = source.is_handed_in and may_come_from(contact, source)
    return is_theirs or (contact.pk is not None and contact.attempts.filter(call_note=source).exists())


def contact_details_in(story: Story) -> list[str]:
    return list(story.contacts.exclude(details="").values_list("details", flat=True))


def replies_by_call(story: Story) -> set[str]:
    """The hashes of the text of each call that was made to someone with a right of reply."""
    calls = Attempt.objects.filter(contact__story=story, contact__replies__isnull=False)
    return set(Snapshot.objects.filter(source__in=calls.values("call_note")).values_list("text_sha256", flat=True))


def wordings_for_outsiders(story: Story, claims: Sequence[Claim]) -> dict[int, str]:
    """By id. A claim that a checker reworded to hold a confidential name goes out in the draft's own words."""
    names = names_to_mark(story) if any(claim.is_reworded for claim in claims) else None

    def adds_a_name(claim: Claim) -> bool:
        marked = (span.of(claim.text) for span in names.spans_in(claim.text)) if names else ()
        return any(name not in claim.draft_wording for name in marked)

    return {c.pk: c.draft_wording if c.is_reworded and adds_a_name(c) else c.text for c in claims}


def _as_a_source(contact: Contact) -> Confidential:
    return Confidential(tuple(contact.names), (), (contact.details,))


def as_confidential(source: Source) -> Confidential:
    snapshots = list(source.snapshots.all())
    labels = (source.name, source.url, source.final_url, *(snapshot.url for snapshot in snapshots))
    return Confidential.of(list(filter(None, labels)), [snapshot.document for snapshot in snapshots])


def _open_texts(source: Source) -> list[str]:
    """What the public may know. A note or a file that nobody marked may name the same person, so only pages count."""
    if source.alias or not source.url:
        return [source.alias]
    page = [source.snapshot.document.text] if source.snapshot else []
    return [*page, source.title, shown_url(source.url), source.metadata.publisher or ""]
