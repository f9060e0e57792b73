"""What generated requests of Chat Completions and of Responses share."""

from wireproof.core.payload import Json
from wireproof.formats.base.composing import Function, Output, Prompt, present

MODELS = {"older-model": "gpt-4.1", "newer-model": "gpt-5"}
LACKS = (
    "failed-result stop-sequence low-effort+sampling high-effort+sampling low-effort+zeros high-effort+zeros"
)


def function(tool: Function) -> Json:
    return present(name=tool.name, description=tool.description, parameters=tool.schema, strict=tool.strict)


def output_schema(output: Output) -> Json:
    return present(name="answer", schema=output.schema, strict=output.strict)


def settings(prompt: Prompt) -> Json:
    return present(
        temperature=prompt.temperature,
        top_p=prompt.top_p,
        parallel_tool_calls=prompt.parallel,
        stream=prompt.stream,
        prompt_cache_key="session-1" if prompt.cached else None,
    )
