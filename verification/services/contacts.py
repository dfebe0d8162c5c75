"""A checker's corrections to the call sheet: who is on it, how to reach them, and what to put to each."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from django.http import Http404

from verification.access import require_role
from verification.errors import BadInput, Conflict
from verification.history.contacts import ContactDeeds
from verification.models import Claim, Contact, Role, Source, Story, User
from verification.selectors.call_sheet import entry_of
from verification.selectors.confidences import comes_from, gives_away
from verification.selectors.contacts import Directory
from verification.services import source_details, typed_text
from verification.services.changes import changing, record


@contextmanager
def noting(user: User, contact: Contact) -> Iterator[Contact]:
    """Holds the story's lock, and gives the contact's row as it is now. This is where one first gets a row."""
    require_role(user, Role.CHECKER)
    with changing(contact.story_id) as story:
        try:
            row = Directory(story).with_key(contact.key)
        except Http404:
            raise Conflict(f"{contact} is no longer on the call sheet under that name.") from None
        if row.pk is None:
            row.save()
        yield row


def add_contact(user: User, story: Story, name: str, *, details: str = "") -> Contact:
    """One who is known already is put back on the list, and any details go after theirs."""
    require_role(user, Role.CHECKER)
    with changing(story.pk) as story:
        contact = Directory(story).typed(_name(name))
        if contact.pk is None or contact.is_removed:
            record(user, ContactDeeds.ADDED(name=contact), story=story)
        contact.details, contact.is_removed = _together(contact.details, typed_text.note(details, "details")), False
        contact.save()
        return contact


def change_contact(
    user: User,
    contact: Contact,
    *,
    name: str | None = None,
    details: str | None = None,
    alias: str | None = None,
    is_removed: bool | None = None,
) -> Contact:
    """What is left out stays as it is."""
    with noting(user, contact) as contact:
        if name is not None and (name := _name(name)) != contact.name:
            _rename(user, contact, name)
        if details is not None and (details := typed_text.note(details, "details")) != contact.details:
            contact.details = details
            record(user, ContactDeeds.DETAILS_CHANGED(name=contact), story=contact.story)
        if is_removed is not None and is_removed != contact.is_removed:
            _set_removed(user, contact, is_removed)
        if alias is not None or contact.alias:
            _set_alias(user, contact, contact.alias if alias is None else alias)
        contact.save()
        return contact


def merge_contacts(user: User, contact: Contact, other: Contact) -> Contact:
    """`other` is `contact` under another name. Nothing that was noted of either is lost, nor is a confidence."""
    if contact.key == other.key:
        raise BadInput("Choose someone else.", field="other")
    with noting(user, contact) as contact, noting(user, other) as other:
        for rows in (other.points, other.attempts, other.flags, other.replies):
            rows.update(contact=contact)
        contact.also_called = [name for name in dict.fromkeys([*contact.names, *other.names]) if name != contact.name]
        contact.details, contact.is_removed = _together(contact.details, other.details), False
        record(user, ContactDeeds.MERGED(name=contact, other=other), story=contact.story)
        if alias := contact.alias or other.alias:
            _set_alias(user, contact, alias)
        other.delete()
        contact.save()
        return contact


def set_points(
    user: User, contact: Contact, *, claims: Collection[Claim] | None = None, wordings: Mapping[int, str] | None = None
) -> None:
    """`claims` are all that are to be put to them. `wordings` go by the claim's id: a blank one is the desk's."""
    with noting(user, contact) as contact:
        story, wordings = contact.story, wordings or {}
        entry = entry_of(story, contact.key)
        listed = {claim.pk for claim in entry.claims}
        wanted = listed if claims is None else {claim.pk for claim in claims}
        if entry.standings.keys() - wanted:
            raise BadInput(f"A flagged claim must be put to {contact}. Lift its flag first.", field="claims")
        reworded = {pk for pk, wording in wordings.items() if wording != entry.wordings.get(pk, "")}
        changed = story.claims.current().in_bulk((listed ^ wanted) | reworded)
        if wanted - listed - changed.keys():
            raise Conflict("One of those claims is no longer in the draft.")
        for pk, claim in changed.items():
            wording = typed_text.note(wordings.get(pk, ""), "wordings", longest=typed_text.WORDING_CHARACTERS)
            point = contact.points.create(
                story=story, by=user, is_listed=pk in wanted, wording=" ".join(wording.split()), worded_for=claim.text
            )
            point.claims.add(claim)
        if changed:
            record(user, ContactDeeds.POINTS_CHANGED(name=contact), story=story)


def _name(typed: str) -> str:
    return typed_text.note(" ".join(typed.split()), "name", missing="Give their name.", longest=Contact.LONGEST_NAME)


def _together(one: str, other: str) -> str:
    return one if other in one else f"{one}\n{other}".strip()


def _rename(user: User, contact: Contact, name: str) -> None:
    """The old name is kept, since the draft may still have it."""
    directory = Directory(contact.story)
    known = {each.key for each in directory.all()} - {contact.key}
    if (other := directory.called(name)).key in known:
        raise BadInput(f"The story already has {other}. If they are the same, merge the two.", field="name")
    record(user, ContactDeeds.RENAMED(old=contact, name=name), story=contact.story)
    contact.name, contact.also_called = name, [each for each in contact.names if each != name]


def _set_removed(user: User, contact: Contact, is_removed: bool) -> None:
    if is_removed and entry_of(contact.story, contact.key).standings:
        raise Conflict(f"A claim about {contact} is flagged, so they stay on the list. Lift the flag first.")
    contact.is_removed = is_removed
    record(user, (ContactDeeds.REMOVED if is_removed else ContactDeeds.ADDED)(name=contact), story=contact.story)


def _set_alias(user: User, contact: Contact, alias: str) -> None:
    """It goes to every source that came from them. Taking it away leaves theirs, for an editor to lift one by one."""
    alias = typed_text.note(" ".join(alias.split()), "alias", longest=source_details.ALIAS_CHARACTERS)
    if names := gives_away(contact, alias):
        raise BadInput(f"An alias is published, and “{names[0]}” would give them away.", field="alias")
    earlier, contact.alias = contact.alias, alias
    if alias != earlier:
        require_role(user, Role.CHECKER if alias else Role.EDITOR)
        deed = (
            ContactDeeds.MADE_CONFIDENTIAL(name=contact, alias=alias) if alias else ContactDeeds.MADE_OPEN(name=contact)
        )
        record(user, deed, story=contact.story)
    for source in _sources_to_cover(contact, earlier) if alias else ():
        source_details.set_alias(user, source, alias)


def _sources_to_cover(contact: Contact, earlier_alias: str) -> list[Source]:
    """When the alias is new, even one that was on the record."""
    is_new = contact.alias != earlier_alias
    uncovered = contact.story.sources.filter(alias__in=("", earlier_alias)).exclude(alias=contact.alias)
    return [each for each in uncovered if (is_new or not each.on_the_record) and comes_from(contact, each)]
