from dataclasses import replace

from verification.history.sources import SourceDeeds
from verification.models import RemovedConfidence, Source
from verification.models.stored import to_json
from verification.selectors.confidences import as_confidential, comes_from
from verification.services.changes import record


def keep_protecting(source: Source) -> None:
    """For a confidential source that is about to be removed: what people typed about it stays in the story."""
    names = replace(as_confidential(source), texts=())
    RemovedConfidence.objects.create(story_id=source.story_id, names_json=to_json(names))


def keep_confidence(source: Source) -> None:
    """A source that comes from a confidential contact takes their alias, and so does what was attached to it."""
    if source.alias or source.on_the_record or not source.is_handed_in:
        return
    for contact in source.story.contacts.exclude(alias=""):
        covered = source.story.sources.filter(kind=Source.Kind.UPLOAD, alias=contact.alias)
        if comes_from(contact, source) or any(source.name.startswith(f"{email.name}/") for email in covered):
            source.alias = contact.alias
            source.save(update_fields=["alias"])
            record(None, SourceDeeds.HIDDEN(source=source, alias=source.alias), story=source.story)
            return
