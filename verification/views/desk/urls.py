from django.urls import include, path

from verification.views.desk import (
    adding_sources,
    assignments,
    fixes,
    home,
    inbox,
    intake,
    library,
    quick_check,
    same_person,
    sources,
    story,
    versions,
)

_of_a_story = [
    path("sources/", sources.source_list, name="sources"),
    path("sources/add/", adding_sources.add_source, name="add_source"),
    path("sources/refetch/", sources.refetch, name="refetch"),
    path("sources/<int:source_id>/", sources.source_page, name="source"),
    path("sources/<int:source_id>/same-person/", same_person.answer, name="same_person"),
    path("sources/<int:source_id>/snapshots/<int:snapshot_id>/", sources.snapshot_file, name="snapshot_file"),
    path("versions/", versions.versions, name="versions"),
    path("versions/<int:number>/", versions.version_file, name="version_file"),
    path("versions/apply-fixes/", fixes.apply_fixes, name="apply_fixes"),
    path("tracked-changes/", fixes.word_file, {"tracked": True}, name="tracked_changes"),
    path("comments/", fixes.word_file, {"tracked": False}, name="word_comments"),
    path("assign/", assignments.assign, name="assign"),
    path("history/", story.history, name="history"),
    path("settings/", story.story_settings, name="story_settings"),
    path("delete/", story.delete_story, name="delete_story"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("inbox/", inbox.inbox, name="inbox"),
    path("inbox/unread/", inbox.unread_count, name="unread_count"),
    path("quick-check/", quick_check.quick_check, name="quick_check"),
    path("library/", library.shelf, name="library"),
    path("library/<int:document_id>/", library.change_document, name="change_document"),
    path("library/<int:document_id>/file/", library.document_file, name="document_file"),
    path("stories/new/", intake.new_story, name="new_story"),
    path("stories/new/statement/", intake.new_statement, name="new_statement"),
    path("stories/new/sample/", intake.sample, name="sample"),
    path("stories/new/pasted/", intake.pasted_as_markdown, name="pasted_as_markdown"),
    path("stories/<int:story_id>/", include(_of_a_story)),
]
