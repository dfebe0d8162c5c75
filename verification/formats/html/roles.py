"""What an element is for, as far as its tag, ARIA role, classes and id say."""

import re
from enum import Enum, auto
from functools import lru_cache

from bs4 import Tag

from verification.engine.lexicon import word_set
from verification.formats.html.styles import attribute


class Role(Enum):
    HIDDEN = auto()
    COMMENTS = auto()
    FURNITURE = auto()  # menus, adverts, sign-up forms
    OVERLAY = auto()  # cookie banners and other dialogs
    TEASERS = auto()  # for other pages
    REFERENCES = auto()
    ASIDE = auto()  # evidence, but not the article: bylines, fact boxes, sidebars
    CAPTION = auto()
    CORRECTION = auto()
    CONTENT = auto()


TAG_ROLES = {
    "nav": Role.FURNITURE, "menu": Role.FURNITURE, "dialog": Role.OVERLAY, "label": Role.FURNITURE,
    "aside": Role.ASIDE, "footer": Role.ASIDE, "header": Role.ASIDE, "form": Role.ASIDE,
    "figcaption": Role.CAPTION, "caption": Role.CAPTION, "article": Role.CONTENT, "main": Role.CONTENT,
}  # fmt: skip
ARIA_ROLES = {
    **dict.fromkeys(word_set("navigation menu menubar search banner contentinfo  toolbar"), Role.FURNITURE),
    **dict.fromkeys(word_set("doc-bibliography doc-endnotes"), Role.REFERENCES),
    "dialog": Role.OVERLAY,
    "alertdialog": Role.OVERLAY,
    "complementary": Role.ASIDE,
    "comment": Role.COMMENTS,
    "tooltip": Role.HIDDEN,
    "main": Role.CONTENT,
}
# Whole words of a class or id; the first role that matches wins.
NAMES = {
    Role.COMMENTS: r"""comments?|comment(list|body|s?area|s?section)|disqus|respond|replies|kommentare?|commentaires?|
        comentarios?|talkback|livefyre|(user|reader|customer)-(reviews?|responses?|reactions?|posts?|views)""",
    Role.CORRECTION: r"corrections?|clarifications?|erratum",
    Role.REFERENCES: r"references|ref-?list|bibliography|works-cited|citation-list",
    Role.OVERLAY: r"cookies?|consent|gdpr|onetrust|modal|popup",
    Role.FURNITURE: r"""nav|navbar|navigation|navbox|menu|submenu|breadcrumbs?|pagination|pager|toc|toolbar|skip-link|
        (site|page|global|main)-footer|colophon|share|shares|sharing|sharedaddy|addthis|social-(links?|icons?|buttons?|bar)|
        ads?|advert\w*|adsense|dfp|sponsored|newsletters?|signup|sign-up|subscribe|login|
        tags|tagcloud|editsection|catlinks|printfooter|hatnote|ambox|noprint|jump-link""",
    Role.TEASERS: r"""related|relatedposts|recommended|recirc\w*|trending|popular|most-(read|viewed)|teasers?|promos?|
        more-(stories|from|on|news)|read-(next|also)|also-read|outbrain|taboola""",
    Role.CAPTION: r"captions?|cutline|(photo|image|img|media)-?(credits?|caption|source)",
    Role.ASIDE: r"""sidebar|side-bar|rail|aside|footer|byline|authors?|bio|meta|metadata|timestamp|date|infobox|
        gallery|slideshow|carousel|copyright|disclaimer|social|cta|pull-?quote|masthead|subscription|donate|donation""",
    Role.CONTENT: r"(article|story|post|entry)-?(body|content|text)|parser-output",
}
NAME_PATTERNS = {role: re.compile(rf"(?<![a-z])({words})(?![a-z])", re.VERBOSE) for role, words in NAMES.items()}
# These say what state an element is in, or what its story is about, and not what it is.
NOT_A_ROLE = re.compile(
    r"(^|-)(has|with|without|no|is|not|tag|category|topic|format|type)-|-(open|closed|enabled|free)$|[:\[]"
    r"|public-comment"  # a part of a meeting
)
CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
UNNAMED_TAGS = word_set("html body h1 main")


def role_of(element: Tag) -> Role | None:
    by_tag = TAG_ROLES.get(element.name)
    if not element.attrs or element.name in UNNAMED_TAGS or by_tag in (Role.FURNITURE, Role.OVERLAY):
        return by_tag
    if attribute(element, "itemprop") == "articleBody":
        return Role.CONTENT
    if attribute(element, "itemprop") == "comment" or attribute(element, "itemtype").endswith("Comment"):
        return Role.COMMENTS
    names = (
        attribute(element, "class")
        if _id_is_its_title(element)
        else f"{attribute(element, 'class')} {attribute(element, 'id')}"
    )
    return ARIA_ROLES.get(attribute(element, "role")) or _named_role(names) or by_tag


def _id_is_its_title(element: Tag) -> bool:
    """<section id="social-care"> above the heading "Social care" is a part of the text."""
    if not (name := attribute(element, "id")) or name.lower().endswith(("comments", "references", "responses")):
        return False
    first = next((child for child in element.children if isinstance(child, Tag)), element)
    heading = next((tag for tag in (element, first) if re.fullmatch(r"h[1-6]", tag.name)), None)
    return heading is not None and _letters(heading.get_text()) == _letters(name)


def _letters(text: str) -> str:
    return re.sub(r"[\W\d_]", "", text.lower())


@lru_cache(maxsize=4096)
def _named_role(names: str) -> Role | None:
    words = " ".join(name for name in CAMEL_HUMP.sub("-", names).lower().split() if not NOT_A_ROLE.search(name))
    return next((role for role, pattern in NAME_PATTERNS.items() if pattern.search(words)), None)
