"""Names, messages and payloads come from strangers. These keep them text wherever they are written."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b

# What XML forbids, what a terminal acts on, and what reorders the text around it.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MARKDOWN = re.compile(r"[\\`*\[\]<>|&#!~$@]|:(?! )|(?<![^\W_])_|_(?![^\W_])|(?<=www)\.")
_PLAIN_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LONGEST_NAME = 60


def visible(text: str) -> str:
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest]}…"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """A file name or anchor that depends on `name` alone, and is no other name's on any file system."""
    if len(name) <= _LONGEST_NAME and _PLAIN_NAME.fullmatch(name) and not _WINDOWS_DEVICE.fullmatch(name):
        return name
    words = "-".join(re.findall("[a-z0-9]+", name.lower()))[:_LONGEST_NAME]
    return f"{words or 'x'}_{blake2b(name.encode(errors='surrogatepass'), digest_size=5).hexdigest()}"


def markdown_text(text: str) -> str:
    """For a table cell or the middle of a line."""
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(visible(text).split()))


def markdown_table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The cells are Markdown already."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def markdown_block(text: str, language: str = "") -> str:
    longest = max(map(len, re.findall("`+", text)), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}{language}\n{visible(text)}\n{fence}"
