"""Where Responses on the wire differs from the types of the openai SDK."""

from wireproof.formats.base.overlay import (
    BOOLEAN,
    INTEGER,
    NULL,
    NUMBER,
    OBJECT,
    STRING,
    Overlay,
    Schema,
    SdkTypes,
    add,
    array,
    either,
    enum,
    expected,
    marked_variant,
    optional,
    pin,
    record,
    ref,
    require,
    tolerant,
    variant,
    widen,
    widen_items,
)

_NESTED_ERROR = record("error", type=enum("error"), sequence_number=INTEGER, error=ref("ErrorObject"))
_SCREENSHOT = "ResponseComputerToolCallOutputScreenshotParam"
_COMPUTER_USE = "as computer-use clients widely send it"
_CODEX = "as Codex 0.177 sends it to OpenAI"
_CODEX_ITEMS = (
    *(
        "EasyInputMessageParam",
        "response_input_param.*",
        "ResponseOutputMessageParam",
        "ResponseReasoningItemParam",
    ),
    *("Response*ToolCall*Param", "ResponseFunctionWebSearchParam", "Response*ItemParamParam"),
)
_KEEPALIVE = record("type", type=enum("keepalive"), sequence_number=INTEGER)
_AGENT_CONTENT = either(
    ref("ResponseInputTextContentParam"),
    ref("ResponseInputImageContentParam"),
    record("type", "encrypted_content", type=enum("encrypted_content"), encrypted_content=STRING),
)
_AGENT_MESSAGE = record(
    *("type", "author", "recipient", "content"),
    type=enum("agent_message"),
    id=STRING,
    author=STRING,
    recipient=STRING,
    agent=OBJECT,
    internal_chat_message_metadata_passthrough=OBJECT,
    content=array(_AGENT_CONTENT),
)


def _derive(types: SdkTypes) -> dict[str, Schema]:
    from openai.types import ErrorObject, responses

    return {
        "request": types.request(responses.response_create_params.ResponseCreateParamsNonStreaming),
        "response": types.schema(responses.Response),
        "stream": types.schema(responses.ResponseStreamEvent),
        "error": record("error", error=types.schema(ErrorObject)),
    }


OVERLAY = Overlay(
    sdk="openai",
    derive=_derive,
    null_is_absent=True,
    request=[
        optional("FunctionToolParam.strict FunctionToolParam.parameters", "09744fb4ccb7; the SDK takes null"),
        optional("ResponseInputImageParam.detail", "openai/types/responses/response_input_image_param.py"),
        # An item that the client wrote itself has none of what the provider adds to its own.
        optional(
            "ResponseOutputMessageParam.id ResponseOutputMessageParam.status ResponseOutputMessageParam.type",
            "71ae04e0eaa6, 8f2d84d79693",
        ),
        optional("ResponseOutputTextParam.annotations", "2f8900405c09"),
        optional("ResponseReasoningItemParam.id", "d733eed47f34"),
        optional("*.ImageGenerationCall.result *.ImageGenerationCall.status", "2b1c6d83407f"),
        optional(
            "ResponseCodeInterpreterToolCallParam.code ResponseCodeInterpreterToolCallParam.outputs "
            "*DoubleClick.keys *_param.ResultImage.caption *_param.ResultImage.thumbnail_url",
            "as 2b1c6d83407f: what the SDK types as required but nullable may be left out",
        ),
        widen(f"{_SCREENSHOT}.type", enum("input_image"), _COMPUTER_USE),
        add(f"{_SCREENSHOT}.detail", STRING, _COMPUTER_USE),
        add("response_input_param.LocalShellCallOutput.call_id", STRING, "required by openai/openai-openapi"),
        widen_items("request.input", _AGENT_MESSAGE, "openai/types/beta/beta_response_input_param.py"),
        add(
            "web_search_tool_param.Filters.blocked_domains",
            array(STRING),
            "developers.openai.com/api/docs/guides/tools-web-search",
        ),
        add("request.client_metadata", OBJECT, _CODEX),
        add(
            " ".join(f"{item}.internal_chat_message_metadata_passthrough" for item in _CODEX_ITEMS),
            OBJECT,
            _CODEX,
        ),
        add("ResponseFunctionToolCallParam.encrypted_function_args", array(STRING), _CODEX),
        # An item is taken back as the provider sent it.
        add("ResponseCustomToolCall*Param.status EasyInputMessageParam.status", STRING, "00fa420da687"),
        add(
            "EasyInputMessageParam.id response_input_param.Message.id", STRING, "as ResponseInputMessageItem"
        ),
        tolerant("*.ImageGenerationCall response_function_web_search_param.*", "as sent in 0aacff265011"),
        tolerant("response_file_search_tool_call_param.Result", "as sent in 5738feed6154"),
        optional("ResponseFunctionWebSearchParam.action", "as sent in ab61b2524e63"),
        optional("*.ActionSearchSource.url", "as sent in 0aacff265011"),
        widen("*.ActionSearchSource.type", enum("api"), "as sent in 0aacff265011"),
        add("tool_param.ImageGeneration.n", INTEGER, "as echoed in ecbcaa914145"),
        add("WebSearchToolParam.return_token_budget", STRING, "as echoed in ab61b2524e63"),
    ],
    reply=[
        pin("Response.status ResponseOutputMessage.role", "openai/types/responses/response_status.py"),
        expected("*Event.sequence_number", "18f99632c673"),
        expected("ResponseText*Event.logprobs", "f3a2fda5a406"),
        expected("Response.tools Response.tool_choice Response.parallel_tool_calls", "acc0808d9d72"),
        expected("ResponseOutputText.annotations", "openai/lib/_parsing/_responses.py does not read it"),
        expected("ResponseUsage.*_details response_usage.*.*", "c79bb3d35820: the breakdown keeps growing"),
        optional("*.InputTokensDetails.cache_write_tokens", "c79bb3d35820"),
        # A hosted tool's item is announced before it is filled.
        optional("ResponseFunctionWebSearch.action", "ab61b2524e63"),
        expected(
            "ResponseCodeInterpreterToolCall.* ResponseFileSearchToolCall.* ResponseComputerToolCall.* "
            "response_output_item.*.* response_function_web_search.*.*",
            "ab61b2524e63 for web search; assumed of the others",
        ),
        widen("*.ActionSearchSource.type", enum("api"), "0aacff265011"),
        optional("*.ActionSearchSource.url", "0aacff265011"),
        require("*AnnotationAddedEvent.annotation", "required by openai/openai-openapi"),
        expected("*AnnotationAddedEvent.annotation", "the SDK types it as optional"),
        add("*DeltaEvent.obfuscation", STRING, "2268f1cd55e1"),
        add("ResponseFunctionToolCall.encrypted_function_args", array(STRING), "as Codex 0.177 reads it"),
        add("Response.store", BOOLEAN, "09744fb4ccb7"),
        add("Response.billing", OBJECT, "09744fb4ccb7"),
        add("Response.frequency_penalty Response.presence_penalty", NUMBER, "09744fb4ccb7"),
        add("ResponseCustomToolCall.status", STRING, "f20bff4e75cc"),
        widen("ResponseError.code", STRING, "ce829b3498c3"),
        marked_variant("stream", "error", _NESTED_ERROR, "ce829b3498c3, openai/_streaming.py"),
        variant("stream", _KEEPALIVE, "50390f2a9fc8"),
        widen("ErrorObject.type", NULL, "openai/_exceptions.py"),
    ],
)
