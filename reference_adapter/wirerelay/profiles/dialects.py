"""How each kind of host that speaks Chat Completions takes a request. Replies are read in every dialect."""

from typing import Literal

from msgspec import Struct

DialectName = Literal["openai", "openrouter", "compatible"]


class Dialect(Struct, frozen=True, kw_only=True):
    """The defaults are what every compatible host takes."""

    limit_field: str = "max_tokens"
    max_tools: int | None = None
    max_stops: int | None = None
    has_developer_role: bool = False
    has_refusals: bool = False
    has_allowed_tools: bool = False
    has_account_settings: bool = False  # `store`, `metadata`, `prompt_cache_key` and `service_tier`
    has_cache_markers: bool = False
    has_reasoning_object: bool = False  # `reasoning`, as the settings and in an assistant's message
    has_top_k: bool = False
    takes_video: bool = True
    fetches_documents: bool = False
    searches: bool = False  # the host does, for any model
    routes_tools: bool = True  # even to a model that calls functions only on another API


DIALECTS: dict[DialectName, Dialect] = {
    "openai": Dialect(
        limit_field="max_completion_tokens",
        max_tools=128,
        max_stops=4,
        has_developer_role=True,
        has_refusals=True,
        has_allowed_tools=True,
        has_account_settings=True,
        takes_video=False,
        routes_tools=False,
    ),
    "openrouter": Dialect(
        has_cache_markers=True,
        has_reasoning_object=True,
        has_top_k=True,
        fetches_documents=True,
        searches=True,
    ),
    "compatible": Dialect(),
}
