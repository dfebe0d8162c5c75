"""What people say of a source: its type, its origin and its alias."""

from typing import Any

from verification.access import require_role
from verification.engine.evidence import SourceType
from verification.engine.origins import MERGED
from verification.errors import BadInput
from verification.history import Deed
from verification.history.sources import SourceDeeds
from verification.models import Role, Source, User
from verification.selectors.confidences import real_names_in
from verification.services import typed_text
from verification.services.changes import changing, record
from verification.services.second_readings import follow_consent
from verification.services.verdicts import refresh_verdicts

ALIAS_CHARACTERS = 200
PLAIN_ALIAS = "A confidential source"


def set_type(user: User, source: Source, source_type: SourceType) -> None:
    _amend(user, source, SourceDeeds.TYPE_SET(source=source, type=source_type), type=source_type, type_fixed=True)


def merge_origins(user: User, source: Source, other: Source) -> None:
    """The sources that already share an origin with either come along."""
    if source == other:
        raise BadInput("Choose another source.", field="origin")
    with changing(source.story_id) as story:
        pair = story.sources.filter(pk__in=(source.pk, other.pk))
        origins = [origin for origin in pair.values_list("origin", flat=True) if origin]
        shared = {"origin": min(origins, default=str(other.pk)), "origin_reason": MERGED}
        story.sources.filter(origin__in=origins).update(**shared)
        pair.update(origin_fixed=True, **shared)
        _amend(user, source, SourceDeeds.ORIGIN_MERGED(source=source, other=other))


def split_origin(user: User, source: Source) -> None:
    deed = SourceDeeds.ORIGIN_SPLIT(source=source)
    _amend(user, source, deed, origin="", origin_reason=f"{user} split it off", origin_fixed=True)


def set_alias(user: User, source: Source, alias: str) -> None:
    """An alias makes the source confidential. Any member may give one; only an editor may take it away."""
    alias = typed_text.note(" ".join(alias.split()), "alias", longest=ALIAS_CHARACTERS)
    if names := real_names_in(source, alias):
        raise BadInput(f"An alias is published, and “{names[0]}” would give the source away.", field="alias")
    deed = SourceDeeds.HIDDEN(source=source, alias=alias) if alias else SourceDeeds.MADE_PUBLIC(source=source)
    with changing(source.story_id) as story:
        _amend(user, source, deed, role=Role.WRITER if alias else Role.EDITOR, alias=alias)
        # An email's attachments bear its name, and came from the same person.
        if alias and source.kind == Source.Kind.UPLOAD:
            for attached in story.sources.filter(kind=source.kind, name__startswith=f"{source.name}/", alias=""):
                _amend(user, attached, SourceDeeds.HIDDEN_TOO(source=attached), role=Role.WRITER, alias=alias)


def make_confidential(user: User, source: Source) -> None:
    """As it is handed in. Its alias can be bettered later."""
    if not source.alias:
        _amend(user, source, SourceDeeds.HIDDEN(source=source, alias=PLAIN_ALIAS), role=Role.WRITER, alias=PLAIN_ALIAS)


def put_on_the_record(user: User, source: Source) -> None:
    """For one that seems to come from a confidential source's person, and may be named all the same."""
    _amend(user, source, SourceDeeds.PUT_ON_THE_RECORD(source=source), role=Role.WRITER, on_the_record=True)


def _amend(user: User, source: Source, deed: Deed, *, role: Role = Role.CHECKER, **changes: Any) -> None:
    require_role(user, role)
    with changing(source.story_id) as story:
        Source.objects.filter(pk=source.pk).update(**changes)
        record(user, deed, story=story)
        follow_consent(story)
        refresh_verdicts(story)
    source.refresh_from_db()
