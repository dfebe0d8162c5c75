from verification.history.deeds import Deeds


class StoryDeeds(Deeds):
    HANDED_OVER = "made {owner} the owner, because the last one's account is closed"
    STARTED = "started the story"
    VERSION_ADDED = "added version {version}"
    MEMBER_ADDED = "added the member {member}"
    MEMBER_REMOVED = "removed the member {member}"
    WORKSPACES_SET = "set the story's workspaces to {names}"
    DELETED = "deleted story {story_id}"
    SECOND_READER_OFF = "turned the second reader off"
    SECOND_READER_ON = "turned the second reader on"
    TIME_SET = "set the {what} to {time:moment}"
    DETAIL_SET = "set the {what} to “{value}”"
    DETAIL_REMOVED = "removed the {what}"
