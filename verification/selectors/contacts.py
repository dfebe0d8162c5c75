"""A story's contacts: those whom its draft names, as checkers have corrected them."""

from collections.abc import Iterable
from hashlib import sha256

from django.http import Http404

from verification.engine.parties import Kind, Party, is_same_name
from verification.engine.parties.cast import words_of
from verification.models import Contact, Story
from verification.selectors.parties import reading_of


class Directory:
    """Gives one object for each contact. It is unsaved if nothing has been noted of them yet."""

    def __init__(self, story: Story) -> None:
        self.story, self.reading = story, reading_of(story.draft)
        self.rows = list(story.contacts.all())
        self._by_key = {row.key: row for row in self.rows}
        self._by_name = {_plain(name): row for row in self.rows for name in row.names}

    def of(self, party: Party) -> Contact:
        return self.called(party.name)

    def typed(self, name: str) -> Contact:
        """A checker may give only a surname, or any other of the draft's spellings."""
        named = [party for party in self.reading.parties if name in party.spellings]
        return self.of(named[0]) if len(named) == 1 else self.called(name)

    def called(self, name: str) -> Contact:
        """A later version may spell a name rightly, or give it in full."""
        if (plain := _plain(name)) not in self._by_name:
            alike = [row for row in self.rows if any(self._has_become(old, name) for old in row.names)]
            key = key_of(name)
            new = Contact(story=self.story, key=key, name=name[: Contact.LONGEST_NAME])
            self._by_name[plain] = alike[0] if len(alike) == 1 else self._by_key.setdefault(key, new)
        return self._by_name[plain]

    def all(self) -> list[Contact]:
        named = (self.of(party) for party in self.reading.parties if party.kind is not Kind.PLACE)
        speaker = [self.called(self.story.speaker)] if self.story.speaker else []
        return distinct([*speaker, *named, *self.rows])

    def with_key(self, key: str) -> Contact:
        for contact in self.all():
            if contact.key == key:
                return contact
        raise Http404

    def key_now(self, key: str) -> str:
        """A page that was opened before a merge has the key of the name that went."""
        merged = {key_of(name): row.key for row in self.rows for name in row.also_called}
        return key if key in self._by_key else merged.get(key, key)

    def _has_become(self, old: str, name: str) -> bool:
        """Only if the draft no longer has the old name, and has no other that it could have become."""
        if not _may_become(old, name):
            return False
        rivals = (party.name for party in self.reading.parties if _plain(party.name) != _plain(name))
        return not any(_may_become(old, rival) for rival in rivals)


def key_of(name: str) -> str:
    """It stands in addresses, which are logged, so it does not show the name."""
    return sha256(_plain(name).encode()).hexdigest()[:12]


def contact_shown(contact: Contact) -> dict[str, object]:
    """What a form or a program must have seen to change it."""
    return {name: getattr(contact, name) for name in ("name", "details", "alias", "is_removed")}


def distinct(contacts: Iterable[Contact]) -> list[Contact]:
    return list({contact.key: contact for contact in contacts}.values())


def _may_become(old: str, name: str) -> bool:
    return is_same_name(old, name) or words_of(old) == words_of(name)[-1:]


def _plain(name: str) -> str:
    return " ".join(words_of(name)) or name
