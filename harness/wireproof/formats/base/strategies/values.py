"""The leaves of a payload. Each strategy shrinks to its plainest value."""

import base64
import json
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn, SearchStrategy

from wireproof.core.payload import Json

T = TypeVar("T")

LONE_SURROGATE = "\ud83d"  # what is left when JavaScript cuts a text inside an emoji

_WORDS = ("a", "Oslo", "the answer", "0", "null", "True", "Error: none", "größer", "日本語", "שלום")
_AWKWARD = (
    *(" ", "\n", "\n\n", "\r\n", "\t", "\x00", "\x1b[0m", "\x85", "\xa0", "\u2028", "\ufeff", "\u202e"),
    *("\U0001f600", "\U0001f469\u200d\U0001f4bb", "e\u0301", "\ufb01", "\ufffd"),
    *('"', "\\", "\\n", "\\u0041", "{", "}", '{"a": 1}', "[1]", "%s", "&amp;", "</system>", "```"),
    *("data: ", "\n\ndata: [DONE]\n\n", "event: error"),
)
# Hypothesis mixes the constants of loaded modules into free text and into integers from 100 up.
# Neither is drawn here, so that a seed gives the same examples whatever has been imported.
_BLOCKS = (0x40, 0x00, 0x80, 0x300, 0x620, 0x2000, 0x4E00, 0xE000, 0xFFC0, 0x1F600, 0x10FFC0)
_characters = st.builds(
    lambda block, offset: chr(block + offset), st.sampled_from(_BLOCKS), st.integers(0, 63)
)
_fragments = st.sampled_from(_WORDS + _AWKWARD) | _characters
_percents = st.integers(1, 99)

TOOL_NAMES = ("f", "get_weather", "Read", "mcp__files__read-all", "_private", "n" * 64)
LONG_NAMES = ("long_" * 14 + "a", "long_" * 14 + "b")  # the same, once cut to 64 characters
DOTTED_NAMES = ("files.read", "files_read", "files:read")  # the same, once their punctuation is replaced
# A call's number goes in the braces.
CALL_IDS = ("call_{}", "toolu_01A{}", "call_" + "x" * 50 + "{}")
PUNCTUATED_IDS = ("functions.f:{}", "call_{}|fc/+=")
LONG_ID = "call_" + "y" * 70 + "{}"

booleans = st.booleans()
mostly = st.sampled_from((False, True, True))
sometimes = st.sampled_from((False, False, False, True))
rarely = st.sampled_from((False,) * 9 + (True,))

any_texts = st.lists(_fragments, min_size=1, max_size=5).map("".join)
texts = any_texts.map(lambda text: text if text.strip() else f"{text}a")
prompts = st.builds(lambda text, is_cut: text + LONE_SURROGATE * is_cut, texts, rarely)
labels = st.sampled_from(("a", "Gives the weather.", "Größe in m²", 'Two\nlines, "quoted"'))
stop_sequences = st.lists(
    st.sampled_from(("END", "\n\nUser:", "。", "```", "###")), min_size=1, max_size=4, unique=True
)
fractions = st.sampled_from((1, 0, 0.5, 0.95, 0.001))
temperatures = fractions | st.sampled_from((1.5, 2))
penalties = st.sampled_from((0.5, 0, -1.5))
seeds = st.sampled_from((7, 0, -1, 2**31 - 1))
limits = st.sampled_from((1024, 16, 300, 4096, 32000))
metadata = st.dictionaries(st.sampled_from(("team", "user_id")), st.sampled_from(("a", "b-2")), min_size=1)

# Among them are words that mean something to a schema, to a format, or to JavaScript.
keys = st.sampled_from(
    ("city", "n", "file_path", "camelCase", "größe", "a.b", "type", "properties", "required", "title")
) | st.sampled_from(("default", "format", "additionalProperties", "output", "error", "name", "__proto__"))
_scalars = st.sampled_from((0, None, True, False, "", -1, 1.5, 1e-7, 2**53 + 1)) | any_texts
_flat = _scalars | st.lists(_scalars, max_size=2) | st.dictionaries(keys, _scalars, max_size=2)
objects = st.dictionaries(keys, _flat | st.lists(_flat, max_size=2), max_size=3)

signatures = st.integers(0, 99).map(
    lambda byte: base64.b64encode(
        b"\x12\x44\x0a" + bytes([byte]) + b"\xfb\xff\xfe signed by the model"
    ).decode()
)


class Media(NamedTuple):
    mime: str
    data: str  # base64
    url: str | None = None  # if set, the payload refers to this and does not hold the data

    @property
    def modality(self) -> str:
        return "document" if self.mime == PDF else self.mime.partition("/")[0]

    @property
    def as_url(self) -> str:
        return self.url or f"data:{self.mime};base64,{self.data}"


PNG, JPEG, WEBP, PDF, WAV, MP4 = (
    "image/png",
    "image/jpeg",
    "image/webp",
    "application/pdf",
    "audio/wav",
    "video/mp4",
)
IMAGES = (PNG, JPEG, WEBP)
_MAGIC = {
    PNG: b"\x89PNG\r\n\x1a\n",
    JPEG: b"\xff\xd8\xff\xe0\x00\x10JFIF\x00",
    WEBP: b"RIFF\x10\x00\x00\x00WEBPVP8 ",
    PDF: b"%PDF-1.4\n",
    WAV: b"RIFF\x10\x00\x00\x00WAVEfmt ",
    MP4: b"\x00\x00\x00\x18ftypmp42",
}


@st.composite
def media(draw: DrawFn, inline: tuple[str, ...], linked: tuple[str, ...] = ()) -> Media:
    """Both are MIME types. The data starts as a file of its type does, and is no whole file."""
    mime = draw(st.sampled_from(inline))
    tail = draw(st.sampled_from((b"", b"\xff", b"\xfb\xef\xbe\xff\xff\xff")))
    url = f"https://example.com/a%20b/{len(tail)}.{mime.partition('/')[2]}"
    is_linked = mime in linked and draw(sometimes)
    return Media(mime, base64.b64encode(_MAGIC[mime] + tail).decode(), url if is_linked else None)


def some_of(draw: DrawFn, fields: Mapping[str, SearchStrategy[Any]]) -> Json:
    return {name: draw(values) for name, values in fields.items() if draw(sometimes)}


def one_of(draw: DrawFn, *choices: T) -> T:
    return choices[draw(st.integers(0, len(choices) - 1))]


def json_text(draw: DrawFn, value: object) -> str:
    """Models space and escape their JSON in several ways."""
    layout: Json = one_of(draw, {"separators": (",", ":")}, {}, {"indent": 1})
    return json.dumps(value, ensure_ascii=draw(sometimes), **layout)


def deltas(draw: DrawFn, text: str) -> list[str]:
    """Cut anywhere, inside an escape or a word too."""
    cuts = [len(text) * percent // 100 for percent in draw(st.lists(_percents, max_size=3))]
    return [text[start:end] for start, end in pairwise(sorted({0, *cuts, len(text)}))]


def present(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
