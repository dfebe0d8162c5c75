from verification.history.deeds import Deeds


class DeskDeeds(Deeds):
    # All that was stored as words, before the history had codes.
    WORDED = "{text}"
    KEY_RESTORED = "had its signing key restored from a backup"
    KEY_REPLACED = "had its lost signing key replaced"


class AccountDeeds(Deeds):
    MADE_FIRST = "made the first account"
    INVITED = "invited {user} as {role}"
    LINK_MADE = "made a password link for {user}"
    PASSWORD_RESET = "set their password by a link", ", which revoked {tokens}"
    ROLE_SET = "made {user} {role}"
    CLOSED = "closed the account of {user}"
    EMAIL_SET = "set the email address of {user} to {email}"
    LINK_NOT_SENT = "could not send a password link to {user}: the mail server refused, or did not answer"
    FACTOR_REQUIRED = "required a second factor of {user}"
    FACTOR_NOT_REQUIRED = "no longer requires a second factor of {user}"
    SESSION_ENDED = "ended one of their sessions"
    TOKEN_MADE = "made the API token “{label}”"
    TOKEN_REVOKED = "revoked the API token “{label}”"
    CONNECTED = "connected their account to single sign-on"
    FACTOR_SET_UP = "set up a second factor"
    RECOVERY_CODE_USED = "used a recovery code, and has {left} left"
    FACTOR_REMOVED = "removed the second factor of {user}"
    PASSWORD_CHANGED = "changed their password"
