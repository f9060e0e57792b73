"""Which kind of host a request is for, and which kind of client a reply is for."""

from wirerelay.conversion import Conversion
from wirerelay.profiles.dialects import DIALECTS, Dialect

# A client that offers the old `functions` reads `function_call`. Stored request states hold this key.
LEGACY_CALLS = "legacy_calls"


def dialect_of(ctx: Conversion) -> Dialect:
    """The host's choice stands. A model that OpenAI does not serve makes its dialect no choice."""
    name = ctx.options.chat_dialect
    return DIALECTS["compatible" if name == "openai" and "compatible" in ctx.profile.quirks else name]


def takes_tools(ctx: Conversion) -> bool:
    return "no_chat_tools" not in ctx.profile.quirks or dialect_of(ctx).routes_tools


def reads_function_call(ctx: Conversion) -> bool:
    return bool(ctx.format_state and ctx.format_state.get(LEGACY_CALLS))


def signature_obstacle(ctx: Conversion) -> str | None:
    return "a `function_call` has no id to carry it" if reads_function_call(ctx) else None
