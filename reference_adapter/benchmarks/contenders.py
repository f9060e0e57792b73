"""Each contender's way from bytes to bytes. Where a peer leaves JSON to its caller, it gets msgspec."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec
import workloads

import wirerelay

Convert = Callable[[Any], Any]

decode, encode = msgspec.json.Decoder().decode, msgspec.json.Encoder().encode


def events(frames: list[bytes]) -> Iterator[Any]:
    return (decode(frame.partition(b"data: ")[2]) for frame in frames)


def _frames(values: Iterable[Any]) -> list[bytes]:
    return [b"data: %b\n\n" % encode(value) for value in values]


def floor(phase: str, source: str, target: str) -> Convert:
    """Parsing and writing alone."""
    return (
        (lambda frames: _frames(events(frames))) if phase == "stream" else lambda data: encode(decode(data))
    )


def relay(phase: str, source: str, target: str) -> Convert:
    def stream(frames: list[bytes]) -> list[bytes]:
        converting = wirerelay.open_stream(source=source, target=target)
        return [*map(converting.feed, frames), converting.finish()]

    convert: Any = wirerelay.convert_request if phase == "request" else wirerelay.convert_response
    return stream if phase == "stream" else lambda data: convert(data, source=source, target=target).body


def linguafranca(phase: str, source: str, target: str) -> Convert | None:
    import linguafranca as peer

    names = {
        "chat": "OPENAI_CHAT_COMPLETIONS",
        "messages": "ANTHROPIC_MESSAGES",
        "responses": "OPEN_RESPONSES",
    }
    if not {source, target} <= names.keys():
        return None
    origin, destination = (getattr(peer.FormatName, names[name]) for name in (source, target))
    if phase == "stream":
        stream = peer.convert_response_stream_json
        return lambda frames: _frames(stream(events(frames), source_format=origin, target_format=destination))
    convert = peer.convert_request_json if phase == "request" else peer.convert_response_json
    return lambda data: encode(convert(decode(data), source_format=origin, target_format=destination).value)


def rosetta(phase: str, source: str, target: str) -> Convert:
    from llm_rosetta.pipeline import ConversionPipeline

    warnings.simplefilter("ignore")
    names = {
        "chat": "openai_chat",
        "messages": "anthropic",
        "responses": "openai_responses",
        "gemini": "google",
    }
    if phase == "request":
        return lambda data: encode(
            ConversionPipeline(names[source], names[target]).convert_request(decode(data))
        )
    # A reply needs a pipeline that has seen its request. That is made outside the timing.
    pipeline = ConversionPipeline(names[target], names[source])
    pipeline.convert_request(workloads.small_request(target, workloads.MODELS[source]))

    def stream(frames: list[bytes]) -> list[bytes]:
        process = pipeline.create_stream_processor().process_chunk
        return _frames(event for chunk in events(frames) for event in process(chunk))

    return stream if phase == "stream" else lambda data: encode(pipeline.convert_response(decode(data)))


def litellm(phase: str, source: str, target: str) -> Convert | None:
    """Its public interface is an HTTP client, so these are the internals that it calls, without that cost."""
    for name in (
        "MODEL_COST_MAP",
        "ANTHROPIC_BETA_HEADERS",
        "AUTOROUTER_PRESETS",
        "BLOG_POSTS",
        "POLICY_TEMPLATES",
    ):
        os.environ[f"LITELLM_LOCAL_{name}"] = "True"
    os.environ["LITELLM_TELEMETRY_DISABLED"] = "true"
    import litellm_internals

    return getattr(litellm_internals, f"{phase}_{source}_to_{target}", None)


def any_llm(phase: str, source: str, target: str) -> Convert | None:
    """Its public interface is an HTTP client too."""
    import any_llm_internals

    return getattr(any_llm_internals, f"{phase}_{source}_to_{target}", None)


PEERS = {"any-llm": any_llm, "linguafranca": linguafranca, "llm-rosetta": rosetta, "litellm": litellm}
