"""What a format can say. Each format's `says.py` holds one of these.

Only what a witness shows is listed: a case variant that lints clean and reads back. What is not listed is
impossible or unknown, and to leave it out with a diagnostic is never `avoidable`.
"""

from dataclasses import dataclass

from wireproof.core.facts import Stop

_EVERY_REQUEST = frozenset(
    [
        "instruction",
        "text",
        "media",
        "tool.call",
        "tool.result",
        "tool.result.value",
        "tool.definition",
        "tool.description",
        "tool.schema",
        "tool.choice",
        "hosted.search",
        "setting.max_tokens",
        "output.json",
        "output.schema",
        "reasoning.effort",
    ]
)
_EVERY_REPLY = frozenset(
    [
        "text",
        "tool.call",
        "stop.state",
        "usage.input",
        "usage.output",
        "usage.reasoning",
        "usage.cache_read",
        "error.status",
        "error.message",
        "error.retry_after",
    ]
)
_EVERY_STOP: frozenset[Stop] = frozenset({"completed", "tools", "truncated"})


@dataclass(frozen=True)
class Vocabulary:
    """Kinds of fact are listed beyond those that every format has."""

    issuer: str  # formats of one issuer share file ids and signatures
    request: str
    reply: str
    stops: tuple[Stop, ...]
    inline_media: str  # media types of a user's inline data
    linked_media: tuple[str, ...]  # modalities that may be given by URL
    schema_keywords: str | None = None  # None: any JSON Schema, outside strict mode

    def has(self, kind: str, *, in_request: bool) -> bool:
        if in_request:
            return kind in _EVERY_REQUEST or kind in self.request.split()
        return kind in _EVERY_REPLY or kind in self.reply.split()

    def has_stop(self, state: Stop) -> bool:
        return state in _EVERY_STOP or state in self.stops
