from verification.history.deeds import Deeds


class ClaimDeeds(Deeds):
    SEARCHED = "searched the web for the claim"
    WEB_SEARCHED = "searched the web for the unknown claims"
    CUT = "found the claim cut from version {version}"
    RESOLVED = "decided the claim: {kind:decision}", ", to “{wording}”", " (“{reason}”)"
    RESOLUTION_WITHDRAWN = "took back the decision"
    STANCE_SET = "read “{source}” differently: {stance:stance}", " (“{reason}”)"
    EXCERPT_CHOSEN = "chose the excerpt from “{source}”"
    OVERRIDE_WITHDRAWN = "went back to the desk's reading of “{source}”"
    GRANTED = "marked the claim as verified", " (“{reason}”)"
    GRANT_WITHDRAWN = "took back “Verified”"
    CHECKS_RETRIED = "had the unfinished checks tried again"
    MADE = "made the claim “{text}”"
    REWORDED = "reworded the claim from “{old}” to “{new}”"
    SPLIT = "split the claim into {parts}"
    MERGED = "merged the claim with “{other}”"
    DISMISSED = "dismissed the claim"
    RESTORED = "restored the claim"
    UNDONE = "undid this: {step}"
    REOPENED = "reopened the claim because {reason}", "; {set_aside}"


class AsideDeeds(Deeds):
    RESOLUTION = "set aside “{resolution}” by {by}"
    STANCE = "set aside the reading “{stance}” by {by}"
    GRANT = "set aside “Verified” by {by}"
