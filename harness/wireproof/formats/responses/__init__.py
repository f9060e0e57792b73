"""OpenAI Responses."""

from wireproof.formats.base.interface import WireFormat
from wireproof.formats.responses import fold, read_reply, read_request, rules
from wireproof.formats.responses.client import ResponsesClient
from wireproof.formats.responses.grammar import ResponsesGrammar
from wireproof.formats.responses.http import ResponsesHttp, StoredResponses
from wireproof.formats.responses.overlay import OVERLAY
from wireproof.formats.responses.recording import API
from wireproof.formats.responses.says import SAYS
from wireproof.profiles.models import openai

FORMAT = WireFormat(
    overlay=OVERLAY,
    request_rules=rules.REQUEST,
    reply_rules=rules.REPLY,
    grammar=ResponsesGrammar,
    read_request=read_request.read_request,
    read_response=read_reply.read_response,
    read_error=read_reply.read_error,
    fold=fold.fold,
    vocabulary=SAYS,
    model_traits=lambda name, _: openai.in_responses(name),
    default_model="gpt-5.4",
    client=ResponsesClient(),
    http=ResponsesHttp(),
    api=API,
    storage=StoredResponses,
)
