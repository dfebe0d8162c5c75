from django.urls import URLPattern, URLResolver, include, path

from verification.views.contacts import call_sheet, claim_pane, names, right_of_reply

_of_a_claim = [
    path("flag/", claim_pane.flag_claim, name="flag_claim"),
    path("flag/lift/", claim_pane.lift_flag, name="lift_flag"),
    path("notes/", claim_pane.add_private_note, name="add_private_note"),
    path("notes/<int:note_id>/delete/", claim_pane.delete_private_note, name="delete_private_note"),
]

_of_a_story: list[URLPattern | URLResolver] = [
    path("call-sheet/", call_sheet.sheet, name="call_sheet"),
    path("call-sheet/<slug:contact_key>/", call_sheet.contact, name="contact"),
    path("call-sheet/<slug:contact_key>/points/", call_sheet.points, name="points"),
    path("call-sheet/<slug:contact_key>/sheet/", call_sheet.points_to_send, name="points_to_send"),
    path("right-of-reply/", right_of_reply.right_of_reply, name="right_of_reply"),
    path("legal-read/", right_of_reply.legal_read, name="legal_read"),
    path("names/", names.names, name="names"),
    path("claims/<int:claim_id>/", include(_of_a_claim)),
]

urlpatterns = [path("stories/<int:story_id>/", include(_of_a_story))]
