"""An agent on the Responses tool runner of OpenAI's SDK."""

from collections.abc import Callable
from typing import Any

import application
import openai
from application import INSTRUCTIONS, MODEL
from openai.lib.responses_tool_runner import RegisteredFunction, ResponsesToolRunner

client = openai.OpenAI(base_url=f"{application.BASE_URL}/v1", api_key=application.KEY, max_retries=1)


def converse(history: list[Any], prompt: str | None) -> str:
    history += [{"role": "user", "content": prompt}] if prompt else []
    waiting: list[str] = []  # the runner keeps its own history, and calls in the reply's order

    def registered(tool: Callable[..., str]) -> Any:
        def execute(arguments: dict[str, Any]) -> Any:
            output: Any = application.result_of(tool, arguments)
            if tool is application.view_image:
                output = [{"type": "input_image", "image_url": f"data:image/png;base64,{output}"}]
            history.append({"type": "function_call_output", "call_id": waiting.pop(0), "output": output})
            return output

        return RegisteredFunction(
            {"type": "function", "strict": False, **application.declaration(tool)}, execute
        )

    runner = ResponsesToolRunner(
        functions=list(map(registered, [*application.TOOLS, application.view_image]))
    )
    settings = {"model": MODEL, "instructions": INSTRUCTIONS, "input": list(history), "store": False}
    settings |= {
        "reasoning": {"effort": "low", "summary": "auto"},
        "include": ["reasoning.encrypted_content"],
    }
    for turn in runner.iterate(client, settings, max_steps=application.MOST_STEPS, stream=True):
        output = turn.response.output
        history += [item.model_dump(exclude_none=True, exclude={"parsed_arguments"}) for item in output]
        waiting += [item.call_id for item in output if item.type == "function_call"]
    return str(turn.response.output_text)


def ask_aside(prompt: str) -> None:
    with application.optional():
        print(f"{client.responses.input_tokens.count(model=MODEL, input=prompt).input_tokens:d} tokens")
    with application.optional():
        print(*(model.id for model in client.models.list()))


application.main(converse, ask_aside)
