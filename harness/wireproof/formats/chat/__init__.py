"""OpenAI Chat Completions."""

from typing import TYPE_CHECKING

from wireproof.formats.base.framing import ServerSentEvents
from wireproof.formats.base.interface import WireFormat
from wireproof.formats.chat import fold, read, rules, write
from wireproof.formats.chat.capabilities import CAPABILITIES
from wireproof.formats.chat.client import ChatClient
from wireproof.formats.chat.compose import COMPOSER
from wireproof.formats.chat.grammar import ChatGrammar
from wireproof.formats.chat.harm import HARMS
from wireproof.formats.chat.http import ChatHttp
from wireproof.formats.chat.overlay import OVERLAY
from wireproof.formats.chat.recording import API
from wireproof.formats.chat.variations import TABLE
from wireproof.profiles.models import openai

if TYPE_CHECKING:
    from wireproof.formats.base.strategies import Strategies


def _strategies() -> "Strategies":
    from wireproof.formats.chat.strategies import STRATEGIES

    return STRATEGIES


FORMAT = WireFormat(
    overlay=OVERLAY,
    request_rules=rules.REQUEST,
    reply_rules=rules.REPLY,
    grammar=ChatGrammar,
    harms=HARMS,
    read_request=read.read_request,
    read_response=read.read_response,
    read_error=read.read_error,
    fold=fold.fold,
    fold_rules=(fold.ARGUMENTS_RESTATED,),
    write_response=write.write_response,
    unfold=write.unfold,
    stream_options=write.STREAM_OPTIONS,
    variations=TABLE.entries,
    strategies=_strategies,
    composer=COMPOSER,
    capabilities=CAPABILITIES,
    model_traits=lambda name, _: openai.in_chat(name),
    request_field="messages",
    reply_fields=("choices",),
    default_model="gpt-5.2",
    client=ChatClient(),
    framing=ServerSentEvents(),
    http=ChatHttp(),
    api=API,
)
