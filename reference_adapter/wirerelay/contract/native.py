"""The little that the contract knows of each format itself: where to send, and which items go back."""

from urllib.parse import quote

from wirerelay.canonical.names import Format, Json
from wirerelay.contract.deployment import Profile
from wirerelay.contract.snapshots import PendingCall

_ENDPOINTS = {"chat": "chat/completions", "responses": "responses", "interactions": "interactions"}
_ECHOED_STEPS = ("user_input", "system_input", "function_result")


def api_version(profile: Profile) -> str:
    return profile.api_version or ("2023-06-01" if profile.format == "messages" else "v1")


def path(profile: Profile, *, stream: bool) -> str:
    if profile.format == "messages":
        return "/v1/messages"
    if profile.format == "gemini":
        model = quote(profile.model.removeprefix("models/"), safe="")
        method = "streamGenerateContent?alt=sse" if stream else "generateContent"
        return f"/{api_version(profile)}/models/{model}:{method}"
    return f"/{api_version(profile)}/{_ENDPOINTS[profile.format]}"


def headers(profile: Profile) -> dict[str, str]:
    """The caller adds the credentials."""
    version = {"anthropic-version": api_version(profile)} if profile.format == "messages" else {}
    return {"content-type": "application/json", **version}


def split_instructions(items: list[Json]) -> tuple[list[Json], list[Json]]:
    """OpenAI's formats keep leading instructions in the conversation. Each request brings its own."""
    count = next((n for n, item in enumerate(items) if item.get("role") not in ("system", "developer")), 0)
    return items[:count], items[count:]


def drop_minted_ids(items: list[Json], calls: list[PendingCall]) -> None:
    """generateContent pairs a call that has no id by name and order."""
    minted = {call.id for call in calls if not call.has_native_id}
    for item in items:
        for part in item.get("parts", ()):
            if part.get("functionResponse", {}).get("id") in minted:
                del part["functionResponse"]["id"]


def complete_calls(items: list[Json], calls: list[PendingCall]) -> None:
    """Some Chat hosts leave out a call's type or id, and a request needs both."""
    for item in items:
        for written, call in zip(item.get("tool_calls") or (), calls, strict=False):
            written["id"] = written.get("id") or call.id
            written["type"] = written.get("type") or "function"


def reply_items(reply: Json, format: Format) -> list[Json]:
    """What the model said, as the next request takes it: unchanged. No format takes back an empty turn."""
    if format == "responses":
        return list(reply.get("output") or ())
    if format == "interactions":
        return [step for step in reply.get("steps") or () if step.get("type") not in _ECHOED_STEPS]
    if format == "messages":
        # Anthropic sends empty text blocks, and refuses them.
        blocks = [block for block in reply.get("content") or () if block.get("text") != ""]
        return [{"role": "assistant", "content": blocks}] if blocks else []
    if format == "gemini":
        content = (reply.get("candidates") or [{}])[0].get("content") or {}
        return [{"role": "model", **content}] if content.get("parts") else []
    return _chat_items((reply.get("choices") or [{}])[0].get("message") or {})


def _chat_items(message: Json) -> list[Json]:
    said = {name: value for name, value in message.items() if value not in (None, [], "")}
    if not said.keys() & {"content", "tool_calls"}:
        # A request's message needs `content`, which can hold a refusal.
        if "refusal" not in said:
            return []
        said["content"] = [{"type": "refusal", "refusal": said.pop("refusal")}]
    return [{"role": "assistant", **said}]
