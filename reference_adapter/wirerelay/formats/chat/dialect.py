"""Which kind of host a request is for, and which kind of client a reply is for."""

from wirerelay.conversion import Conversion
from wirerelay.model.request import Turn

# A client that offers the old `functions` reads `function_call`. Stored request states hold this key.
LEGACY_CALLS = "legacy_calls"


def takes_tools(ctx: Conversion) -> bool:
    return "no_chat_tools" not in ctx.profile.quirks or ctx.dialect.routes_tools


def takes_instruction(turns: list[Turn], index: int, ctx: Conversion) -> bool:
    return "instructions" in ctx.profile.capabilities and ctx.dialect.late_instructions


def reads_function_call(ctx: Conversion) -> bool:
    return bool(ctx.format_state and ctx.format_state.get(LEGACY_CALLS))


def signature_obstacle(ctx: Conversion) -> str | None:
    return "a `function_call` has no id to carry it" if reads_function_call(ctx) else None
