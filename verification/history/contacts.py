from verification.history.deeds import Deeds


class ContactDeeds(Deeds):
    """Contact details are in none of these."""

    ADDED = "put {name} on the call sheet"
    REMOVED = "took {name} off the call sheet"
    RENAMED = "renamed the contact {old} as {name}"
    DETAILS_CHANGED = "changed the contact details of {name}"
    MADE_CONFIDENTIAL = "made {name} confidential, as “{alias}”"
    MADE_OPEN = "put {name} on the record"
    MERGED = "said that {other} is {name}"
    POINTS_CHANGED = "changed the points to put to {name}"
    TRIED = "tried to reach {name} ({means:words})"
    CALLED = "put points to {name} ({means:words})"
    NAMES_TICKED = "ticked off {names}"
    NAMES_UNTICKED = "took the tick from {names}"


class ReplyDeeds(Deeds):
    FLAGGED = "flagged the claim for a reply from {name}"
    LIFTED = "lifted the claim's flag (“{reason}”)"
    WAIVED = "waived the right of reply (“{reason}”)"
    WAIVER_WITHDRAWN = "withdrew the waiver of the right of reply"
    RECORDED = "recorded what was put to {name}: {outcome}"
    CHANGED = "changed the record of what was put to {name}: {outcome}", ". It had “{answer}”"
    DELETED = "deleted the record that “{put}” was put to {name}", ", who answered “{answer}”"


class LegalDeeds(Deeds):
    ASKED = "asked {reader} for a legal read"
    WITHDRAWN = "withdrew the request for a legal read"
    FINISHED = "recorded the legal read: {outcome:words}", " (“{advice}”)"
