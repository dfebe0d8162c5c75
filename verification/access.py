"""Who may see and do what. A story is private to its members: to anyone else it does not exist."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from verification.models import Claim, PrivateNote, Reply, Role, Source, Story, User

# Larger numbers overflow the databases' integers.
LARGEST_ID = 2**63 - 1


def signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied("Sign in first.")
    return request.user


def require_role(user: User, role: Role) -> None:
    if not user.is_at_least(role):
        raise PermissionDenied(f"This needs the {role.value} role, and yours is {user.role}.")


def may_read_whole(user: User, source: Source) -> bool:
    """Someone who may not open the library sees only the passages of its documents that bear on their claims."""
    return source.kind != Source.Kind.LIBRARY or user.is_checker


def require_whole(user: User, source: Source) -> None:
    if not may_read_whole(user, source):
        raise PermissionDenied("Only those who may open the library can download its documents.")


def may_replace(user: User, source: Source) -> bool:
    """A writer may give a source its first text, and correct what they gave."""
    return user.is_checker or source.snapshot is None or source.snapshot.supplied_by_id == user.pk


def role_to_remove(user: User, source: Source) -> Role:
    """Anyone may take back what they handed in."""
    if source.is_handed_in and source.added_by_id == user.pk:
        return Role.WRITER
    return Role.EDITOR if source.alias else Role.CHECKER


def visible_stories(user: User) -> QuerySet[Story]:
    return Story.objects.filter(members=user)


def story_for(user: User, story_id: int) -> Story:
    return get_object_or_404(visible_stories(user), pk=_checked(story_id))


def story_to_read_for_law(user: User, story_id: int) -> Story:
    """Its legal page is open to its members, and to whoever has been asked for a legal read until they finish it."""
    is_reader = Q(legal_reads__reader=user, legal_reads__outcome="")
    return get_object_or_404(Story.objects.filter(Q(members=user) | is_reader).distinct(), pk=_checked(story_id))


def claim_for(user: User, story_id: int, claim_id: int) -> Claim:
    return get_object_or_404(story_for(user, story_id).claims, pk=_checked(claim_id))


def source_for(user: User, story_id: int, source_id: int) -> Source:
    return get_object_or_404(story_for(user, story_id).sources, pk=_checked(source_id))


def reply_for(user: User, story_id: int, reply_id: int) -> Reply:
    return get_object_or_404(story_for(user, story_id).reply_set, pk=_checked(reply_id))


def own_note(user: User, claim: Claim, note_id: int) -> PrivateNote:
    require_role(user, Role.CHECKER)
    return get_object_or_404(claim.privatenote_set, by=user, pk=_checked(note_id))


def _checked(row_id: int) -> int:
    if not 0 < row_id <= LARGEST_ID:
        raise Http404
    return row_id
