"""Names that the whole library shares."""

from typing import Any, Literal, get_args

Format = Literal["chat", "responses", "messages", "gemini", "interactions"]
Effort = Literal["minimal", "low", "medium", "high", "xhigh", "max"]
Json = dict[str, Any]

FORMATS: tuple[Format, ...] = get_args(Format)
EFFORTS: tuple[Effort, ...] = get_args(Effort)  # least first
