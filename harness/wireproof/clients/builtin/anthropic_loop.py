"""An agent on the tool runner of Anthropic's SDK."""

from typing import Any

import anthropic
import application
from application import INSTRUCTIONS, MODEL

client = anthropic.Anthropic(base_url=application.BASE_URL, api_key=application.KEY, max_retries=1)


def view_image(path: str) -> list[Any]:
    """Shows a PNG file."""
    source = {"type": "base64", "media_type": "image/png", "data": application.view_image(path)}
    return [{"type": "image", "source": source}]


def count_lines(path: str) -> str:
    """Tells how many lines a file has."""
    return str(len(application.read_file(path).splitlines()))


def find_more() -> list[Any]:
    """Loads the tools that are seldom needed."""
    return [{"type": "tool_reference", "tool_name": count_lines.__name__}]


_TOOLS = [anthropic.beta_tool(tool) for tool in (*application.TOOLS, view_image, find_more)]
_TOOLS.append(anthropic.beta_tool(count_lines, defer_loading=True))


def converse(history: list[Any], prompt: str | None) -> str:
    history += [{"role": "user", "content": prompt}] if prompt else []
    runner = client.beta.messages.tool_runner(
        model=MODEL,
        max_tokens=8000,
        thinking={"type": "enabled", "budget_tokens": 2000},
        system=INSTRUCTIONS,
        tools=_TOOLS,
        messages=list(history),
        max_iterations=application.MOST_STEPS,
        stream=True,
    )
    for stream in runner:
        reply = stream.get_final_message()
        application.check_whole(reply.stop_reason)
        blocks = [block.model_dump(exclude_none=True, exclude={"parsed_output"}) for block in reply.content]
        history.append({"role": "assistant", "content": blocks})
        history += filter(None, [runner.generate_tool_call_response()])
    return "".join(block.text for block in reply.content if block.type == "text")


def ask_aside(prompt: str) -> None:
    with application.optional():
        counted = client.messages.count_tokens(model=MODEL, messages=[{"role": "user", "content": prompt}])
        print(f"{counted.input_tokens:d} tokens")
    with application.optional():
        print(*(model.id for model in client.models.list()))


application.main(converse, ask_aside)
