"""One small request for each rule, which breaks that rule and is otherwise a plain one."""

from .amazon import converse_examples
from .anthropic import messages_examples
from .google import gemini_examples, interactions_examples
from .openai import chat_examples, responses_examples

PLAIN = {
    "chat": {"model": "gpt-4.1", "messages": [{"role": "user", "content": "Hi"}]},
    "responses": {"model": "gpt-4.1", "input": "Hi"},
    "messages": {
        "model": "claude-haiku-4-5",
        "max_tokens": 2000,
        "messages": [{"role": "user", "content": "Hi"}],
    },
    "gemini": {"contents": [{"role": "user", "parts": [{"text": "Hi"}]}]},
    "interactions": {"model": "gemini-3.5-flash", "input": "Hi"},
    "converse": {"messages": [{"role": "user", "content": [{"text": "Hi"}]}]},
}
BY_FORMAT = {
    "chat": chat_examples(),
    "responses": responses_examples(),
    "messages": messages_examples(),
    "gemini": gemini_examples(),
    "interactions": interactions_examples(),
    "converse": converse_examples(),
}
EXAMPLES = {
    f"{format}.{name}": example if isinstance(example, tuple) else (example, {})
    for format, examples in BY_FORMAT.items()
    for name, example in examples.items()
}
