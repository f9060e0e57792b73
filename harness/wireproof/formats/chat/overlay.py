"""Where Chat Completions on the wire differs from the types of the openai SDK."""

from wireproof.formats.base.overlay import (
    NULL,
    OBJECT,
    Overlay,
    Schema,
    SdkTypes,
    array,
    enum,
    excuse,
    marked_variant,
    pin,
    record,
    ref,
    tolerant,
    widen,
)

_FILTER_RESULTS = record(
    "choices",
    "prompt_filter_results",
    choices=array(ref("chat_completion_chunk.Choice")),
    prompt_filter_results=array(OBJECT),
)


def _derive(types: SdkTypes) -> dict[str, Schema]:
    from openai.types import ErrorObject, chat

    return {
        "request": types.request(chat.completion_create_params.CompletionCreateParamsNonStreaming),
        "response": types.schema(chat.ChatCompletion),
        "stream": types.schema(chat.ChatCompletionChunk),
        "error": record("error", error=types.schema(ErrorObject)),
    }


OVERLAY = Overlay(
    sdk="openai",
    derive=_derive,
    null_is_absent=True,
    request=[
        # Not inside a `file` part, where an unknown field is refused (4853b24c1fa2).
        tolerant("ChatCompletion*MessageParam", "fb7f2f80e359, 940d85640313"),
        tolerant(
            "ChatCompletionContentPart*Param chat_completion_content_part_param.File *.ImageURL",
            "ad4ab53e6d69 for a text part; assumed of the others",
        ),
        tolerant(
            "ChatCompletion*ToolCallParam *_tool_call_param.* "
            "ChatCompletion*ToolParam FunctionDefinitionParam",
            "assumed from fb7f2f80e359: no recorded rejection names an unknown field of a call or a tool",
        ),
        tolerant("chat_completion_assistant_message_param.Audio", "assumed: echoed as sent in 71c5e11e5670"),
    ],
    reply=[
        pin("*.Choice.finish_reason", "openai/lib/_parsing/_completions.py"),
        pin("ChatCompletionMessage.role *.ChoiceDelta.role", "openai/lib/streaming/chat/_completions.py"),
        excuse("ChatCompletionChunk.choices", "obfuscation", "5a085a2f0323: chunks that are only padding"),
        marked_variant(
            "stream", "error", record("error", error=ref("ErrorObject")), "a2ddfddb96e9, openai/_streaming.py"
        ),
        marked_variant(
            "stream",
            "prompt_filter_results",
            _FILTER_RESULTS,
            "Azure's first chunk has no `object`, and openai/lib/streaming/chat/_completions.py skips it",
        ),
        widen(
            "*.ChoiceDeltaToolCall.type",
            enum("custom"),
            "ChatCompletionMessageCustomToolCall, which a stream has no other way to give",
        ),
        widen("ErrorObject.type", NULL, "openai/_exceptions.py"),
    ],
)
