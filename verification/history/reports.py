from verification.history.deeds import Deeds


class ReportDeeds(Deeds):
    RATED = "rated the statement “{rating}”"
    SENT_BACK = "sent the story back (“{comment}”)"
    CORRECTED = "published a correction (“{note}”)"
    PUBLISHED = "published the report"
    SIGNED = "signed off version {version}"
    SIGNED_OWN_WORK = "signed off version {version}, having decided claims in it"
    WITHDRAWN = "withdrew the report at {path} (“{reason}”)"
    RATING_SET_ASIDE = "set aside the rating “{rating}”, because the statement changed"
    VOIDED = "voided the sign-off, because the story changed"
