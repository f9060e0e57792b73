"""What a format's folder provides. The rest of the harness knows a format only by this value."""

from collections.abc import Callable
from dataclasses import dataclass

from wireproof.core.payload import Event
from wireproof.formats.base.client import Client
from wireproof.formats.base.folding import Fold
from wireproof.formats.base.grammar import Grammar
from wireproof.formats.base.http import Http
from wireproof.formats.base.nodes import Node
from wireproof.formats.base.overlay import Overlay
from wireproof.formats.base.recording import Api
from wireproof.formats.base.rulekit.book import Rulebook
from wireproof.formats.base.storage import Storage
from wireproof.formats.base.vocabulary import Vocabulary
from wireproof.profiles.models import Traits


@dataclass(frozen=True, kw_only=True)
class WireFormat:
    # What is valid
    overlay: Overlay
    request_rules: Rulebook
    reply_rules: Rulebook
    grammar: type[Grammar]

    # What a payload says
    read_request: Callable[[Node], None]
    read_response: Callable[[Node], None]
    read_error: Callable[[Node], None]
    fold: Callable[[list[Event]], Fold]

    # What it can express
    vocabulary: Vocabulary
    model_traits: Callable[[str, str | None], Traits]  # by name in lower case, and API version

    # How it is spoken
    default_model: (
        str  # of those with no end announced, the one that takes the most: newer ones refuse sampling
    )
    client: Client
    http: Http
    api: Api
    storage: type[Storage] = Storage
