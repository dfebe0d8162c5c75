from typing import Annotated, Any

from django.shortcuts import get_object_or_404
from ninja import File, Form, UploadedFile
from ninja.pagination import paginate
from pydantic import Field

from verification.access import require_role
from verification.api.base import Body, Edition, Id, Line, Request, Routes, Text
from verification.api.replies import DocumentReply
from verification.models import LibraryDocument, Role
from verification.models.library import DEFAULT_WORKSPACE
from verification.pipeline.statements import checked_statement
from verification.selectors import library as searching
from verification.selectors import shown
from verification.selectors.shelf import workspaces_named
from verification.services import library_uploads
from verification.services.edits import require_edition
from verification.services.library import Check
from verification.services.shared_tools import toolkit

router = Routes(tags=["Library"])


class Placement(Body):
    workspace: Line = DEFAULT_WORKSPACE


class LibrarySearch(Body):
    claim: Text
    k: Annotated[int, Field(ge=1, le=searching.MOST_HITS)] = searching.DEFAULT_HITS
    workspaces: list[Line] = [DEFAULT_WORKSPACE]


@router.route("POST", "/library/search", searching.SearchResult)
def search_library(request: Request, body: LibrarySearch) -> searching.SearchResult:
    require_role(request.auth, Role.CHECKER)
    claim, workspaces = checked_statement(body.claim), workspaces_named(body.workspaces)
    return searching.search_result(searching.search(claim, workspaces, toolkit().models.embedder, body.k))


@router.route("GET", "/library/documents", list[DocumentReply])
@paginate
def list_documents(request: Request, workspace: Line = DEFAULT_WORKSPACE) -> Any:
    require_role(request.auth, Role.CHECKER)
    return LibraryDocument.objects.filter(workspace__name=workspace).select_related("workspace").order_by("pk")


@router.route("POST", "/library/documents", DocumentReply, 201)
def add_document(request: Request, file: File[UploadedFile], form: Form[Placement]) -> LibraryDocument:
    return library_uploads.add_upload(request.auth, form.workspace, file).document


@router.route("POST", "/library/documents/{document_id}", DocumentReply)
def replace_document(
    request: Request, document_id: Id, file: File[UploadedFile], edition: Edition = None
) -> LibraryDocument:
    document = get_object_or_404(LibraryDocument, pk=document_id)
    return library_uploads.replace_with_upload(request.auth, document, file, check=_as_of(edition, document)).document


@router.route("DELETE", "/library/documents/{document_id}")
def remove_document(request: Request, document_id: Id, edition: Edition = None) -> None:
    document = get_object_or_404(LibraryDocument, pk=document_id)
    library_uploads.remove(request.auth, document, check=_as_of(edition, document))


def _as_of(edition: str | None, document: LibraryDocument) -> Check:
    return lambda: require_edition(edition, shown.library_document(document.pk), of="document")
