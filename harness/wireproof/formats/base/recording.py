"""What `wireproof record` needs to know of a format. Each format fills it in, in a `recording.py` of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wireproof.core.payload import Json

# What the formats' probes are made of.
QUESTION = "Name a colour."
STORY = "Tell a long story."
WEATHER = "What is the weather in Oslo?"
USER: Json = {"role": "user", "content": QUESTION}
CITY: Json = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
FUNCTIONS: list[Json] = [{"name": name, "parameters": CITY} for name in ("get_weather", "get_time")]


@dataclass(frozen=True, kw_only=True)
class Api:
    provider: str  # the hosted server that speaks it
    is_common: bool = False  # a server of any other name is taken to speak it
    endpoint: str  # may hold `{model}`
    stream_endpoint: str | None = None  # where a stream has one of its own
    key_header: str = "authorization"
    key_prefix: str = "Bearer "
    beta_header: str | None = None
    stream_fields: Json = field(default_factory=dict)  # without these a stream says less than a unary reply
    sdk_escapes: bool = False  # its SDK writes JSON with `\u` escapes in place of UTF-8
    limit_path: tuple[str, ...]  # of the output limit in a request

    # Fields of a reply that come and go with what the model chose to say.
    chosen_fields: frozenset[str] = frozenset()
    # Fields that come and go between two replies that say the same, as with the state of a cache.
    incidental_fields: frozenset[str] = frozenset()

    # Invalid requests, by the rule that each breaks: the fields that take the place of a plain request's.
    invalid: Mapping[str, Json]
    # Valid requests for what a model would not do unasked, so that a server which ignores them shows it.
    conduct: Mapping[str, Json]
