"""What a run would cost at most. The prices are those inside genai-prices, which is never asked to fetch any."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from genai_prices import Usage, calc_price

from wireproof.cassettes.behaviour import value_of
from wireproof.cassettes.planning import Conversation, limited
from wireproof.cassettes.servers import Server
from wireproof.core.payload import to_json
from wireproof.formats.reading import read
from wireproof.profiles.hosted import HOSTED

_BYTES_PER_TOKEN = 4


class Estimate(NamedTuple):
    """Of one call."""

    name: str
    model: str
    input_tokens: int
    output_tokens: int | None  # at most; None where nothing limits them
    price: Decimal | None  # in US dollars, with the output at its limit


def estimates(conversation: Conversation, server: Server) -> Iterator[Estimate]:
    requests = [*conversation.requests, *(conversation.requests[-1:] if conversation.follows_up else ())]
    for turn, request in enumerate(requests, 1):
        body = limited(request, conversation.limit).body
        reading = read(body, format=request.format, phase="request")
        limit, candidates = value_of(reading, "setting.max_tokens"), value_of(reading, "setting.candidates")
        output = (
            limit * (candidates if isinstance(candidates, int) else 1) if isinstance(limit, int) else None
        )
        sent = len(to_json(body)) // _BYTES_PER_TOKEN + 1
        sent += (output or 0) if turn > len(conversation.requests) else 0  # the reply goes back
        name = conversation.name + f"~{turn}" * (turn > 1)
        yield Estimate(name, request.model, sent, output, _price(server, request.model, sent, output or 0))


def _price(server: Server, model: str, sent: int, output: int) -> Decimal | None:
    url = HOSTED[server.name].url if server.name in HOSTED else server.base_url
    try:
        usage = Usage(input_tokens=sent, output_tokens=max(output, 0))
        return calc_price(usage, model.removeprefix("models/"), provider_api_url=url).total_price
    except LookupError:
        return None
