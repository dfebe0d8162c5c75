"""What every page must get right."""

from axe_playwright_python.sync_playwright import Axe

LAPTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}
# Between them they show every colour and every layout.
SCREENS = ((LAPTOP, "light"), (PHONE, "dark"))


def serious_faults(page):
    violations = Axe().run(page).response["violations"]
    return [
        (violation["id"], [node["html"][:160] for node in violation["nodes"]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]


def scrolls_sideways(page):
    return page.evaluate("() => document.documentElement.scrollWidth > document.documentElement.clientWidth")


def faults_of(page):
    faults = []
    for viewport, scheme in SCREENS:
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=scheme)
        faults += serious_faults(page) + ["scrolls sideways"] * scrolls_sideways(page)
    return faults


def fill_in(page, *values):
    """Types from the field that has the focus onwards, with Tab between the values and Enter at the end."""
    page.keyboard.type(values[0])
    for value in values[1:]:
        page.keyboard.press("Tab")
        page.keyboard.type(value)
    page.keyboard.press("Enter")
