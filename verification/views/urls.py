from django.urls import include, path

from verification.views.operations import operations

urlpatterns = [
    path("operations/", operations, name="operations"),
    path("", include("verification.views.accounts.urls")),
    path("", include("verification.views.desk.urls")),
    path("", include("verification.views.review.urls")),
    path("", include("verification.views.contacts.urls")),
    path("", include("verification.views.reports.urls")),
]
