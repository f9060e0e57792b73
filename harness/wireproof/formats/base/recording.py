"""What `wireproof record` needs to know of a format. Each format fills it in, in a `recording.py` of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from wireproof.core.payload import Json

# What the formats' probes are made of.
QUESTION = "Name a colour."
STORY = "Tell a long story."
WEATHER = "What is the weather in Oslo?"
USER: Json = {"role": "user", "content": QUESTION}
CITY: Json = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
FUNCTIONS: list[Json] = [{"name": name, "parameters": CITY} for name in ("get_weather", "get_time")]


class Feature(NamedTuple):
    """A request for one thing that only some hosts take."""

    request: Json  # the fields that take the place of a plain request's
    field: str  # where the thing is, as a dialect file names a place
    where: Json | None = None  # a JSON Schema of its value, if other values are another matter
    kind: str | None = None  # of the fact that a host loses by ignoring it, where a reply shows that
    needs: str | None = None  # the feature without which a refusal says nothing of this one
    stream: bool = False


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
    older_limit_path: tuple[str, ...] = ()  # which more hosts take

    # Fields of a reply that come and go with what the model chose to say.
    chosen_fields: frozenset[str] = frozenset()
    # Fields that come and go between two replies that say the same, as with the state of a cache.
    incidental_fields: frozenset[str] = frozenset()

    # Invalid requests, by the rule that each breaks: the fields that take the place of a plain request's.
    invalid: Mapping[str, Json]
    # Valid requests for what a model would not do unasked, so that a server which ignores them shows it.
    conduct: Mapping[str, Json]
    # What `record --probe` tries, by the name that a rule against it gets.
    features: Mapping[str, Feature] = field(default_factory=dict)
    # For a variation, whether a stream's events show it. None where they cannot tell.
    habits: Mapping[str, Callable[[list[Json]], bool | None]] = field(default_factory=dict)
