from verification.models.claims import Claim, Judged, Match, Search
from verification.models.contacts import Attempt, Contact, NameCheck, Point, PrivateNote
from verification.models.decisions import Grant, Message, Override, Resolution, Step
from verification.models.history import Event
from verification.models.jobs import Heartbeat, Job, Queue
from verification.models.library import LibraryDocument, LibraryPassage, Workspace
from verification.models.metrics import JobTimes
from verification.models.people import ApiToken, Role, SignInAttempt, User
from verification.models.reports import Publication, PublicKey, RemovedConfidence, Report, SendBack
from verification.models.right_of_reply import Exemption, Flag, LegalRead, Reply
from verification.models.second_readings import SecondReading
from verification.models.sources import Snapshot, Source
from verification.models.stories import Story, Version
from verification.models.turns import Assignment, Notice

__all__ = [
    "ApiToken",
    "Assignment",
    "Attempt",
    "Claim",
    "Contact",
    "Event",
    "Exemption",
    "Flag",
    "Grant",
    "Heartbeat",
    "Job",
    "JobTimes",
    "Judged",
    "LegalRead",
    "LibraryDocument",
    "LibraryPassage",
    "Match",
    "Message",
    "NameCheck",
    "Notice",
    "Override",
    "Point",
    "PrivateNote",
    "PublicKey",
    "Publication",
    "Queue",
    "RemovedConfidence",
    "Reply",
    "Report",
    "Resolution",
    "Role",
    "Search",
    "SecondReading",
    "SendBack",
    "SignInAttempt",
    "Snapshot",
    "Source",
    "Step",
    "Story",
    "User",
    "Version",
    "Workspace",
]
