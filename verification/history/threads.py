from verification.history.deeds import Deeds


class ThreadDeeds(Deeds):
    ASKED = "asked the writer about the claim"
    ANSWERED = "answered about the claim"
    FIX_PROPOSED = "proposed the fix “{text}”"
    FIX_SETTLED = "{outcome} the fix “{text}”"
