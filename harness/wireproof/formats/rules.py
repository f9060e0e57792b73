"""The provider rules: what a provider refuses although its schema allows it.

Each function takes parsed JSON of any shape and never raises.
"""

from collections.abc import Iterable, Mapping

from wireproof.core.findings import Finding, Rule
from wireproof.core.payload import Event
from wireproof.formats import schemas
from wireproof.formats.base.node import Node
from wireproof.formats.base.rules.rulebook import Context
from wireproof.formats.registry import FORMATS, Format, traits
from wireproof.profiles.models import Traits


def check_request(
    format: Format,
    body: object,
    *,
    model: str | None = None,
    api_version: str | None = None,
    betas: str | Iterable[str] = (),
    stream: bool | None = None,
    known: Traits | None = None,
) -> list[Finding]:
    """`model` defaults to the body's, and `known` to its traits.

    `stream` is for generateContent, which says it in the URL.
    """
    request = Node(body)
    name = model or request["model"].text
    header = betas if isinstance(betas, str) else ",".join(betas)
    named = frozenset(beta.strip() for beta in header.split(","))
    return FORMATS[format].request_rules.check(
        request, Context(name, known or traits(format, name, api_version), api_version, named, stream)
    )


def check_response(format: Format, body: object) -> list[Finding]:
    return FORMATS[format].reply_rules.check(Node(body), False)


def check_stream(format: Format, events: Iterable[Event]) -> list[Finding]:
    """The rules on a response, applied to a stream. The order of events is the grammar's concern."""
    return FORMATS[format].reply_rules.check(Node([event.data for event in events]), True)


def check_error(
    format: Format, body: object, status: int | None, headers: Mapping[str, str] | None = None
) -> list[Finding]:
    book = FORMATS[format].error_rules
    named = None if headers is None else {name.lower(): value for name, value in headers.items()}
    return book.check(Node(body), status, named) if book else []


def format_rules(format: Format) -> list[Rule]:
    """Every rule that bears the format's name."""
    wire = FORMATS[format]
    named = [rule for rule in (*schemas.catalogue(), *catalogue()) if rule.id.startswith(f"{format}.")]
    return [*named, *wire.grammar.rules.all, *wire.fold_rules]


def catalogue() -> list[Rule]:
    return [
        rule
        for format in FORMATS.values()
        for book in (format.request_rules, format.reply_rules, format.error_rules)
        if book
        for rule in book.rules
    ]
