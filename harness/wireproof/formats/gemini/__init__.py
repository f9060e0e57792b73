"""Gemini generateContent."""

from typing import TYPE_CHECKING

from wireproof.formats.base.interface import WireFormat
from wireproof.formats.gemini import fold, read, rules, write
from wireproof.formats.gemini.capabilities import CAPABILITIES
from wireproof.formats.gemini.client import GeminiClient
from wireproof.formats.gemini.compose import COMPOSER
from wireproof.formats.gemini.framing import GeminiFraming
from wireproof.formats.gemini.grammar import GeminiGrammar
from wireproof.formats.gemini.harm import HARMS
from wireproof.formats.gemini.http import CachedContents, GeminiHttp
from wireproof.formats.gemini.overlay import OVERLAY
from wireproof.formats.gemini.recording import API
from wireproof.formats.gemini.variations import TABLE
from wireproof.profiles.models import google

if TYPE_CHECKING:
    from wireproof.formats.base.strategies import Strategies


def _strategies() -> "Strategies":
    from wireproof.formats.gemini.strategies import STRATEGIES

    return STRATEGIES


FORMAT = WireFormat(
    overlay=OVERLAY,
    request_rules=rules.REQUEST,
    reply_rules=rules.REPLY,
    error_rules=rules.ERROR,
    grammar=GeminiGrammar,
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
    model_traits=lambda name, _: google.in_generate_content(name),
    request_field="contents",
    reply_fields=("candidates", "promptFeedback"),
    default_model="gemini-3.1-flash-lite",
    client=GeminiClient(),
    framing=GeminiFraming(),
    http=GeminiHttp(),
    api=API,
    storage=CachedContents,
)
