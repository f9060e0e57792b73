"""Other ways to write a Chat reply or error."""

from wireproof.core.payload import Json, json_or_text
from wireproof.formats.base import variations as v
from wireproof.formats.base.folding import as_object, without
from wireproof.formats.base.variations import SDK, TRAFFIC, add, change, drop, drop_empty, each, put
from wireproof.formats.chat.variations.table import CALLS, SCHEMA, error, reply


@reply(TRAFFIC, touches="envelope")
def openai_envelope(body: Json) -> None:
    """The tier, fingerprint and token details that OpenAI adds."""
    add([body], service_tier="default", system_fingerprint="fp_5c1e07a9d3")
    add(each(body, "choices.message"), "refusal", annotations=[])
    for usage in each(body, "usage"):
        add([usage], prompt_tokens_details={}, completion_tokens_details={})
        add(each(usage, "prompt_tokens_details"), cached_tokens=0, audio_tokens=0, image_tokens=0)
        add(each(usage, "prompt_tokens_details"), text_tokens=usage.get("prompt_tokens"))
        written = each(usage, "completion_tokens_details")
        add(
            written,
            reasoning_tokens=0,
            audio_tokens=0,
            accepted_prediction_tokens=0,
            rejected_prediction_tokens=0,
        )
        add(written, text_tokens=usage.get("completion_tokens"))


@reply(f"{TRAFFIC} of OpenRouter", touches="envelope", extended=True)
def openrouter_envelope(body: Json) -> None:
    """The provider, its own finish reason, costs, and an `index` on each call."""
    add([body], provider="Example")
    for choice in each(body, "choices"):
        add([choice], native_finish_reason=choice.get("finish_reason"))
        for index, call in enumerate(each(choice, "message.tool_calls")):
            add([call], index=index)
    costs = {f"upstream_inference_{name}": 2.5e-05 for name in ("cost", "prompt_cost", "completions_cost")}
    add(each(body, "usage"), cost=2.5e-05, is_byok=False, cost_details=costs)
    add(each(body, "usage"), prompt_tokens_details={}, completion_tokens_details={})
    add(each(body, "usage.prompt_tokens_details"), audio_tokens=0, video_tokens=0)
    add(each(body, "usage.completion_tokens_details"), image_tokens=0)


@reply(f"{TRAFFIC} of Groq and DeepSeek", touches="envelope", extended=True)
def host_envelope(body: Json) -> None:
    """Timings, a second count of the cache, and the host's own object."""
    add([body], "usage_breakdown", service_tier="on_demand", x_groq={"id": "req_01k4", "seed": 7})
    for usage in each(body, "usage"):
        hits = as_object(usage.get("prompt_tokens_details")).get("cached_tokens") or 0
        add(
            [usage],
            service_tier="standard",
            queue_time=0.02,
            prompt_time=0.01,
            completion_time=0.04,
            total_time=0.05,
        )
        add(
            [usage],
            prompt_cache_hit_tokens=hits,
            prompt_cache_miss_tokens=usage.get("prompt_tokens", 0) - hits,
        )


@reply(f"{TRAFFIC} of Groq", touches="envelope", extended=True)
def usage_by_model(body: Json) -> None:
    """The usage is given again for each model, and in the host's own object."""
    for usage in each(body, "usage"):
        timed = usage | {"queue_time": 0.02, "prompt_time": 0.01, "completion_time": 0.04, "total_time": 0.05}
        breakdown = {"models": [{"model": body.get("model"), "usage": timed}]}
        add([body], usage_breakdown=breakdown, x_groq={"usage": timed, "usage_breakdown": breakdown})


@reply(SDK, touches="envelope blanks")
def null_fields(body: Json) -> None:
    """Every optional field is null."""
    add([body], "system_fingerprint", "service_tier")
    add(each(body, "choices.message"), "tool_calls", "function_call", "audio", "annotations", "refusal")
    add(each(body, "choices.message"), "reasoning")
    add(each(body, "usage"), "prompt_tokens_details", "completion_tokens_details")
    add(each(body, "usage.prompt_tokens_details"), "cached_tokens", "audio_tokens")
    add(each(body, "usage.completion_tokens_details"), "reasoning_tokens", "audio_tokens")


@reply(SDK, touches="blanks")
def empty_fields(body: Json) -> None:
    """What a message lacks is empty: its calls, content, refusal and reasoning."""
    for message in each(body, "choices.message"):
        drop_empty([message], "content", "refusal")
        add([message], content="", refusal="", reasoning_content="", tool_calls=[])


@reply(SDK, touches="blanks")
def absent_fields(body: Json) -> None:
    """What a message lacks is left out."""
    drop_empty(each(body, "choices.message"), "content", "refusal", "annotations")
    drop_empty(each(body, "choices"), "logprobs")


@reply("https://github.com/envoyproxy/ai-gateway/pull/962", touches="time", departs=SCHEMA)
def fractional_time(body: Json) -> None:
    """The time has a fraction of a second, as at SambaNova."""
    change([body], "created", lambda time: time + 0.492141, int)


@reply(f"{SDK}: a choice has its index")
def choices_reversed(body: Json) -> None:
    """The last choice comes first."""
    v.reverse_runs([body], "choices", bool)


@reply("RFC 8259", touches="arguments")
def spaced_arguments(body: Json) -> None:
    """Arguments have white space around and inside them, and escapes."""
    v.respell_json(each(body, f"{CALLS}.function"), "arguments", v.spaced)


@reply("https://github.com/agentgateway/agentgateway/pull/3002", touches="arguments", extended=True)
def no_arguments_as_empty(body: Json) -> None:
    """A call without arguments has an empty string."""
    change(each(body, f"{CALLS}.function"), "arguments", lambda text: "" if text == "{}" else text)


@reply("recording 95ebb95ce68e, of Groq", touches="arguments cuts", extended=True)
def no_arguments_as_null(body: Json) -> None:
    """A call without arguments has the text `null`."""
    change(each(body, f"{CALLS}.function"), "arguments", lambda text: "null" if text == "{}" else text)


@reply("https://github.com/ggml-org/llama.cpp/issues/20198", touches="arguments cuts", departs=SCHEMA)
def arguments_as_object(body: Json) -> None:
    """Arguments are an object, and not its text."""
    for function in each(body, f"{CALLS}.function"):
        if type(value := json_or_text(str(function.get("arguments")))) is dict:
            function["arguments"] = value


@reply(f"{TRAFFIC} of Mistral", touches="type", departs=f"{SCHEMA} chat.stream.call-untyped")
def calls_without_type(body: Json) -> None:
    """A call has no `type`."""
    drop(each(body, CALLS, type="function"), "type")


@reply(
    "https://github.com/continuedev/continue/pull/13235",
    touches="ids",
    departs=f"{SCHEMA} chat.stream.call-unnamed",
)
def calls_without_id(body: Json) -> None:
    """A call has no id."""
    drop(each(body, CALLS), "id")


@reply(
    f"{TRAFFIC} of Google's Chat endpoint",
    touches="ids",
    departs="chat.stream.call-unnamed chat.reply-call-id-empty",
)
def calls_with_empty_id(body: Json) -> None:
    """A call's id is empty."""
    put(each(body, CALLS), id="")


@reply(
    "https://github.com/BerriAI/litellm/issues/34692", touches="reason", extended=True, respells="stop.state"
)
def stop_after_calls(body: Json) -> None:
    """Calls end with `stop`."""
    put(each(body, "choices", finish_reason="tool_calls"), finish_reason="stop")


@reply("https://github.com/can1357/oh-my-pi/pull/9566", touches="reason", departs=SCHEMA)
def gemini_finish_reason(body: Json) -> None:
    """A proxy passes on Gemini's own reason, such as `STOP`."""
    reasons = {"stop": "STOP", "length": "MAX_TOKENS"}
    change(each(body, "choices"), "finish_reason", lambda reason: reasons.get(reason, reason))


@reply("https://github.com/theopenco/llmgateway/pull/3504", touches="reason", departs=SCHEMA)
def claude_finish_reason(body: Json) -> None:
    """A proxy passes on Claude's own reason, such as `tool_use`."""
    reasons = {"stop": "end_turn", "length": "max_tokens", "tool_calls": "tool_use"}
    change(each(body, "choices"), "finish_reason", lambda reason: reasons.get(reason, reason))


@reply("Mistral's `ChatCompletionChoiceFinishReason`", touches="reason", departs=SCHEMA)
def model_length(body: Json) -> None:
    """A reply that is cut short ends with `model_length`."""
    put(each(body, "choices", finish_reason="length"), finish_reason="model_length")


@reply("SGLang's `ChatCompletionResponseChoice`", extended=True)
def matched_stop(body: Json) -> None:
    """The stop sequence that was met is in `matched_stop`."""
    v.rename(each(body, "choices"), "stop_reason", "matched_stop")


@reply(f"{TRAFFIC} of Groq and OpenRouter", touches="reasoning", extended=True)
def reasoning_field(body: Json) -> None:
    """Reasoning is in `reasoning`."""
    v.rename(each(body, "choices.message"), "reasoning_content", "reasoning")


@reply(f"{TRAFFIC} of OpenRouter", touches="reasoning", extended=True, respells="signature")
def summary_in_details(body: Json) -> None:
    """Reasoning is said again in `reasoning_details`, as a summary with an encrypted item after it."""
    for message in each(body, "choices.message"):
        if not message.get("reasoning_details") and (text := message.pop("reasoning_content", None)):
            summary = {"type": "reasoning.summary", "summary": text, "index": 0}
            encrypted = {
                "type": "reasoning.encrypted",
                "data": "gAAAAABzZWFsZWQ=",
                "id": "rs_0b7e",
                "index": 1,
            }
            details = [detail | {"format": "openai-responses-v1"} for detail in (summary, encrypted)]
            put([message], reasoning=text, reasoning_details=details)


@reply(TRAFFIC, respells="logprobs")
def likeliest_tokens(body: Json) -> None:
    """A token with no alternatives lists itself as the likeliest."""
    for token in each(body, "choices.logprobs.content"):
        token["top_logprobs"] = token.get("top_logprobs") or [without(token, "top_logprobs")]


@reply("vLLM's `ChatMessage`, which filled both fields", touches="reasoning", extended=True)
def reasoning_twice(body: Json) -> None:
    """`reasoning` and `reasoning_content` hold the same text."""
    for message in each(body, "choices.message"):
        if text := message.get("reasoning_content") or message.get("reasoning"):
            add([message], reasoning=text, reasoning_content=text)


@reply(f"{TRAFFIC} of Mistral", touches="blanks", departs=SCHEMA)
def answer_as_parts(body: Json) -> None:
    """The answer is a list of parts."""
    v.as_parts([m for m in each(body, "choices.message") if not m.get("annotations")], "content")


@reply("OpenRouter's type `NonStreamingChoice`", touches="reason", departs=SCHEMA)
def error_without_reason(body: Json) -> None:
    """A choice that failed has no finish reason, so that only the error tells."""
    failed = each(body, "choices", finish_reason="error")
    put([choice for choice in failed if body.get("error") or choice.get("error")], finish_reason=None)


@error("recording 23f29ebf86c8, of OpenRouter", touches="error", departs=SCHEMA, respells="error.code")
def error_without_type(body: Json) -> None:
    """An error has no `type` and no `param`."""
    drop(each(body, "error"), "type", "param")


@error("recording c2e93c1ab4fe, of Mistral", touches="error", departs=SCHEMA)
def flat_error(body: Json) -> Json:
    """The error's fields are the body's own."""
    return {"object": "error"} | body["error"] if type(body.get("error")) is dict else body
