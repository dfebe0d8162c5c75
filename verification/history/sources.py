from verification.history.deeds import Deeds


class LibraryDeeds(Deeds):
    COPY_REPLACED = "replaced “{source}” in the library"
    COPY_REMOVED = "removed “{source}” from the library"
    COPY_GONE = "found that “{source}” is no longer in the story’s library"
    REMOVED = "removed “{name}” from the workspace {workspace}"
    STORED = "{outcome} “{name}” in the workspace {workspace}"


class SourceDeeds(Deeds):
    COPY_MENDED = "replaced a lost copy of “{source}”"
    ALL_FETCHED = "fetched the sources again"
    CITED = "cited “{source}” for the claim"
    REMOVED = "removed the source “{source}”"
    ADDED = "added the source “{source}”"
    TYPE_SET = "set the type of “{source}” to {type}"
    ORIGIN_MERGED = "counted “{source}” as one with “{other}”"
    ORIGIN_SPLIT = "counted “{source}” on its own"
    HIDDEN = "made “{source}” confidential, as “{alias}”"
    MADE_PUBLIC = "made “{source}” public"
    HIDDEN_TOO = "made “{source}” confidential too"
    PUT_ON_THE_RECORD = "said that “{source}” is on the record"
    CORRECTED = "corrected “{source}”"
    SUPPLIED = "supplied the content of “{source}”"
    ARCHIVED_COPY_ASKED = "asked for the archived copy of “{source}”"
    ARCHIVING_ASKED = "asked the Wayback Machine to save “{source}”"
    ARCHIVED = "noted that the Wayback Machine saved “{source}” at {address}"
    NEW_COPY_ASKED = "asked for a new copy of “{source}”"
