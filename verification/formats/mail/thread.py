"""Parts a thread into its messages, and tells a source's answers from the reporter's questions."""

import re
from collections import deque
from dataclasses import dataclass, field

from verification.engine.lexicon.syntax import NOT_IN_A_PERSONS_NAME
from verification.formats.mail.headers import DIVIDER, FORWARDED, YOU_WROTE, Header, Person, header_at

QUOTED = re.compile(r" {0,3}> ?")
DEEPLY_QUOTED = re.compile(r"(?:> ?)+(?=(?:> ?){50})")  # each level costs a pass over its lines
FORWARD_SUBJECT = re.compile(r"\W*(?:\[\w+\] )?(?:fwd?|wg|tr|rv):", re.IGNORECASE)
REPLY_SUBJECT = re.compile(r"\W*(?:\[\w+\] )?(?:re|aw|sv):", re.IGNORECASE)
# Only someone who is asking for the record writes these.
INQUIRY = re.compile(
    r"\bI(?:['’]m| am) (?:an?|the) (?:\w+ ){0,2}(?:reporter|journalist|correspondent|fact-?checker)\b"
    r"|\b(?:I|we)(?:['’]m|['’]re| am| are) (?:writing|working on|preparing) an? (?:story|article|piece)\b"
    r"|\b(?:like|need|seeking|appreciate) (?:your|an?) (?:response|comment)\b|\b(?:my|our) deadline\b"
    r"|\bplease (?:respond|reply|comment|get back to (?:me|us)) (?:by|before)\b"
    r"|\b(?:plan|planning|intend) to report that\b"
    r"|\b(?:any|a) (?:comment|response)(?: on this| to this)?\?|\bfor an? (?:story|article|piece) (?:on|about)\b"
    r"|\b(?:can|could|would) you (?:please |like to |care to )?(?:confirm|comment|respond)"
    r"(?: on| to)?(?: this| that)?\?"
    r"|\bis (?:this|that) (?:right|true|correct|accurate|so|the case)\?",
    re.IGNORECASE,
)
ABOUT_THE_SUBJECT = re.compile(
    r"\bsubject[ -](?:line|head\w*|above|is wrong)"
    r"|\b(?:ignore|disregard|despite|contrary to|wrong|old|outdated) "
    r"(?:the |my |this )?(?:subject|title|head(?:er|ing|line))\b",
    re.IGNORECASE,
)
SHORTEST_WRAPPED = 60
QUESTION = re.compile(r"\?(?:\s|$)")
TITLE = re.compile(r"[A-Z][\w'’.&-]*,?(?: (?:[A-Z\d][\w'’.&-]*,?|of|for|and|the|&))+(?<!,)")
NAMES_THE_PAPER = re.compile(
    r"(?:(?:staff|internal|inter-?office|confidential) )?memo(?:randum)?|(?:staff|agenda) report|e-?mail from .+:",
    re.IGNORECASE,
)
MAILBOX_OWNER = re.compile(r"(?!No,)[A-Z][\w'’-]+, [A-Z][\w'’-]+")


@dataclass(eq=False)
class Message:
    """`lines` are its sender's own. `quoted` are the messages that it answers; a forwarded one is not among them."""

    header: Header
    lines: list[str] = field(default_factory=list)
    quoted: list["Message"] = field(default_factory=list)
    is_evidence: bool = True
    is_a_letterhead: bool = False

    @property
    def sender(self) -> Person:
        return self.header.sender

    @property
    def means_its_subject(self) -> bool:
        """A reply keeps the words of whoever began the thread, and a sender who mentions the line is taking it back."""
        subject = self.header.subject
        is_borrowed = self.quoted or REPLY_SUBJECT.match(subject) or FORWARD_SUBJECT.match(subject)
        return self.is_evidence and not (is_borrowed or "?" in subject or self.says(ABOUT_THE_SUBJECT))

    def says(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(" ".join(" ".join(self.lines).split())))


def messages_of(header: Header, lines: list[str]) -> list[Message]:
    """In the order in which they begin. `header` is the outermost message's."""
    messages = [Message(header)]
    waiting = deque([(messages[0], lines)])
    while waiting:
        waiting += _unfold(*waiting.popleft(), messages).items()
    if _is_only_a_letterhead(messages[0]):
        messages[0].is_a_letterhead, messages[0].quoted = True, []
    answered = {quoted for message in messages for quoted in message.quoted}
    for latest in (message for message in messages if message not in answered):
        _set_questions_aside(latest)
    return messages


def _is_only_a_letterhead(top: Message) -> bool:
    """A memo's title, or the mailbox owner's name on a printed message, is no reply to the header under it."""
    lines = [line.strip() for line in top.lines if line.strip()]
    if top.sender.name or not lines or len(top.quoted) != 1 or not (below := top.quoted[0]).sender.name:
        return False
    if not all(TITLE.fullmatch(line) or NAMES_THE_PAPER.fullmatch(line) for line in lines):
        return False
    # "No Comment" has the form of a title too, and so has the signature under it.
    opens_with_a_name = MAILBOX_OWNER.fullmatch(lines[0]) or NOT_IN_A_PERSONS_NAME & set(lines[0].lower().split())
    return any(map(NAMES_THE_PAPER.fullmatch, lines)) or bool(opens_with_a_name and not below.says(QUESTION))


def _unfold(message: Message, lines: list[str], messages: list[Message]) -> dict[Message, list[str]]:
    """Gives out the lines that are not marked with ">". Returns the others, less one mark, by their message."""
    marked: dict[Message, list[str]] = {}
    quoting, forwards, position = None, False, 0

    while position < len(lines):
        line, header = lines[position], None
        if (mark := DEEPLY_QUOTED.match(line) or QUOTED.match(line)) and not line.endswith(" >>>"):
            quoting = quoting or _begin(Header(), message, messages, forwards)
            marked.setdefault(quoting, []).append(line[mark.end() :])
            message.lines.append("")
        elif FORWARDED.fullmatch(line):
            forwards = True
        elif header := header_at(lines, position):
            below = lines[position + header.length : position + header.length + 4]
            if QUOTED.match(next(filter(str.strip, below), "")) and not header.subject:
                quoting = _begin(header, message, messages, forwards)
            elif not message.sender.name and not any(message.lines):
                message.header = header
            else:
                message, quoting, forwards = _begin(header, message, messages, forwards), None, False
        elif DIVIDER.fullmatch(line) or YOU_WROTE.fullmatch(line):
            if not _is_introduced(lines, position + 1):
                message, quoting = _begin(Header(), message, messages, forwards), None
        elif quoting and _is_wrapped(lines[position - 1], line):
            marked[quoting].append(line)
        else:
            message.lines.append(line.rstrip())
        position += header.length if header else 1
    return marked


def _is_introduced(lines: list[str], start: int) -> bool:
    """Whether what comes next has a header or marks of its own."""
    first = next((number for number in range(start, len(lines)) if lines[number].strip()), None)
    return first is None or bool(QUOTED.match(lines[first]) or header_at(lines, first))


def _is_wrapped(above: str, line: str) -> bool:
    """A mail program may break a long quoted line, and leave the rest of it unmarked."""
    return bool(
        QUOTED.match(above) and len(above) > SHORTEST_WRAPPED and above[-1] not in ".?!:" and line[:1].islower()
    )


def _begin(header: Header, above: Message, messages: list[Message], is_forwarded: bool) -> Message:
    messages.append(message := Message(header))
    later, earlier = (message, above) if _is_later(header, above.header) else (above, message)
    if not is_forwarded and _is_answered(later.header, earlier.header):
        later.quoted.append(earlier)
    return message


def _is_answered(later: Header, earlier: Header) -> bool:
    """Not so where it is forwarded, or where two messages on different subjects were pasted together."""
    is_unrelated = "" not in (later.subject, earlier.subject) and later.subject != earlier.subject
    return not FORWARD_SUBJECT.match(later.subject) and (not is_unrelated or bool(REPLY_SUBJECT.match(later.subject)))


def _is_later(header: Header, above: Header) -> bool:
    """A thread may be pasted with its oldest message first."""
    if header.oldest_first:
        return True
    if header.sent and above.sent and header.sent != above.sent:
        return header.sent > above.sent
    return bool(above.subject and REPLY_SUBJECT.match(header.subject) and not REPLY_SUBJECT.match(above.subject))


def _set_questions_aside(latest: Message) -> None:
    """The reporter is the first to ask, or else whoever is being answered."""
    thread = [latest]
    for message in thread:
        thread += message.quoted
    earlier = thread[:0:-1]
    inquiry = next((message for message in reversed(thread) if message.says(INQUIRY)), None)
    opening = inquiry or next((message for message in earlier if message.says(QUESTION)), None)
    reporter = opening.sender if opening else earlier[-1].sender if earlier else Person()
    latest.is_evidence = not (inquiry and (inquiry is latest or latest.sender.is_(reporter)))
    for message in earlier:
        asks = message in latest.quoted and message.says(QUESTION)
        message.is_evidence = bool(message.sender.name) and not message.sender.is_(reporter) and not asks
