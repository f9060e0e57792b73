"""OpenAI Responses."""

from typing import TYPE_CHECKING

from wireproof.formats.base.framing import ServerSentEvents
from wireproof.formats.base.interface import WireFormat
from wireproof.formats.responses import fold, read, rules, write
from wireproof.formats.responses.capabilities import CAPABILITIES
from wireproof.formats.responses.client import ResponsesClient
from wireproof.formats.responses.compose import COMPOSER
from wireproof.formats.responses.grammar import ResponsesGrammar
from wireproof.formats.responses.harm import HARMS
from wireproof.formats.responses.http import ResponsesHttp, StoredResponses
from wireproof.formats.responses.overlay import OVERLAY
from wireproof.formats.responses.recording import API
from wireproof.formats.responses.variations import TABLE
from wireproof.profiles.models import openai

if TYPE_CHECKING:
    from wireproof.formats.base.strategies import Strategies


def _strategies() -> "Strategies":
    from wireproof.formats.responses.strategies import STRATEGIES

    return STRATEGIES


FORMAT = WireFormat(
    overlay=OVERLAY,
    request_rules=rules.REQUEST,
    reply_rules=rules.REPLY,
    grammar=ResponsesGrammar,
    harms=HARMS,
    read_request=read.read_request,
    read_response=read.read_response,
    read_error=read.read_error,
    fold=fold.fold,
    fold_rules=(fold.SNAPSHOTS_AGREE,),
    write_response=write.write_response,
    unfold=write.unfold,
    stream_options=write.STREAM_OPTIONS,
    variations=TABLE.entries,
    strategies=_strategies,
    composer=COMPOSER,
    capabilities=CAPABILITIES,
    model_traits=lambda name, _: openai.in_responses(name),
    request_field="input",
    reply_fields=("output", "response"),
    default_model="gpt-5.4",
    client=ResponsesClient(),
    framing=ServerSentEvents("type"),
    http=ResponsesHttp(),
    api=API,
    storage=StoredResponses,
)
