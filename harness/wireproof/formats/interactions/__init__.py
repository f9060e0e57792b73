"""Gemini Interactions."""

from typing import TYPE_CHECKING

from wireproof.formats.base.framing import ServerSentEvents
from wireproof.formats.base.interface import WireFormat
from wireproof.formats.interactions import fold, read, rules, write
from wireproof.formats.interactions.capabilities import CAPABILITIES
from wireproof.formats.interactions.client import InteractionsClient
from wireproof.formats.interactions.compose import COMPOSER
from wireproof.formats.interactions.grammar import InteractionsGrammar
from wireproof.formats.interactions.harm import HARMS
from wireproof.formats.interactions.http import InteractionsHttp, StoredInteractions
from wireproof.formats.interactions.overlay import OVERLAY
from wireproof.formats.interactions.recording import API
from wireproof.formats.interactions.variations import TABLE
from wireproof.profiles.models import google

if TYPE_CHECKING:
    from wireproof.formats.base.strategies import Strategies


def _strategies() -> "Strategies":
    from wireproof.formats.interactions.strategies import STRATEGIES

    return STRATEGIES


FORMAT = WireFormat(
    overlay=OVERLAY,
    request_rules=rules.REQUEST,
    reply_rules=rules.REPLY,
    error_rules=rules.ERROR,
    grammar=InteractionsGrammar,
    harms=HARMS,
    read_request=read.read_request,
    read_response=read.read_response,
    read_error=read.read_error,
    fold=fold.fold,
    fold_rules=(fold.SNAPSHOT_AGREES,),
    write_response=write.write_response,
    unfold=write.unfold,
    stream_options=write.STREAM_OPTIONS,
    variations=TABLE.entries,
    strategies=_strategies,
    composer=COMPOSER,
    capabilities=CAPABILITIES,
    model_traits=lambda name, _: google.in_interactions(name),
    request_field="input",
    reply_fields=("steps", "event_type"),
    model_family="gemini",
    default_model="gemini-3.1-flash-lite",
    client=InteractionsClient(),
    framing=ServerSentEvents("event_type", "done"),
    http=InteractionsHttp(),
    api=API,
    storage=StoredInteractions,
)
