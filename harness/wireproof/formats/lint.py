"""Is a payload valid in its format?"""

from wireproof.formats import rules
from wireproof.formats.chat.grammar import ChatGrammar
from wireproof.formats.findings import Finding, Rule
from wireproof.formats.gemini.grammar import GeminiGrammar
from wireproof.formats.grammar import Grammar
from wireproof.formats.interactions.fold import SNAPSHOT_AGREES
from wireproof.formats.interactions.grammar import InteractionsGrammar
from wireproof.formats.messages.grammar import MessagesGrammar
from wireproof.formats.names import Format, check_format
from wireproof.formats.payload import Payload, Unreadable
from wireproof.formats.reading import read
from wireproof.formats.responses.fold import SNAPSHOTS_AGREE
from wireproof.formats.responses.grammar import ResponsesGrammar

GRAMMARS: dict[Format, type[Grammar]] = {
    "chat": ChatGrammar,
    "responses": ResponsesGrammar,
    "messages": MessagesGrammar,
    "gemini": GeminiGrammar,
    "interactions": InteractionsGrammar,
}

UNREADABLE = Rule("unreadable", "must", "A payload is JSON, and a stream is SSE.", "RFC 8259")


def lint(
    payload: object,
    *,
    format: str,
    phase: str,
    model: str | None = None,
    api_version: str | None = None,
    status: int | None = None,
    stream: bool | None = None,
) -> list[Finding]:
    given, name = Payload.of(payload), check_format(format)
    try:
        conflicts = read(given, format=name, phase=phase).conflicts
        if phase == "request":
            return rules.check_request(name, given.json, model=model, api_version=api_version, stream=stream)
        if phase == "stream":
            order = GRAMMARS[name]().check(given.events, is_sse=given.is_sse)
            return order + rules.check_stream(name, given.events) + conflicts
        return rules.check_response(name, given.json) if phase == "response" else []
    except Unreadable as error:
        return [UNREADABLE.at((), str(error))]


def catalogue() -> list[Rule]:
    return [
        UNREADABLE,
        SNAPSHOTS_AGREE,
        SNAPSHOT_AGREES,
        *rules.catalogue(),
        *(rule for grammar in GRAMMARS.values() for rule in grammar.rules.all),
    ]
