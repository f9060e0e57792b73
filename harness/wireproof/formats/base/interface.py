"""What a format's folder provides. The rest of the harness knows a format only by this value."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from wireproof.core.findings import Rule
from wireproof.core.payload import Event, Json
from wireproof.formats.base.capabilities import Capabilities
from wireproof.formats.base.client import Client
from wireproof.formats.base.composing import Composer
from wireproof.formats.base.folding import Fold
from wireproof.formats.base.framing import Framing
from wireproof.formats.base.grammar import Grammar
from wireproof.formats.base.harm import Harms
from wireproof.formats.base.http import Http
from wireproof.formats.base.overlay import Overlay
from wireproof.formats.base.reader import Reader
from wireproof.formats.base.recording import Api
from wireproof.formats.base.rules.rulebook import Rulebook
from wireproof.formats.base.storage import Storage
from wireproof.formats.base.variations import Variation
from wireproof.formats.base.writing import Chunking, Generation
from wireproof.profiles.models import Traits

if TYPE_CHECKING:
    from wireproof.formats.base.strategies import Strategies


@dataclass(frozen=True, kw_only=True)
class WireFormat:
    # What is valid
    overlay: Overlay
    request_rules: Rulebook
    reply_rules: Rulebook
    error_rules: Rulebook | None = None
    grammar: type[Grammar]
    harms: Harms

    # What a payload says
    read_request: Callable[[Reader], None]
    read_response: Callable[[Reader], None]
    read_error: Callable[[Reader], None]
    fold: Callable[[list[Event]], Fold]
    fold_rules: tuple[Rule, ...] = ()  # those that only a fold can check

    # How a reply is written
    write_response: Callable[[Generation], Json]
    unfold: Callable[[Json, Chunking], list[Any]]  # a response as the data of events that fold to it
    stream_options: tuple[str, ...]  # its own legal departures from the plain stream
    variations: Sequence[Variation]  # the other ways to say the same thing
    strategies: Callable[[], "Strategies"]  # called on demand, since it imports Hypothesis
    composer: Composer  # writes the payloads of generated cases

    # What it can express
    capabilities: Capabilities
    model_traits: Callable[[str, str | None], Traits]  # by name in lower case, and API version

    # How a bare payload is known for one of its own
    request_field: str
    reply_fields: tuple[str, ...]  # a response has one of them, and so has a stream's first event
    model_family: str | None = None  # how its models' names begin. It decides a tie

    # How it is spoken
    # Of the models with no end announced, the one that takes the most: newer ones refuse sampling.
    default_model: str
    client: Client
    framing: Framing
    http: Http
    api: Api
    storage: type[Storage] = Storage
