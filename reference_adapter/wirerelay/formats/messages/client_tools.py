"""Tools that Anthropic defines and the client runs. Their calls are plain `tool_use` blocks, but only Claude
knows their arguments, so another provider is given a description and a schema.
"""

from msgspec import Raw

from wirerelay.model.names import Json, Path
from wirerelay.model.request import Tool
from wirerelay.wire import jsontext

_TEXT = {"type": "string"}
_EDITS = ["view", "create", "str_replace", "insert"]
_EDITING: Json = {
    **dict.fromkeys(("path", "file_text", "old_str", "new_str", "insert_text"), _TEXT),
    "insert_line": {"type": "integer"},
    "view_range": {"type": "array", "items": {"type": "integer"}},
}
_HOW_TO_EDIT = (
    "`view` shows `path`, or its lines in `view_range`. `create` writes `file_text`. `str_replace` replaces "
    "the only `old_str` with `new_str`. `insert` adds `insert_text` after line `insert_line`."
)
# By `type`, as versions differ in their arguments: the description, the properties, and those required.
_BASH: tuple[str, Json, list[str]] = (
    "Runs `command` in a shell that keeps its state. `restart` begins a new shell.",
    {"command": _TEXT, "restart": {"type": "boolean"}},
    [],
)
_KINDS = {
    "bash_20241022": _BASH,
    "bash_20250124": _BASH,
    "text_editor_20250728": (
        f"Reads and edits files. {_HOW_TO_EDIT}",
        {"command": _TEXT | {"enum": _EDITS}, **_EDITING},
        ["command", "path"],
    ),
    "memory_20250818": (
        f"Keeps notes between conversations, in files under /memories. {_HOW_TO_EDIT} "
        "`delete` removes `path`. `rename` moves `old_path` to `new_path`.",
        {"command": _TEXT | {"enum": [*_EDITS, "delete", "rename"]}, **_EDITING}
        | dict.fromkeys(("old_path", "new_path"), _TEXT),
        ["command"],
    ),
}


def as_function(kind: str, name: str | None, at: Path) -> Tool | None:
    if kind not in _KINDS or not name:
        return None
    description, properties, required = _KINDS[kind]
    schema = jsontext.encode({"type": "object", "properties": properties, "required": required})
    return Tool(at, name, description, Raw(schema), at)
