"""What reports call each format, and who speaks it."""

FORMAT_NAMES = {
    "chat": "OpenAI Chat Completions",
    "responses": "OpenAI Responses",
    "messages": "Anthropic Messages",
    "gemini": "Gemini generateContent",
    "interactions": "Gemini Interactions",
    "converse": "Amazon Bedrock Converse",
}
CLIENTS = {
    "chat": "Most LLM libraries",
    "responses": "Codex, OpenAI's Agents SDK",
    "messages": "Claude Code, Anthropic's SDKs",
    "gemini": "Gemini CLI, Google's SDKs",
    "interactions": "Google's SDKs",
    "converse": "AWS's SDKs",
}
PROVIDERS = {
    "chat": "OpenAI, vLLM, Ollama",
    "responses": "OpenAI",
    "messages": "Claude",
    "gemini": "Gemini",
    "interactions": "Gemini",
    "converse": "Bedrock",
}
