from verification.models.claims import Claim, Judged, Match, Search
from verification.models.decisions import Grant, Message, Override, Resolution, Step
from verification.models.history import Event
from verification.models.jobs import Heartbeat, Job, Queue
from verification.models.library import LibraryDocument, LibraryPassage, Workspace
from verification.models.metrics import JobTimes
from verification.models.people import ApiToken, Role, SignInAttempt, User
from verification.models.reports import Publication, PublicKey, RemovedConfidence, Report, SendBack
from verification.models.second_readings import SecondReading
from verification.models.sources import Snapshot, Source
from verification.models.stories import Story, Version
from verification.models.turns import Assignment, Notice

__all__ = [
    "ApiToken",
    "Assignment",
    "Claim",
    "Event",
    "Grant",
    "Heartbeat",
    "Job",
    "JobTimes",
    "Judged",
    "LibraryDocument",
    "LibraryPassage",
    "Match",
    "Message",
    "Notice",
    "Override",
    "PublicKey",
    "Publication",
    "Queue",
    "RemovedConfidence",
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
