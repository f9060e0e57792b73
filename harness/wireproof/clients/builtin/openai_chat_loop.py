"""An agent on the Chat stream helper of OpenAI's SDK, which has no tool runner for Chat."""

import json
from typing import Any

import application
import openai
from application import MODEL

client = openai.OpenAI(base_url=f"{application.BASE_URL}/v1", api_key=application.KEY, max_retries=1)

_TOOLS = {tool.__name__: tool for tool in (*application.TOOLS, application.view_image)}
_SYSTEM = {"role": "system", "content": application.INSTRUCTIONS}
_CONTEXT = 200_000  # tokens


def converse(history: list[Any], prompt: str | None) -> str:
    history += [{"role": "user", "content": prompt}] if prompt else []
    for _ in range(application.MOST_STEPS):
        with client.chat.completions.stream(
            model=MODEL,
            messages=[_SYSTEM, *history],
            tools=[{"type": "function", "function": application.declaration(t)} for t in _TOOLS.values()],
            reasoning_effort="low",
            stream_options={"include_usage": True},
        ) as stream:
            reply = stream.get_final_completion()
        application.check_whole(reply.choices[0].finish_reason)
        message = reply.choices[0].message
        if not message.tool_calls:
            history.append({"role": "assistant", "content": message.content})
            return str(message.content)
        history += _turn(message)
        if reply.usage and reply.usage.prompt_tokens > _CONTEXT:
            history[:] = [_summary(history)]
    raise SystemExit("The model does not come to an end.")


def _turn(message: Any) -> list[Any]:
    """Only the standard fields go back. A tool message takes no image, so that follows as the user's."""
    calls, results, images = [], [], []
    for call in message.tool_calls:
        name, arguments = call.function.name, call.function.arguments
        calls.append({"id": call.id, "type": "function", "function": {"name": name, "arguments": arguments}})
        result = application.result_of(_TOOLS[name], json.loads(arguments))
        if _TOOLS[name] is application.view_image:
            images.append({"type": "image_url", "image_url": {"url": f"data:image/png;base64,{result}"}})
            result = "The image follows."
        results.append({"role": "tool", "tool_call_id": call.id, "content": result})
    shown = [{"role": "user", "content": images}] if images else []
    return [{"role": "assistant", "content": message.content, "tool_calls": calls}, *results, *shown]


def _summary(history: list[Any]) -> Any:
    request = {"role": "user", "content": "Sum up our conversation."}
    reply = client.chat.completions.create(model=MODEL, messages=[_SYSTEM, *history, request])
    return {"role": "user", "content": f"Go on from here: {reply.choices[0].message.content}"}


def ask_aside(prompt: str) -> None:
    with application.optional():
        print(*(model.id for model in client.models.list()))


application.main(converse, ask_aside)
