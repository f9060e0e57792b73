"""Anthropic Messages."""

from typing import TYPE_CHECKING

from wireproof.formats.base.framing import ServerSentEvents
from wireproof.formats.base.interface import WireFormat
from wireproof.formats.messages import fold, read, rules, write
from wireproof.formats.messages.capabilities import CAPABILITIES
from wireproof.formats.messages.client import MessagesClient
from wireproof.formats.messages.compose import COMPOSER
from wireproof.formats.messages.grammar import MessagesGrammar
from wireproof.formats.messages.harm import HARMS
from wireproof.formats.messages.http import MessagesHttp, Threads
from wireproof.formats.messages.overlay import OVERLAY
from wireproof.formats.messages.recording import API
from wireproof.formats.messages.variations import TABLE
from wireproof.profiles.models import anthropic

if TYPE_CHECKING:
    from wireproof.formats.base.strategies import Strategies


def _strategies() -> "Strategies":
    from wireproof.formats.messages.strategies import STRATEGIES

    return STRATEGIES


FORMAT = WireFormat(
    overlay=OVERLAY,
    request_rules=rules.REQUEST,
    reply_rules=rules.REPLY,
    error_rules=rules.ERROR,
    grammar=MessagesGrammar,
    harms=HARMS,
    read_request=read.read_request,
    read_response=read.read_response,
    read_error=read.read_error,
    fold=fold.fold,
    write_response=write.write_response,
    unfold=write.unfold,
    stream_options=write.STREAM_OPTIONS,
    variations=TABLE.entries,
    strategies=_strategies,
    composer=COMPOSER,
    capabilities=CAPABILITIES,
    model_traits=anthropic.in_messages,
    request_field="messages",
    reply_fields=("content", "message"),
    model_family="claude",
    default_model="claude-haiku-4-5",
    client=MessagesClient(),
    framing=ServerSentEvents("type"),
    http=MessagesHttp(),
    api=API,
    storage=Threads,
)
