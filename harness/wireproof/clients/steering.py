"""Makes a client's call reach one provider format, as a user's settings would."""

from urllib.parse import quote

from wireproof.core.payload import to_json
from wireproof.drivers.gateway.addressing import Steering
from wireproof.formats.registry import FORMATS
from wireproof.tap import Outgoing
from wireproof.tap.relay import view_of


def steered(request: Outgoing, steering: Steering) -> Outgoing:
    """The client keeps its own name for the model, which decides what it sends, and never sees the real key."""
    view = view_of(request)
    http, target, body = FORMATS[view.target.format].http, request.target, request.body
    headers = {http.key_header: http.headers(steering.key, "")[http.key_header], **steering.headers}
    if view.target.action in ("generate", "count"):
        if model := view.target.name:
            spelt = model if model in target else quote(model, safe="")
            target = target.replace(spelt, quote(steering.alias, safe="/,"), 1)
        elif view.model not in (None, steering.alias):
            body = to_json(view.fields | {"model": steering.alias})
    replaced = {*headers, "content-encoding"} if body is not request.body else {*headers}
    kept = [(name, value) for name, value in request.headers if name.lower() not in replaced]
    return Outgoing(request.method, steering.prefix + target, [*kept, *headers.items()], body)
