from verification.history.deeds import Deeds


class AssignmentDeeds(Deeds):
    STORY_GIVEN = "assigned the story to {to}"
    STORY_TAKEN_BACK = "left the story unassigned"
    CLAIMS_GIVEN = "assigned {claims} to {to}"
    CLAIMS_TAKEN_BACK = "took back the assignment of {claims}"
