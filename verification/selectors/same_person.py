from verification.models import Contact, Source, Story
from verification.selectors.confidences import from_the_same_person, may_come_from


def in_doubt(story: Story) -> dict[Source, Source | Contact]:
    """Each open source that nobody has been asked about, with the confidence that it seems to share."""
    of_contacts: dict[Source, Source | Contact] = {
        source: contact
        for contact in story.contacts.exclude(alias="")
        for source in story.sources.filter(alias="", on_the_record=False)
        if may_come_from(contact, source)
    }
    return of_contacts | {
        other: confidential
        for confidential in story.sources.exclude(alias="")
        for other in (*from_the_same_person(confidential), *_sent_with(confidential))
        if not other.on_the_record
    }


def _sent_with(source: Source) -> list[Source]:
    """The emails that it came in, and all that was attached to those or to itself."""
    uploads = source.story.sources.filter(kind=Source.Kind.UPLOAD)
    names = [each.name for each in uploads if f"{source.name}/".startswith(f"{each.name}/")]
    return [each for each in uploads if not each.alias and f"{each.name}/".startswith(tuple(f"{n}/" for n in names))]
