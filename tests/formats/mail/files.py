"""Emails, as Python's own package and as Outlook save them."""

import struct
from email.message import EmailMessage

SOURCE, REPORTER = "Piers Odd <press@trams.example>", "Neve Carr <neve@post.example>"
SECTOR, END, NONE = 512, 0xFFFFFFFE, 0xFFFFFFFF


def eml(body, *, sender=SOURCE, subject="Re: Depot", attached=None, **content):
    message = EmailMessage()
    message["From"], message["Subject"], message["Date"] = sender, subject, "Tue, 04 Mar 2025 23:12:09 -0500"
    message.set_content(body, **content)
    for name, data in (attached or {}).items():
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()


def msg(body, attached):
    """`attached` maps names to bytes, to an email's `(body, attached)`, or to None for another item of Outlook's."""
    return _compound_file(_message(32, body, attached))


def _message(header, body, attached):
    fields = {0x0037: "Re: Depot", 0x0C1A: "Piers Odd", 0x0C1F: "press@trams.example", 0x1000: body}
    storage = _properties(header, fields)
    for number, (name, data) in enumerate(attached.items()):
        held = {"__substg1.0_3701000D": _message(24, *data)} if isinstance(data, tuple) else {}
        storage[f"__attach_version1.0_#{number:08X}"] = (
            _properties(8, {0x3707: name, 0x3701: None if held else data}) | held
        )
    return storage


def _properties(header, values):
    index, streams = bytes(header), {}
    for key, value in ((key, value) for key, value in values.items() if value is not None):
        kind, data = (0x1F, value.encode("utf-16-le")) if isinstance(value, str) else (0x102, value)
        index += struct.pack("<HHIQ", kind, key, 6, len(data))
        streams[f"__substg1.0_{key:04X}{kind:04X}"] = data
    return {"__properties_version1.0": index, **streams}


def _compound_file(root):
    """Enough of the format for a few streams of under 4 kB, which all live in its "mini stream"."""
    entries, small, small_table = [], bytearray(), []

    def enter(name, content):
        entries.append(entry := {"name": name, "right": NONE, "child": NONE, "start": END, "size": 0, "kind": 1})
        number = len(entries) - 1
        if isinstance(content, bytes):
            entry |= {"kind": 2, "start": len(small_table), "size": len(content)}
            small_table.extend(_chain(len(small_table), len(padded := _padded(content, 64)) // 64))
            small.extend(padded)
        else:
            for inner in [enter(*item) for item in content.items()]:
                entries[inner]["right"], entry["child"] = entry["child"], inner
        return number

    enter("Root Entry", root)
    entries[0] |= {"kind": 5, "start": 1, "size": len(small)}
    directory = b"".join(
        struct.pack(
            "<64sHBBIII36xIQ",
            *(entry["name"].encode("utf-16-le"), 2 * len(entry["name"]) + 2, entry["kind"], 1, NONE),
            *(entry[key] for key in ("right", "child", "start", "size")),
        )
        for entry in entries
    )
    parts = [_padded(part, SECTOR) for part in (bytes(small), _words(small_table), directory)]
    table, starts = [0xFFFFFFFD], []
    for part in parts:
        starts.append(len(table))
        table += _chain(len(table), len(part) // SECTOR)
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack("<16x5H10x", 62, 3, 0xFFFE, 9, 6)
    header += _words([1, starts[2], 0, 4096, starts[1], len(parts[1]) // SECTOR, END, 0, 0])
    return header.ljust(SECTOR, b"\xff") + _words(table).ljust(SECTOR, b"\xff") + b"".join(parts)


def _chain(first, length):
    return [*range(first + 1, first + length), END]


def _words(numbers):
    return struct.pack(f"<{len(numbers)}I", *numbers)


def _padded(data, size):
    return data + bytes(-len(data) % size)
