from verification.history.deeds import Deeds


class LibraryDeeds(Deeds):
    COPY_REPLACED = "replaced “{source}” in the library"
    COPY_REMOVED = "removed “{source}” from the library"
    REMOVED = "removed “{name}” from the workspace {workspace}"
    STORED = "{outcome} “{name}” in the workspace {workspace}"


class SourceDeeds(Deeds):
    COPY_MENDED = "replaced a lost copy of “{source}”"
    ALL_FETCHED = "fetched the sources again"
    CITED = "cited “{source}” for the claim"
    REMOVED = "removed the source “{source}”"
    ADDED = "added the source “{source}”"
    TYPE_SET = "set the type of “{source}” to {type}"
    ORIGIN_MERGED = "gave “{source}” the same origin as “{other}”"
    ORIGIN_SPLIT = "gave “{source}” an origin of its own"
    HIDDEN = "made “{source}” confidential, as “{alias}”"
    MADE_PUBLIC = "made “{source}” public"
    HIDDEN_TOO = "made “{source}” confidential too"
    PUT_ON_THE_RECORD = "said that “{source}” is on the record"
    READER_ALLOWED = "let the second reader read “{source}”"
    READER_BARRED = "kept “{source}” from the second reader"
    CORRECTED = "corrected “{source}”"
    SUPPLIED = "supplied the content of “{source}”"
    ARCHIVED_COPY_ASKED = "asked for the archived copy of “{source}”"
    NEW_COPY_ASKED = "asked for a new copy of “{source}”"
