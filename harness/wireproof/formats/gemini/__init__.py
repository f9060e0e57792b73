"""Gemini generateContent."""

from wireproof.formats.base.interface import WireFormat
from wireproof.formats.gemini import fold, read_reply, read_request, rules
from wireproof.formats.gemini.client import GeminiClient
from wireproof.formats.gemini.grammar import GeminiGrammar
from wireproof.formats.gemini.http import CachedContents, GeminiHttp
from wireproof.formats.gemini.overlay import OVERLAY
from wireproof.formats.gemini.recording import API
from wireproof.formats.gemini.says import SAYS
from wireproof.profiles.models import google

FORMAT = WireFormat(
    overlay=OVERLAY,
    request_rules=rules.REQUEST,
    reply_rules=rules.REPLY,
    grammar=GeminiGrammar,
    read_request=read_request.read_request,
    read_response=read_reply.read_response,
    read_error=read_reply.read_error,
    fold=fold.fold,
    vocabulary=SAYS,
    model_traits=lambda name, _: google.in_generate_content(name),
    default_model="gemini-3.1-flash-lite",
    client=GeminiClient(),
    http=GeminiHttp(),
    api=API,
    storage=CachedContents,
)
