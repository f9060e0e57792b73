"""The provider rules: what a provider refuses although its schema allows it.

Each function takes parsed JSON of any shape and never raises.
"""

from collections.abc import Iterable

from wireproof.formats.chat import rules as chat
from wireproof.formats.findings import Finding, Rule
from wireproof.formats.gemini import rules as gemini
from wireproof.formats.interactions import rules as interactions
from wireproof.formats.messages import rules as messages
from wireproof.formats.models import traits
from wireproof.formats.names import Format
from wireproof.formats.payload import Event
from wireproof.formats.responses import rules as responses
from wireproof.formats.rulekit.book import Context, Rulebook
from wireproof.formats.rulekit.node import Node

# For each format, the rules on requests and the rules on replies.
_BOOKS: dict[Format, tuple[Rulebook, Rulebook]] = {
    "chat": (chat.REQUEST, chat.REPLY),
    "responses": (responses.REQUEST, responses.REPLY),
    "messages": (messages.REQUEST, messages.REPLY),
    "gemini": (gemini.REQUEST, gemini.REPLY),
    "interactions": (interactions.REQUEST, interactions.REPLY),
}


def check_request(
    format: Format,
    body: object,
    *,
    model: str | None = None,
    api_version: str | None = None,
    betas: str | Iterable[str] = (),
    stream: bool | None = None,
) -> list[Finding]:
    """`model` defaults to the body's. `stream` is for generateContent, which says it in the URL."""
    request = Node(body)
    name = model or request["model"].text
    header = betas if isinstance(betas, str) else ",".join(betas)
    named = frozenset(beta.strip() for beta in header.split(","))
    return _BOOKS[format][0].check(
        request, Context(name, traits(format, name, api_version), api_version, named, stream)
    )


def check_response(format: Format, body: object) -> list[Finding]:
    return _BOOKS[format][1].check(Node(body), False)


def check_stream(format: Format, events: Iterable[Event]) -> list[Finding]:
    """The rules on a response, applied to a stream. The order of events is the grammar's concern."""
    return _BOOKS[format][1].check(Node([event.data for event in events]), True)


def catalogue() -> list[Rule]:
    return [rule for books in _BOOKS.values() for book in books for rule in book.rules]
