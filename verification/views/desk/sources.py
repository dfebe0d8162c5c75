"""A story's sources, and each one's own page."""

from mimetypes import guess_extension
from pathlib import PurePosixPath

from django.contrib import messages
from django.db.models import Count, Q
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from verification import access
from verification.engine.document import Document
from verification.errors import BadInput, Conflict
from verification.models import Claim, Job, Source
from verification.selectors import shown
from verification.selectors.disclosure import why_not_disclose
from verification.selectors.progress import progress_of
from verification.services import source_contents
from verification.services.changes import changing
from verification.services.downloads import download
from verification.services.snapshots import TYPED_TEXT
from verification.views.desk.adding_sources import UploadForm, claim_in_query
from verification.views.desk.forms import errors_into, form_page, posted
from verification.views.desk.same_person import questions
from verification.views.desk.source_forms import (
    CONTENT_FORMS,
    ArchivingForm,
    CopyForm,
    DetailsForm,
    FetchForm,
    RemovalForm,
    SourceForm,
)

SHOWN_CHARACTERS = 20_000


@require_safe
def source_list(request: HttpRequest, story_id: int) -> HttpResponse:
    story = access.story_for(access.signed_in(request), story_id)
    is_current = Q(matches__claim__state=Claim.State.CURRENT)
    listed = story.sources.annotate(claim_count=Count("matches", filter=is_current)).order_by("pk")
    listed = listed.prefetch_related("jobs")
    origins: dict[str, list[Source]] = {}
    for source in listed:
        origins.setdefault(source.origin or f"alone {source.pk}", []).append(source)
    context = {
        "story": story,
        "origins": origins.values(),
        "count": len(listed),
        "unavailable": sum(bool(source.reason) for source in listed),
        "upload": UploadForm(),
        "progress": progress_of(story),
        # The page's own polling takes the list alone.
        "questions": () if "HX-Request" in request.headers else questions(story),
    }
    return render(request, "desk/sources.html", context)


@form_page
def source_page(request: HttpRequest, story_id: int, source_id: int) -> HttpResponse:
    user = access.signed_in(request)
    source = access.source_for(user, story_id, source_id)
    claim = claim_in_query(request, source.story)
    content_form = CONTENT_FORMS.get(source.kind, CopyForm) if source.snapshot else CopyForm
    forms: dict[str, SourceForm] = {
        "details": DetailsForm(user, source, **posted(request, "details")),
        "supply": content_form(user, source, **posted(request, "supply")),
        "fetch": FetchForm(user, source, **posted(request, "again"), **posted(request, "archive")),
        "archiving": ArchivingForm(user, source, **posted(request, "save_page")),
        "removal": RemovalForm(user, source, **posted(request, "remove")),
    }
    if request.method == "POST":
        form = next((form for form in forms.values() if form.is_bound), None)
        if form is None:
            raise BadInput("The form did not say which button was pressed.")
        if form.is_valid():
            with errors_into(form, only=(BadInput, Conflict)), changing(story_id):
                outcome = form.save(form.changes())
        if not form.errors:
            messages.success(request, outcome)
            # The list of sources is where the desk asks what else might give a confidential one away.
            return redirect(claim) if claim and not source.alias else redirect("sources", story_id)
        # The page must show neither what was refused nor what a colleague has just replaced.
        source = access.source_for(user, story_id, source_id)
    is_whole = access.may_read_whole(user, source)
    document = source.snapshot.document if source.snapshot and is_whole else Document("", ())
    context = {
        "story": source.story,
        "source": source,
        "questions": questions(source.story),
        "may_replace": access.may_replace(user, source),
        "may_remove": user.is_at_least(access.role_to_remove(user, source)),
        "may_archive": bool(source.url) and not why_not_disclose(source),
        "is_being_archived": source.jobs.filter(kind=Job.Kind.ARCHIVE_SOURCE).exclude(state=Job.State.FAILED).exists(),
        "is_whole": is_whole,
        "is_lost": (stored := source.snapshot or source.kept_file) and not stored.is_intact(),
        "passages": () if is_whole else shown.passages_of(source),
        "snapshots": source.snapshots.select_related("supplied_by").reverse() if is_whole else (),
        "claims": source.story.claims.current().filter(matches__source=source),
        "blocks": [
            (block, block.span.of(document.text)[:SHOWN_CHARACTERS])
            for block in document.blocks
            if block.span.start < SHOWN_CHARACTERS
        ],
        "text_is_cut": len(document.text) > SHOWN_CHARACTERS,
    }
    return render(request, "desk/source.html", context | forms)


@require_POST
def refetch(request: HttpRequest, story_id: int) -> HttpResponse:
    user = access.signed_in(request)
    source_contents.refetch_sources(user, access.story_for(user, story_id))
    messages.success(request, "Fetching again. Claims whose passage has changed will be reopened.")
    return redirect("sources", story_id)


@require_safe
def snapshot_file(request: HttpRequest, story_id: int, source_id: int, snapshot_id: int) -> FileResponse:
    user = access.signed_in(request)
    source = access.source_for(user, story_id, source_id)
    access.require_whole(user, source)
    snapshot = get_object_or_404(source.snapshots, pk=snapshot_id)
    ending = guess_extension(snapshot.content_type.partition(";")[0]) or ""
    # Text that was pasted in for an upload does not bear that file's name.
    is_named = source.kind == Source.Kind.UPLOAD and snapshot.content_type != TYPED_TEXT
    name = PurePosixPath(source.name).name if is_named else f"snapshot-{snapshot.pk}{ending}"
    return download(snapshot, name)
