"""Anthropic Messages."""

from wireproof.formats.base.interface import WireFormat
from wireproof.formats.messages import fold, read_reply, read_request, rules
from wireproof.formats.messages.client import MessagesClient
from wireproof.formats.messages.grammar import MessagesGrammar
from wireproof.formats.messages.http import MessagesHttp
from wireproof.formats.messages.overlay import OVERLAY
from wireproof.formats.messages.recording import API
from wireproof.formats.messages.says import SAYS
from wireproof.profiles.models import anthropic

FORMAT = WireFormat(
    overlay=OVERLAY,
    request_rules=rules.REQUEST,
    reply_rules=rules.REPLY,
    grammar=MessagesGrammar,
    read_request=read_request.read_request,
    read_response=read_reply.read_response,
    read_error=read_reply.read_error,
    fold=fold.fold,
    vocabulary=SAYS,
    model_traits=anthropic.in_messages,
    default_model="claude-haiku-4-5",
    client=MessagesClient(),
    http=MessagesHttp(),
    api=API,
)
