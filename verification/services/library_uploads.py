"""The library as a signed-in person changes it. New passages are embedded by a job, not in the request."""

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile

from verification.access import require_role
from verification.models import LibraryDocument, Role, User
from verification.services import library
from verification.services.job_requests import index_library_soon
from verification.services.uploads import naming_failure, read_upload


def add_upload(user: User, workspace_name: str, upload: UploadedFile) -> library.Addition:
    require_role(user, Role.CHECKER)
    workspace, name = library.ensure_workspace(workspace_name), upload.name or ""
    with naming_failure(name):
        addition = library.add_document(workspace, name, _bytes(upload), actor=user)
    index_library_soon()
    return addition


def replace_with_upload(
    user: User, document: LibraryDocument, upload: UploadedFile, *, check: library.Check
) -> library.Addition:
    require_role(user, Role.CHECKER)
    name = upload.name or document.name
    with naming_failure(name):
        addition = library.replace_document(document, name, _bytes(upload), actor=user, check=check)
    index_library_soon()
    return addition


def remove(user: User, document: LibraryDocument, *, check: library.Check) -> None:
    require_role(user, Role.CHECKER)
    library.remove_document(document, actor=user, check=check)


def _bytes(upload: UploadedFile) -> bytes:
    return read_upload(upload, settings.FACTCHECK.limits.source_mb)
