"""Everything that a host can choose. Options go with a call, and none is global."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_type_hints

from msgspec import Meta, Struct, ValidationError, convert
from msgspec.structs import asdict, force_setattr, replace

from wirerelay.errors import ConversionError
from wirerelay.model.names import Json
from wirerelay.profiles.dialects import DialectName
from wirerelay.profiles.model import Model

LossPolicy = Literal["allow", "keep_input", "safe", "strict"]
LOSS_POLICIES = get_args(LossPolicy)

_HOOKS = ("resolve_media", "encode_web_search")


class Suffixes(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Which model names carry a reasoning intent, such as `claude-sonnet-4-5-thinking-4096`."""

    claude: bool = False
    gemini: bool = False
    budget_share: float = 0.8  # of `max_tokens`, for a bare `-thinking`
    keep_thinking: tuple[str, ...] = ()  # globs of names that go upstream with their thinking suffix
    keep_effort: tuple[str, ...] = ()  # globs of names in which a tail such as `-high` is part of the name

    def __post_init__(self) -> None:
        _check_fields(self)
        if not 0 < self.budget_share < 1:
            raise ConversionError("budget_share lies between 0 and 1")


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    loss_policy: LossPolicy = "keep_input"
    models: Mapping[str, Model] = {}  # by glob of the name; looked at before the catalogue
    suffixes: Suffixes | None = None
    # Given a URL that the target will not fetch, returns its media type and bytes.
    resolve_media: Callable[[str], tuple[str, bytes]] | None = None
    # Given the search settings, returns fields for the upstream request (`tools` are appended), or None.
    encode_web_search: Callable[[Json], Json | None] | None = None
    # A Chat client that echoes only standard fields returns nothing but the id of a call.
    signatures_in_call_ids: bool = True

    claude_max_tokens: int | Callable[[str], int | None] | None = None
    claude_web_search: str = "web_search_20250305"
    anthropic_version: str = "2023-06-01"
    anthropic_beta: str = ""  # the header of that name, if the host sends one

    gemini_safety: Mapping[str, str] = {}  # thresholds by category; the client's own win
    gemini_image_models: tuple[str, ...] = ()  # globs of names that are to answer with images too
    gemini_placeholder_signature: bool = True  # on foreign calls, for models that demand a signature

    # How a provider of OpenAI's formats departs from OpenAI. Replies are read in every dialect.
    chat_dialect: DialectName = "openai"
    chat_reasoning_content: bool = False  # earlier reasoning goes back as `reasoning_content`

    reply_id: str | None = None
    reply_model: str | None = None
    include_usage: bool | None = None  # in a Chat client's stream; by default, as its request asked
    sequence_numbers: bool = True  # in a Responses client's stream

    def __post_init__(self) -> None:
        if self.loss_policy not in LOSS_POLICIES:
            raise ConversionError(
                f"unknown loss_policy {self.loss_policy!r}: use allow, keep_input, safe or strict"
            )
        _check_fields(self)

    @classmethod
    def from_fields(cls, fields: Mapping[str, object]) -> "Options":
        """From plain data, as a configuration file has it. Raises `ConversionError` for a mistake."""
        for name in fields:
            if name not in cls.__struct_fields__:
                raise ConversionError(f"unknown option `{name}`")
        return cls(**{name: _typed(cls, name, value) for name, value in fields.items()})


@cache
def _plain_types(kind: type) -> dict[str, Any]:
    """What each field takes, other than a function."""
    limit = Annotated[int, Meta(gt=0)] | None
    return get_type_hints(kind) | dict.fromkeys(_HOOKS, None) | {"claude_max_tokens": limit}


def _typed(kind: type, name: str, value: object) -> Any:
    if callable(value) and name in (*_HOOKS, "claude_max_tokens"):
        return value
    if name in _HOOKS and value is not None:
        raise ConversionError(f"option `{name}` is a function")
    try:
        if isinstance(value, str):
            value.encode()  # refuses a lone surrogate
        return convert(value, _plain_types(kind)[name])
    except (ValidationError, UnicodeEncodeError) as error:
        raise ConversionError(f"option `{name}`: {error}") from None


def _check_fields(options: Struct) -> None:
    """A mistake shows where the options are made, and not in some later conversion."""
    for (name, value), default in zip(asdict(options).items(), options.__struct_defaults__, strict=True):
        if value is not default and (value or name not in ("models", "gemini_safety")):
            force_setattr(options, name, _typed(type(options), name, value))


DEFAULTS = Options()


def checked(options: Options | None) -> Options:
    if options is None:
        return DEFAULTS
    if not isinstance(options, Options):
        raise ConversionError(f"`options` is a wirerelay.Options, not {type(options).__name__}")
    return options


def claude_limit(options: Options, model: str | None) -> int | None:
    """What `claude_max_tokens` gives for a model."""
    if not callable(options.claude_max_tokens):
        return options.claude_max_tokens
    limit = options.claude_max_tokens(model or "")
    if limit is not None and (type(limit) is not int or limit < 1):
        raise ConversionError(f"option `claude_max_tokens` gave {limit!r}, not a positive integer or None")
    return limit


def has_additions(options: Options) -> bool:
    """Whether the host adds settings of its own to a request."""
    return bool(options.gemini_safety or options.gemini_image_models)


def without_additions(options: Options) -> Options:

    return replace(options, gemini_safety={}, gemini_image_models=())
