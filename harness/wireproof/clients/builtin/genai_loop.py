"""An agent on the automatic function calling of Google's SDK, whose tools cannot return an image."""

from typing import Any

import application
from application import MODEL
from google import genai

client = genai.Client(
    api_key=application.KEY,
    http_options={"base_url": application.BASE_URL, "retry_options": {"attempts": 2}},
)
_CONFIG = {
    "system_instruction": application.INSTRUCTIONS,
    "tools": application.TOOLS,
    "thinking_config": {"include_thoughts": True, "thinking_level": "low"},
    "automatic_function_calling": {"maximum_remote_calls": application.MOST_STEPS},
}


def converse(history: list[Any], prompt: str | None) -> str:
    session = client.chats.create(model=MODEL, config=_CONFIG, history=history)
    answer, finish = "", None
    for chunk in session.send_message_stream(prompt or "Please go on."):
        parts = [part for candidate in chunk.candidates or () for part in _parts(candidate)]
        answer += "".join(part.text for part in parts if part.text and not part.thought)
        finish = chunk.candidates[0].finish_reason if chunk.candidates else finish
    application.check_whole(finish)
    # After a broken stream it starts afresh: the SDK has recorded calls whose results it has not.
    history[:] = [
        turn.model_dump(mode="json", exclude_none=True) for turn in session.get_history(curated=True)
    ]
    return answer


def _parts(candidate: Any) -> list[Any]:
    return (candidate.content and candidate.content.parts) or []


def ask_aside(prompt: str) -> None:
    with application.optional():
        print(f"{client.models.count_tokens(model=MODEL, contents=prompt).total_tokens:d} tokens")
    with application.optional():
        print(*(model.name for model in client.models.list()))


application.main(converse, ask_aside)
