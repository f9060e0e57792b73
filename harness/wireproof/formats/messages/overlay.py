"""Where Messages on the wire differs from the types of the anthropic SDK."""

from wireproof.formats.base.overlay import (
    INTEGER,
    NULL,
    NUMBER,
    STRING,
    Overlay,
    Schema,
    SdkTypes,
    add,
    either,
    enum,
    expected,
    optional,
    pin,
    record,
    ref,
    tolerant,
    variant,
    widen,
)

_UNTYPED_ERROR = record("type", "message", type=enum("request_too_large", "conflict_error"), message=STRING)


def _derive(types: SdkTypes) -> dict[str, Schema]:
    """The beta types, since only a header tells a beta request from another."""
    from anthropic.types import ErrorResponse
    from anthropic.types import beta as anthropic

    request = anthropic.message_create_params.MessageCreateParamsNonStreaming
    return {
        "request": types.request(request, headers=("betas", "user_profile_id", "workspace_id")),
        "response": types.schema(anthropic.BetaMessage),
        "stream": types.schema(anthropic.BetaRawMessageStreamEvent),
        "error": types.schema(ErrorResponse),
    }


OVERLAY = Overlay(
    sdk="anthropic",
    derive=_derive,
    request=[
        # The SDK types the newest API version only. A provider rule knows which versions take these.
        add("request.temperature request.top_p", NUMBER, "795db40cb91d, 4b2aafb0aad0"),
        add("request.top_k", INTEGER, "07d9804e8137"),
        add("request.output_format", either(ref("BetaJSONOutputFormatParam"), NULL), "e926c80e3d4b"),
        add("BetaCacheControlEphemeralParam.scope", STRING, "Claude Code sends it, with a beta header"),
        tolerant("Beta*CodeExecutionResultBlockParam", "as sent in e831ff39aef0"),
    ],
    reply=[
        pin("BetaMessage.role BetaMessage.stop_reason *.Delta.stop_reason", "anthropic/types/stop_reason.py"),
        optional("BetaServerToolUsage.*", "14c93679364e"),
        expected(
            "BetaCacheCreation.* BetaOutputTokensDetails.*", "14c93679364e: the breakdown keeps growing"
        ),
        expected("BetaThinkingBlock.signature", "anthropic/lib/streaming/_messages.py sets it from a delta"),
        variant("stream", record("type", type=enum("ping")), "c2757501655a"),
        variant("stream", ref("ErrorResponse"), "anthropic/_streaming.py"),
        widen("ErrorResponse.error", _UNTYPED_ERROR, "anthropic/_exceptions.py"),
    ],
)
