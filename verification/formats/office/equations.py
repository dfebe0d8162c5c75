"""Word's equations, on one line. Read as bare text, 4½ would be 412."""

from verification.formats.office.docx_styles import setting
from verification.formats.office.package import Element, name_of
from verification.formats.raised import fraction, grouped, power


def equation_text(element: Element) -> str:
    def part(name: str) -> str:
        return "".join(map(equation_text, element.iterchildren(f"{{*}}{name}")))

    match name_of(element):
        case "t":
            return element.text or ""
        case "del":
            return ""
        case "f":
            return fraction(part("num"), part("den"))
        case "sSup" | "sSub" | "sSubSup":
            return part("e") + _lowered(part("sub")) + power(part("sup"))
        case "rad":
            return f"{power(part('deg'))}√{grouped(part('e'))}"
        case "nary":
            return f"{setting(element, 'naryPr/chr') or '∫'}{_lowered(part('sub'))}{power(part('sup'))} {part('e')}"
        case "d":
            inner = ", ".join(map(equation_text, element.iterchildren("{*}e")))
            return f"{setting(element, 'dPr/begChr') or '('}{inner}{setting(element, 'dPr/endChr') or ')'}"
        case "eqArr" | "m" | "mr" | "func" | "limLow" | "limUpp" | "sPre" | "oMathPara":
            return " ".join(map(equation_text, element))
        case _:
            return "".join(map(equation_text, element))


def _lowered(text: str) -> str:
    return text and f"_{grouped(text)}"
