"""Facts: the things a payload says, in words that belong to no format."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from wireproof.core.paths import Path

Weight = Literal["content", "control", "advisory", "presentation"]
Role = Literal["system", "user", "assistant", "tool"]
# `cut`: the stream ended before it said why. `pending`: a background reply that has not ended.
Stop = Literal["completed", "tools", "truncated", "refused", "paused", "failed", "unknown", "cut", "pending"]


class Kind(NamedTuple):
    weight: Weight
    noun: str
    # A provider's own bookkeeping matters to its own clients, and means little in another format.
    cross_format_weight: Weight | None = None


KINDS: dict[str, Kind] = {
    # The conversation
    "instruction": Kind("content", "instruction"),
    "billing_line": Kind("content", "client's billing line", "presentation"),
    "text": Kind("content", "text"),
    "refusal": Kind("content", "refusal text"),
    "transcript": Kind("content", "transcript of audio"),
    "participant": Kind("advisory", "participant's name"),
    "media": Kind("content", "media part"),
    "media.name": Kind("presentation", "file name"),
    "media.detail": Kind("advisory", "image detail"),
    "reasoning.text": Kind("content", "reasoning"),
    "signature": Kind("content", "signature"),
    "citation": Kind("content", "citation"),
    "citation.document": Kind("content", "citation of a document"),
    "search.query": Kind("content", "web search"),
    "search.failure": Kind("content", "failure of a web search"),
    "search.result": Kind("content", "record of a web search", "advisory"),
    "hosted.step": Kind("content", "provider-specific step"),
    "logprobs": Kind("content", "log probabilities"),
    # Tools
    "tool.call": Kind("content", "tool call"),
    "tool.result": Kind("content", "tool result"),
    "tool.result.value": Kind("content", "tool result's content"),
    "tool.result.error": Kind("content", "tool result's error flag"),
    "tool.definition": Kind("control", "tool"),
    "tool.description": Kind("control", "tool description"),
    "tool.schema": Kind("control", "tool schema"),
    "tool.strict": Kind("control", "strict mode"),
    "tool.strict_default": Kind("advisory", "default of strict mode"),
    "tool.grammar": Kind("control", "custom tool's grammar"),
    "tool.namespace": Kind("advisory", "namespace description"),
    "tool.deferred": Kind("control", "deferred loading", "advisory"),
    "tool.choice": Kind("control", "tool choice"),
    "tool.allowed": Kind("control", "list of allowed tools"),
    "tool.validated": Kind("control", "validation of calls"),
    "tool.parallel": Kind("control", "one-call limit"),
    "hosted.search": Kind("control", "web search tool"),
    "hosted.search.allowed_domains": Kind("control", "allowed domains"),
    "hosted.search.blocked_domains": Kind("control", "blocked domains"),
    "hosted.search.offline": Kind("control", "ban on live pages"),
    "hosted.search.location": Kind("advisory", "user location"),
    "hosted.tool": Kind("control", "hosted tool"),
    "hosted.option": Kind("control", "hosted tool's option"),
    # Settings
    "setting.max_tokens": Kind("control", "output limit"),
    "setting.temperature": Kind("control", "temperature"),
    "setting.top_p": Kind("control", "top_p"),
    "setting.top_k": Kind("control", "top_k"),
    "setting.seed": Kind("control", "seed"),
    "setting.stop": Kind("control", "stop sequences"),
    "setting.presence_penalty": Kind("control", "presence penalty"),
    "setting.frequency_penalty": Kind("control", "frequency penalty"),
    "setting.candidates": Kind("control", "number of candidates"),
    "setting.logprobs": Kind("control", "request for log probabilities"),
    "setting.top_logprobs": Kind("control", "number of log probabilities"),
    "setting.verbosity": Kind("control", "verbosity"),
    "setting.modalities": Kind("control", "output modalities"),
    "setting.safety": Kind("control", "safety threshold"),
    "setting.stream": Kind("control", "stream flag"),
    "setting.include_usage": Kind("presentation", "request for usage"),
    "setting.option": Kind("control", "option"),
    "output.json": Kind("control", "JSON output"),
    "output.schema": Kind("control", "output schema"),
    "output.strict": Kind("control", "enforcement of the output schema"),
    "output.name": Kind("presentation", "schema name"),
    "output.description": Kind("advisory", "output format's description"),
    "reasoning.mode": Kind("control", "reasoning switch"),
    "reasoning.effort": Kind("control", "reasoning effort"),
    "reasoning.budget": Kind("control", "reasoning budget"),
    "reasoning.display": Kind("advisory", "display of reasoning"),
    "state.previous": Kind("content", "reference to stored context"),
    "state.store": Kind("advisory", "storage flag"),
    "cache.marker": Kind("advisory", "cache marker"),
    "cache.key": Kind("advisory", "cache key"),
    "service_tier": Kind("advisory", "service tier"),
    "metadata.user": Kind("advisory", "end user's id"),
    "metadata.labels": Kind("advisory", "metadata"),
    "hint": Kind("advisory", "hint"),
    # How a reply ended, and what it cost
    "stop.state": Kind("content", "stop state"),
    "stop.reason": Kind("content", "provider's stop reason", "presentation"),
    "stop.sequence": Kind("content", "matched stop sequence", "advisory"),
    "usage.input": Kind("content", "input tokens"),
    "usage.output": Kind("content", "output tokens"),
    "usage.total": Kind("content", "total tokens"),
    "usage.reasoning": Kind("content", "reasoning tokens"),
    "usage.cache_read": Kind("content", "cache-read tokens"),
    "usage.cache_write": Kind("content", "cache-write tokens"),
    "usage.cache_lifetime": Kind("content", "cache-write tokens of one lifetime", "advisory"),
    "usage.tool_input": Kind("content", "hosted tools' input tokens", "advisory"),
    "usage.detail": Kind("advisory", "usage detail"),
    "usage.unasked": Kind("advisory", "usage that the client did not ask for"),
    "error.status": Kind("content", "HTTP status"),
    "error.message": Kind("content", "error message"),
    "error.code": Kind("content", "error code", "presentation"),
    "error.retry_after": Kind("content", "retry delay"),
    "error.overflow": Kind("content", "sign of a context overflow"),
    # The rest
    "bookkeeping": Kind("content", "provider's annotation", "advisory"),
    "unknown": Kind("control", "unknown field"),  # advisory in a reply
    "identity": Kind("presentation", "id, time or model name"),
}

# The counts that every format's arithmetic is brought to.
USAGE_COUNTS = ("usage.input", "usage.output", "usage.reasoning", "usage.cache_read", "usage.cache_write")


class Fact(Struct, eq=False):
    """One thing that a payload says. Two facts are the same only if they are one object."""

    kind: str
    value: Any
    path: Path
    role: Role | None = None  # who says it, for a part of the conversation
    key: Hashable = None  # tells facts of one kind apart: an option's name, a signature's subject
    owner: "Fact | None" = None  # the tool, result or part that it belongs to
    candidate: int = 0
    # Implied by a default, or read from a dialect's field: carrying it is right, and missing it is no fault.
    optional: bool = False
    in_document: bool = False  # a part of a document that is given as a list of parts


class Media(NamedTuple):
    """Exactly one of `data`, `url` and `file_id` is set."""

    modality: Literal["image", "audio", "video", "document"]
    mime: str | None = None
    data: bytes | None = None
    url: str | None = None
    file_id: str | None = None  # means something only to the provider that issued it
    is_guessed: bool = False  # `mime` is not stated, and comes from the file's name
    rate: int | None = None  # of a sound, in samples per second, where it is stated beside the data


class ToolName(NamedTuple):
    name: str
    namespace: str | None = None

    def __str__(self) -> str:
        return f"{self.namespace}.{self.name}" if self.namespace else self.name


class Tool(NamedTuple):
    name: ToolName
    custom: bool = False  # takes free text, not JSON arguments


class Offered(NamedTuple):
    """One of the client's tools, as the provider was told of it."""

    tool: Tool
    arguments: Mapping[str, str] = {}  # the aliases of its arguments, by the client's names
    text_argument: str | None = None  # the one argument of a custom tool that became a function


class Call(NamedTuple):
    id: str | None
    name: ToolName
    arguments: Any  # parsed; text for a custom tool, and where the JSON is broken
    custom: bool = False


class Result(NamedTuple):
    call_id: str | None
    name: str | None = None


class Citation(NamedTuple):
    url: str
    title: str | None
    span: str  # the words of the answer that it supports, whatever unit the offsets were in


class DocumentCitation(NamedTuple):
    names: tuple[str, ...]  # the document's title, file name, id and address, as far as they are given
    span: str  # the words of the answer that it supports, or all before it where it only marks a point
    quote: str  # the document's own words
    written: Any  # as its format has it
    page: int | None = None  # on which the quotation begins


class TokenChoice(NamedTuple):
    token: Any
    logprob: Any
    alternatives: list[tuple[Any, Any]]  # the likeliest tokens, each with its log probability


class Schema(NamedTuple):
    body: Any
    openapi: bool = False  # Gemini's OpenAPI subset, not JSON Schema


def is_about(kind: str, about: Iterable[str]) -> bool:
    """`usage` covers `usage.input`, and so on."""
    return not _topics(kind).isdisjoint(about)


@lru_cache(maxsize=1024)
def _topics(kind: str) -> frozenset[str]:
    return frozenset(accumulate(kind.split("."), "{}.{}".format))
