from verification.history.deeds import Deeds


class ThreadDeeds(Deeds):
    ASKED = "asked the writer about the claim"
    ANSWERED = "answered in the claim's thread"
    FIX_PROPOSED = "proposed the fix “{text}”"
    FIX_SETTLED = "{outcome} the fix “{text}”"
