"""The names and ids that each format takes. Some of them are illegal in another."""

from wireproof.formats.registry import Format

_NAMES = ("f", "get_weather", "Read", "mcp__files__read-all", "_private", "n" * 64)
_LONG_NAMES = ("long_" * 14 + "a", "long_" * 14 + "b")  # the same, once cut to 64 characters
_DOTTED_NAMES = ("files.read", "files_read", "files:read")  # the same, once their punctuation is replaced

TOOL_NAMES: dict[Format, tuple[str, ...]] = {
    "chat": (*_NAMES, "3d_render", "-x"),
    "responses": (*_NAMES, "3d_render", *_LONG_NAMES),
    "messages": (*_NAMES, "3d_render", *_LONG_NAMES),
    "gemini": (*_NAMES, *_DOTTED_NAMES, *_LONG_NAMES),
    "interactions": (*_NAMES, *_DOTTED_NAMES),
}

# A call's number goes in the braces.
_IDS = ("call_{}", "toolu_01A{}", "call_" + "x" * 50 + "{}")
_PUNCTUATED_IDS = ("functions.f:{}", "call_{}|fc/+=")
_LONG_ID = "call_" + "y" * 70 + "{}"

CALL_IDS: dict[Format, tuple[str, ...]] = {
    "chat": (*_IDS, *_PUNCTUATED_IDS),
    "responses": (*_IDS, *_PUNCTUATED_IDS),
    "messages": (*_IDS, _LONG_ID),
    "gemini": (*_IDS, *_PUNCTUATED_IDS, _LONG_ID),
    "interactions": (*_IDS, *_PUNCTUATED_IDS, _LONG_ID),
}
