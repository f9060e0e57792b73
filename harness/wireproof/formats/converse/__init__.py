"""Amazon Bedrock Converse. An event's data is as boto3 gives it: `{"messageStop": {...}}`."""

from typing import TYPE_CHECKING

from wireproof.formats.base.interface import WireFormat
from wireproof.formats.converse import fold, read, rules, write
from wireproof.formats.converse.capabilities import CAPABILITIES
from wireproof.formats.converse.client import ConverseClient
from wireproof.formats.converse.compose import COMPOSER
from wireproof.formats.converse.framing import EventStream
from wireproof.formats.converse.grammar import ConverseGrammar
from wireproof.formats.converse.harm import HARMS
from wireproof.formats.converse.http import ConverseHttp
from wireproof.formats.converse.overlay import OVERLAY
from wireproof.formats.converse.recording import API
from wireproof.formats.converse.variations import TABLE
from wireproof.profiles.models import bedrock

if TYPE_CHECKING:
    from wireproof.formats.base.strategies import Strategies


def _strategies() -> "Strategies":
    from wireproof.formats.converse.strategies import STRATEGIES

    return STRATEGIES


FORMAT = WireFormat(
    overlay=OVERLAY,
    request_rules=rules.REQUEST,
    reply_rules=rules.REPLY,
    error_rules=rules.ERROR,
    grammar=ConverseGrammar,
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
    model_traits=lambda name, _: bedrock.in_converse(name),
    request_field="messages",
    reply_fields=("stopReason", "messageStart"),
    default_model=bedrock.HAIKU,
    client=ConverseClient(),
    framing=EventStream(),
    http=ConverseHttp(),
    api=API,
)
