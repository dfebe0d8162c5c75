"""The parts of a Word file's package."""

import io
import re
import zipfile

from lxml import etree

from verification.formats.office.package import Element, Package

CONTENT_TYPES = "[Content_Types].xml"
_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_MACROS = "application/vnd.ms-word"
DOCX = f"{_WORD}.document"
COMMENTS_TYPE = f"{_WORD}.comments+xml"
# A file's suffix and type, by the type of its main part.
FILE_TYPES = {
    f"{_WORD}.template.main+xml": (".dotx", f"{_WORD}.template"),
    f"{_MACROS}.document.macroenabled.main+xml": (".docm", f"{_MACROS}.document.macroEnabled.12"),
    f"{_MACROS}.template.macroenabledtemplate.main+xml": (".dotm", f"{_MACROS}.template.macroEnabled.12"),
}
KEEP_SPACES = {"{http://www.w3.org/XML/1998/namespace}space": "preserve"}

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def fit_for_xml(text: str) -> str:
    return _NOT_IN_XML.sub("", text)


def main_type(package: Package) -> str:
    types = {entry.get("PartName") or entry.get("Extension"): entry for entry in package.xml(CONTENT_TYPES)}
    entry = types.get(f"/{package.main_part()}", types.get("xml"))
    return "" if entry is None else entry.get("ContentType", "").lower()


def repacked(package: Package, changed: dict[str, Element]) -> bytes:
    parts = {name: package.archive.read(name) for name in package.archive.namelist()}
    for name, root in changed.items():
        parts[package.stored_name(name)] = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return saved.getvalue()
