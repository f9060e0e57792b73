"""Gemini Interactions."""

from wireproof.formats.base.interface import WireFormat
from wireproof.formats.interactions import fold, read_reply, read_request, rules
from wireproof.formats.interactions.client import InteractionsClient
from wireproof.formats.interactions.grammar import InteractionsGrammar
from wireproof.formats.interactions.http import InteractionsHttp, StoredInteractions
from wireproof.formats.interactions.overlay import OVERLAY
from wireproof.formats.interactions.recording import API
from wireproof.formats.interactions.says import SAYS
from wireproof.profiles.models import google

FORMAT = WireFormat(
    overlay=OVERLAY,
    request_rules=rules.REQUEST,
    reply_rules=rules.REPLY,
    grammar=InteractionsGrammar,
    read_request=read_request.read_request,
    read_response=read_reply.read_response,
    read_error=read_reply.read_error,
    fold=fold.fold,
    vocabulary=SAYS,
    model_traits=lambda name, _: google.in_interactions(name),
    default_model="gemini-3.1-flash-lite",
    client=InteractionsClient(),
    http=InteractionsHttp(),
    api=API,
    storage=StoredInteractions,
)
