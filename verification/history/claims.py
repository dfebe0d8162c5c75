from verification.history.deeds import Deeds


class ClaimDeeds(Deeds):
    SEARCHED = "searched the web for the claim"
    WEB_SEARCHED = "searched the web for the unknown claims"
    CUT = "found the claim cut from version {version}"
    RESOLVED = "resolved the claim as {kind:words}", " to “{wording}”", " (“{reason}”)"
    RESOLUTION_WITHDRAWN = "withdrew the resolution"
    STANCE_SET = "set the stance of “{source}” to {stance}", " (“{reason}”)"
    EXCERPT_CHOSEN = "chose the excerpt from “{source}”"
    OVERRIDE_WITHDRAWN = "went back to the machine's finding in “{source}”"
    GRANTED = "granted “Verified”", " (“{reason}”)"
    GRANT_WITHDRAWN = "withdrew the grant of “Verified”"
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
    STANCE = "set aside the stance “{stance}” by {by}"
    GRANT = "set aside “Verified” granted by {by}"
