from django.urls import URLPattern, URLResolver, include, path

from verification.views.review import actions, files, pages, recordings

of_a_source = [
    path("stance/", actions.override_stance, name="override_stance"),
    path("excerpt/", actions.choose_excerpt, name="choose_excerpt"),
    path("withdraw/", actions.withdraw_override, name="withdraw_override"),
    path("cite/", actions.cite_source, name="cite_source"),
]

of_a_claim: list[URLPattern | URLResolver] = [
    path("", pages.claim_page, name="claim"),
    path("resolve/", actions.resolve, name="resolve"),
    path("resolve/withdraw/", actions.withdraw_resolution, name="withdraw_resolution"),
    path("grant/", actions.grant_verified, name="grant_verified"),
    path("grant/withdraw/", actions.withdraw_grant, name="withdraw_grant"),
    path("edit/", actions.edit_claim, name="edit_claim"),
    path("split/", actions.split_claim, name="split_claim"),
    path("merge/", actions.merge_claims, name="merge_claims"),
    path("dismiss/", actions.dismiss_claim, name="dismiss_claim"),
    path("restore/", actions.restore_claim, name="restore_claim"),
    path("ask/", actions.ask_writer, name="ask_writer"),
    path("answer/", actions.answer_query, name="answer_query"),
    path("fixes/", actions.propose_fix, name="propose_fix"),
    path("fixes/<int:message_id>/", actions.settle_fix, name="settle_fix"),
    path("search/", actions.search_claim, name="search_claim"),
    path("sources/<int:source_id>/", include(of_a_source)),
]

of_a_story: list[URLPattern | URLResolver] = [
    path("", pages.story_page, name="story"),
    path("claims/new/", actions.make_claim, name="make_claim"),
    path("claims/<int:claim_id>/", include(of_a_claim)),
    path("review/overview/", pages.overview, name="overview"),
    path("review/skipped/<int:start>/", pages.skipped_page, name="skipped"),
    path("review/undo/", actions.undo, name="undo"),
    path("review/check-again/", actions.check_again, name="check_again"),
    path("review/search/", actions.search_story, name="search_story"),
    path("review/snapshots/<int:snapshot_id>/pages/<int:page>.png", files.page_image, name="page_image"),
    path("review/snapshots/<int:snapshot_id>/recording/", recordings.recording, name="recording"),
    path(
        "review/snapshots/<int:snapshot_id>/recording/<int:second>.wav",
        recordings.recording_clip,
        name="recording_clip",
    ),
]

urlpatterns = [path("stories/<int:story_id>/", include(of_a_story))]
