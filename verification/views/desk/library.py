"""The desk's own documents."""

from functools import partial

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from verification import access
from verification.engine.document import Span
from verification.engine.judge import matching_words
from verification.engine.phrasing import counted
from verification.models import LibraryDocument, Role, Source, User, Workspace
from verification.models.library import DEFAULT_WORKSPACE
from verification.selectors import shown
from verification.selectors.library import search
from verification.selectors.review.marking import MarkedText, Piece
from verification.services import library, library_uploads
from verification.services.downloads import download
from verification.services.shared_tools import toolkit
from verification.views.desk.forms import (
    ConfirmationForm,
    EditForm,
    FileField,
    Form,
    ManyFilesField,
    errors_into,
    form_page,
    posted,
)

DOCUMENTS_PER_PAGE = 50


class AddForm(Form):
    uploads = ManyFilesField(label="Files")
    workspace = forms.CharField(
        max_length=60, help_text="A new name makes a new workspace.", widget=forms.TextInput({"list": "workspaces"})
    )


class ReplacementForm(EditForm):
    file = FileField(label="The file that replaces it")


@form_page
def shelf(request: HttpRequest) -> HttpResponse:
    user = _librarian(request)
    library.ensure_workspace(DEFAULT_WORKSPACE)
    workspace = get_object_or_404(Workspace, name=request.GET.get("workspace", DEFAULT_WORKSPACE).replace("\0", ""))
    form = AddForm(**posted(request), initial={"workspace": workspace.name})
    if form.is_valid():
        with errors_into(form):
            workspace = _add_files(request, user, form)
        if not form.errors:
            return _back_to(workspace)
    words = request.GET.get("q", "").strip()
    hits = search(words, [workspace], toolkit().models.embedder) if words else []
    context = {
        "form": form,
        "workspace": workspace,
        "workspaces": Workspace.objects.annotate(size=Count("documents")).order_by("name"),
        "page": Paginator(workspace.documents.order_by("-created_at"), DOCUMENTS_PER_PAGE).get_page(
            request.GET.get("page")
        ),
        "words": words,
        "hits": [(hit, _marked(hit.text, words)) for hit in hits],
    }
    return render(request, "desk/library.html", context)


@form_page
def change_document(request: HttpRequest, document_id: int) -> HttpResponse:
    user, document = _librarian(request), get_object_or_404(LibraryDocument, pk=document_id)
    current = partial(shown.library_document, document.pk)
    replacement = ReplacementForm(current=current, **posted(request, "replace"))
    removal = ConfirmationForm(current=current, **posted(request, "remove"))
    if replacement.is_valid():
        with errors_into(replacement):
            upload = replacement.cleaned_data["file"]
            outcome = library_uploads.replace_with_upload(user, document, upload, check=replacement.changes).outcome
            is_same = outcome is library.Outcome.UNCHANGED
            messages.success(request, f"That is {document} as it was already." if is_same else f"Replaced {document}.")
            return _back_to(document.workspace)
    if removal.is_valid():
        with errors_into(removal):
            library_uploads.remove(user, document, check=removal.changes)
            messages.success(request, f"Removed {document}.")
            return _back_to(document.workspace)
    context = {
        "document": get_object_or_404(LibraryDocument, pk=document_id),
        "stories": Source.objects.filter(library_document=document).count(),
        "replacement": replacement,
        "removal": removal,
    }
    return render(request, "desk/library_document.html", context)


@require_safe
def document_file(request: HttpRequest, document_id: int) -> FileResponse:
    _librarian(request)
    document = get_object_or_404(LibraryDocument, pk=document_id)
    return download(document, document.name)


def _add_files(request: HttpRequest, user: User, form: AddForm) -> Workspace:
    """One bad file does not stop the others."""
    workspace, added = library.ensure_workspace(form.cleaned_data["workspace"]), 0
    for upload in form.cleaned_data["uploads"]:
        with errors_into(form):
            added += library_uploads.add_upload(user, workspace.name, upload).outcome is not library.Outcome.UNCHANGED
    if added or not form.errors:
        messages.success(request, f"Added {counted(added, 'new document')} to {workspace}.")
    return workspace


def _marked(text: str, words: str) -> list[Piece[bool]]:
    return MarkedText(text, [(span, True) for span in matching_words(words, text)]).pieces(Span(0, len(text)))


def _librarian(request: HttpRequest) -> User:
    user = access.signed_in(request)
    access.require_role(user, Role.CHECKER)
    return user


def _back_to(workspace: Workspace) -> HttpResponse:
    return redirect(reverse("library", query={"workspace": workspace.name}))
