"""Writes a whole response, and the envelope that a stream's snapshots share with it."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Code, CodeResult, Media, Part, Search, Text, Thought
from wirerelay.canonical.reply import Failure, Reply, Stop
from wirerelay.canonical.tokens import Tokens
from wirerelay.canonical.usage import Usage
from wirerelay.formats.openai_shared.logprobs import encode_tokens
from wirerelay.formats.responses import client_tools
from wirerelay.formats.responses import encode_items as items


def encode_reply(reply: Reply, job: Job) -> Json:
    answer = reply.answers[0]
    for other in reply.answers[1:]:
        job.report("candidates_omitted", other.at, "a response has one answer")
    response = envelope(reply, job)
    response["output"] = output = _output(answer.parts, items.ItemIds(reply.id), job)
    if answer.tokens:
        _add_tokens(output, answer.tokens, job)
    has_refusal = any(type(part) is Text and part.refusal for part in answer.parts)
    response |= ending(answer.stop, reply.failure, job, has_refusal=has_refusal)
    if output and response["status"] != "completed":
        mark_unfinished(output[-1])
    if reply.usage:
        response["usage"] = encode_usage(reply.usage)
    return response


def envelope(reply: Reply, job: Job) -> Json:
    """The tool fields echo the request. Clients' types demand them, so they have their defaults."""
    is_own = job.options.reply_id or reply.id.startswith("resp_")
    return {
        "id": reply.id if is_own else f"resp_{reply.id}",
        "object": "response",
        "created_at": reply.created,
        "status": "in_progress",
        "error": None,
        "incomplete_details": None,
        "model": reply.model,
        "output": [],
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": None,
    }


def ending(stop: Stop, failure: Failure | None, job: Job, *, has_refusal: bool) -> Json:
    """The fields of a response that say how it ended."""
    state = stop.state
    if state == "completed" or state == "awaiting_tools" or (state == "refused" and has_refusal):
        return {"status": "completed"}
    if state == "failed":
        return failed(failure or Failure(500, f"The model stopped with {stop.raw or 'an error'}."))
    if state == "truncated" or state == "refused":
        reason = "max_output_tokens" if state == "truncated" else "content_filter"
        return {"status": "incomplete", "incomplete_details": {"reason": reason}}
    job.report("stop_state_changed", stop.at, f"Responses has no word for `{stop.raw or state}`")
    return {"status": "incomplete"}


def failed(failure: Failure) -> Json:
    """The codes are a closed set, but for the one by which Codex knows to compact its history."""
    if failure.overflow:
        return {"status": "failed", "error": {"code": "context_length_exceeded", "message": failure.message}}
    is_callers = failure.status < 500 and failure.status != 408
    code = (
        "rate_limit_exceeded" if failure.status == 429 else "invalid_prompt" if is_callers else "server_error"
    )
    return {"status": "failed", "error": {"code": code, "message": failure.message}}


def mark_unfinished(item: Json) -> None:
    """The last item of a response that did not complete may be cut short."""
    if item["type"] in ("message", "function_call", "custom_tool_call"):
        item["status"] = "incomplete"


def encode_usage(usage: Usage) -> Json:
    return {
        "input_tokens": usage.input,
        "input_tokens_details": {"cached_tokens": usage.cache_read, "cache_write_tokens": usage.cache_write},
        "output_tokens": usage.output,
        "output_tokens_details": {"reasoning_tokens": usage.reasoning},
        "total_tokens": usage.total,
    }


def _output(parts: list[Part], ids: items.ItemIds, job: Job) -> list[Json]:
    output: list[Json] = []
    code = items.CodeItems()
    for part in parts:
        if type(part) is Text:
            if not output or output[-1]["type"] != "message":
                output.append(items.message_item(ids.mint("msg"), []))
            output[-1]["content"].append(_content(part, job))
        elif type(part) is Call and (prefix := client_tools.id_prefix(part)):
            output.append(client_tools.typed_call(ids.mint(prefix), part, job))
        elif type(part) is Call:
            output.append(items.call_item(ids, part))
        elif type(part) is Thought:
            output.append(items.reasoning_item(ids.mint("rs"), part))
        elif isinstance(part, Code | CodeResult):
            is_listed = isinstance(part, CodeResult) and part.id in code.unanswered
            item = code.add(part, ids, job)
            if not is_listed:
                output.append(item)
        elif not isinstance(part, Media | Search):
            job.report("content_omitted", part.at, "a response holds no tool result")
        elif step := items.step_item(ids, part, job):
            output.append(step)
    return output


def _add_tokens(output: list[Json], tokens: Tokens, job: Job) -> None:
    """The other formats list them for the whole answer, so the first text gets them all."""
    texts = [part for item in output for part in item.get("content", ()) if part["type"] == "output_text"]
    if texts:
        texts[0]["logprobs"] = encode_tokens(tokens)
    else:
        job.report("field_omitted", tokens.at, "only a text has log probabilities in a response")


def _content(text: Text, job: Job) -> Json:
    part = items.text_part(text.text, refusal=text.refusal)
    if text.citations and not text.refusal:
        part["annotations"] = [
            items.annotation(found, found.start, found.end, job) for found in text.citations
        ]
    return part
