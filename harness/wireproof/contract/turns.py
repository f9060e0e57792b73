"""One turn of a case as it is played: the call, and the turns that it continues."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from wireproof.contract.cases import ContractCase, Turn, for_format, patched, shipped
from wireproof.contract.native_replies import Reply, load_reply
from wireproof.contract.protocol import ContractResult
from wireproof.core.payload import Json
from wireproof.formats.registry import Format

_FIRST_DAY = datetime(2026, 3, 1, 12, tzinfo=UTC)
_CALL_ID = "<<CALL_ID>>"  # in a tool message: the id that the adapter gave the last turn's call


@dataclass
class PlayedTurn:
    provider: Format
    turn: Turn
    call: Json
    reply: Reply | None
    earlier: list[tuple["PlayedTurn", ContractResult]]  # the turns that it continues, first to last

    @property
    def request(self) -> Json:
        request: Json = self.call["request"]
        return request

    @property
    def profile(self) -> Json:
        profile: Json = self.call["deployment"]["profiles"].get(self.request["model_profile"], {})
        return profile

    @property
    def parameters(self) -> Json:
        limit = {"max_output_tokens": self.profile.get("max_output_tokens")}
        return {**limit, **self.profile.get("parameters", {}), **self.request.get("generation", {})}

    @property
    def is_stateful(self) -> bool:
        return "handle" in self.turn.given and not self.turn.rebuilt

    def asset(self, kind: str, field: str) -> Any:
        return self.call["assets"][kind].get(self.request.get(field))

    def texts(self) -> list[str]:
        """All the words of the conversation so far, the prompt and the replies included."""
        texts = [self.asset("prompts", "prompt_version")]
        for played in [*(played for played, _ in self.earlier), self]:
            texts += [text for message in played.request["messages"] for text in texts_of(message)]
            texts += [played.reply.text] if played.reply else []
        return [text for text in texts if text]


def texts_of(message: Json) -> list[str]:
    content = message.get("content", "")
    parts = [{"text": content}] if isinstance(content, str) else content
    return [part["text"] for part in parts if part.get("text")]


def prepare_turn(
    case: ContractCase, turn: Turn, provider: Format, earlier: list[tuple[PlayedTurn, ContractResult]]
) -> PlayedTurn:
    call = for_format(shipped("defaults"), provider)
    own_profile = {"deployment": {"profiles": {call["request"]["model_profile"]: case.profile}}}
    for patch in (own_profile, case.call, turn.call, {"request": turn.request}):
        call = patched(call, for_format(patch, provider))
    call["now"] = (_FIRST_DAY + timedelta(days=turn.day)).isoformat()
    reply = load_reply(turn.reply, provider) if turn.reply else None
    if reply:
        call["reply"] = {"status": reply.status, "body": reply.as_sent(provider)}
    if turn.given:
        _continue(call, turn, earlier[-1][1])
    return PlayedTurn(provider, turn, call, reply, earlier if turn.given else [])


def _continue(call: Json, turn: Turn, last: ContractResult) -> None:
    if "handle" in turn.given:
        call["handle"] = last.handle
    if "snapshot" in turn.given and last.snapshot:
        call["snapshot"] = _damaged(last.snapshot, turn.damage)
    for message in call["request"]["messages"]:
        if message.get("tool_call_id") == _CALL_ID and last.outcome:
            message["tool_call_id"] = last.outcome.calls[0].id


def _damaged(snapshot: Json, damage: str | None) -> Json:
    sealed = snapshot["sealed"]
    middle = len(sealed) // 2
    other = "B" if sealed[middle : middle + 1] in ("A", "a") else "A"
    changes: dict[str | None, Json] = {
        None: {},
        "flip": {"sealed": sealed[:middle] + other + sealed[middle + 1 :]},
        "cut": {"sealed": sealed[: middle - middle % 4]},
        "newer": {"version": snapshot["version"] + 1000},
    }
    return snapshot | changes[damage]
