"""Ticking off names."""

from collections.abc import Collection

from verification.access import require_role
from verification.errors import Conflict
from verification.history.contacts import ContactDeeds
from verification.models import NameCheck, Role, Story, User
from verification.selectors.names import mark_of
from verification.selectors.parties import reading_of
from verification.services.changes import changing, record


def tick_names(user: User, story: Story, *, ticked: Collection[str] = (), unticked: Collection[str] = ()) -> None:
    """Each by its mark, which holds all that the draft gave of it when the checker looked."""
    require_role(user, Role.CHECKER)
    with changing(story.pk) as story:
        names = {mark_of(party): party.name for party in reading_of(story.draft).parties}
        if not names.keys() >= set(ticked):
            raise Conflict("Nothing was saved: the draft now gives one of those names differently. Look again.")
        done = set(story.name_checks.values_list("mark", flat=True))
        if new := [mark for mark in names if mark in ticked and mark not in done]:
            NameCheck.objects.bulk_create(NameCheck(story=story, mark=mark, by=user) for mark in new)
            record(user, ContactDeeds.NAMES_TICKED(names=[names[mark] for mark in new]), story=story)
        if undone := [mark for mark in names if mark in unticked and mark in done]:
            story.name_checks.filter(mark__in=undone).delete()
            record(user, ContactDeeds.NAMES_UNTICKED(names=[names[mark] for mark in undone]), story=story)
