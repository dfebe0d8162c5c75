"""Closed accordions and tabs: hidden for now, but a reader opens them with a click."""

import re
from itertools import islice

from bs4 import BeautifulSoup, Tag

from verification.formats.html.styles import attribute

TARGETS = ("aria-controls", "data-target", "data-bs-target", "data-tab", "data-tab-target", "data-panel")
TOGGLES = ("data-toggle", "data-bs-toggle")
OF_A_CONTROL = frozenset({*TARGETS, *TOGGLES, "onclick"})
PANEL_NAME = re.compile(
    r"(?<![a-z])(?:(?:accordion|collaps[a-z]+|faq|tabs?|toggle|expand[a-z]*|disclosure)[-_]{0,2}"
    r"(?:pane|panel|content|body|answer|collapse|text|section)|collapse|answer|(?:read|show)-?more-?(?:text|content))(?![a-z])",
    re.IGNORECASE,
)
OPENER_NAME = re.compile(r"accordion|collapsible|faq|question", re.IGNORECASE)
TAB_NAME = re.compile(r"(?<![a-z])tab(?:s|links?|list)?(?![a-z])", re.IGNORECASE)
QUOTED_NAME = re.compile(r"['\"]#?([\w-]{1,60})['\"]")
CLICK = re.compile(r"(?:on|@|x-on:|v-on:)click[\w.]*")
HEADING = re.compile(r"h[1-6]|dt|summary")


class Panels:
    def __init__(self, soup: BeautifulSoup) -> None:
        self._controls: dict[str, Tag] = {}
        for element in (node for node in soup.descendants if isinstance(node, Tag)):
            if OF_A_CONTROL.isdisjoint(element.attrs) and not attribute(element, "href").startswith("#"):
                continue
            if _opens_in_place(element):
                names = " ".join(attribute(element, key) for key in (*TARGETS, "href"))
                self._controls |= {name.lstrip("#"): element for name in names.split() if name != "#"}
            elif "onclick" in element.attrs:
                self._controls |= dict.fromkeys(QUOTED_NAME.findall(attribute(element, "onclick")), element)

    def can_be_opened(self, element: Tag) -> bool:
        if attribute(element, "id") in self._controls or attribute(element, "role") == "tabpanel":
            return True
        if element.name == "dd" or PANEL_NAME.search(attribute(element, "class")):
            return True
        above = next((node for node in element.previous_siblings if isinstance(node, Tag)), None)
        return above is not None and _opens_what_follows(above)

    def tab_of(self, element: Tag) -> Tag | None:
        """A tab stands apart from its panel, and may be all that says which year or place the panel is about."""
        control = self._controls.get(attribute(element, "id"))
        return control if control and _is_tab(control) else None


def is_panel_title(button: Tag) -> bool:
    if button.name != "button" or button.has_attr("aria-haspopup") or _is_tab(button):
        return False
    in_heading = button.parent is not None and HEADING.fullmatch(button.parent.name)
    return bool((in_heading and _opens_in_place(button)) or OPENER_NAME.search(attribute(button, "class")))


def _opens_what_follows(element: Tag) -> bool:
    if OPENER_NAME.search(attribute(element, "class")):
        return not element.find(class_=PANEL_NAME)  # or it is a whole item, with its own panel
    control = element.find("button") or element if HEADING.fullmatch(element.name) else element
    is_a_switch = _opens_in_place(control) and not _is_tab(control) and not control.has_attr("aria-controls")
    is_a_title = control.name == "button" or HEADING.fullmatch(control.name)
    return is_panel_title(control) or is_a_switch or bool(is_a_title and any(map(CLICK.fullmatch, control.attrs)))


def _is_tab(control: Tag) -> bool:
    if "tab" in (attribute(control, key) for key in ("role", *TOGGLES)):
        return True
    is_a_switch = control.name == "button" or attribute(control, "href").startswith("#")
    around = (control, *islice(control.parents, 2)) if is_a_switch else ()
    return any(TAB_NAME.search(attribute(element, "class")) for element in around)


def _opens_in_place(element: Tag) -> bool:
    attrs = element.attrs
    if "aria-haspopup" in attrs or any(attrs.get(key) in ("modal", "dropdown", "offcanvas") for key in TOGGLES):
        return False
    return any(key in attrs for key in ("aria-controls", "aria-expanded", "data-tab", *TOGGLES)) or _is_tab(element)
