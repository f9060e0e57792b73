"""Chat's token counts."""

from wirerelay.canonical.names import Json
from wirerelay.canonical.usage import Usage, count


def decode_usage(raw: Json) -> Usage:
    prompt = count(raw, "prompt_tokens") or count(raw, "input_tokens")
    completion = count(raw, "completion_tokens") or count(raw, "output_tokens")
    prompt_details = raw.get("prompt_tokens_details") or raw.get("input_tokens_details")
    completion_details = raw.get("completion_tokens_details") or raw.get("output_tokens_details")
    reasoning = count(completion_details, "reasoning_tokens") or count(raw, "reasoning_tokens")
    # Only the total includes Mistral's audio, and the reasoning of xAI and Google.
    uncounted = count(raw, "total_tokens") - prompt - completion
    if uncounted > 0 and "prompt_audio_seconds" in raw:
        prompt += uncounted
    elif uncounted > 0 and reasoning in (0, uncounted):
        completion, reasoning = completion + uncounted, uncounted
    cache_read = (
        count(prompt_details, "cached_tokens")
        or count(raw, "prompt_cache_hit_tokens")
        or count(raw, "num_cached_tokens")
        or count(raw, "cached_tokens")
        or count(raw, "cache_read_input_tokens")
    )
    cache_write = count(prompt_details, "cache_write_tokens") or count(raw, "cache_creation_input_tokens")
    return Usage(prompt, completion, reasoning, cache_read, cache_write, 0, raw, "chat")


def encode_usage(usage: Usage) -> Json:
    counts: Json = {
        "prompt_tokens": usage.input,
        "completion_tokens": usage.output,
        "total_tokens": usage.total,
    }
    if usage.cache_read or usage.cache_write:
        counts["prompt_tokens_details"] = {"cached_tokens": usage.cache_read}
        if usage.cache_write:
            counts["prompt_tokens_details"]["cache_write_tokens"] = usage.cache_write
    if usage.reasoning:
        counts["completion_tokens_details"] = {"reasoning_tokens": usage.reasoning}
    return counts
