"""OpenAI Chat Completions."""

from wireproof.formats.base.interface import WireFormat
from wireproof.formats.chat import fold, read_reply, read_request, rules
from wireproof.formats.chat.client import ChatClient
from wireproof.formats.chat.grammar import ChatGrammar
from wireproof.formats.chat.http import ChatHttp
from wireproof.formats.chat.overlay import OVERLAY
from wireproof.formats.chat.recording import API
from wireproof.formats.chat.says import SAYS
from wireproof.profiles.models import openai

FORMAT = WireFormat(
    overlay=OVERLAY,
    request_rules=rules.REQUEST,
    reply_rules=rules.REPLY,
    grammar=ChatGrammar,
    read_request=read_request.read_request,
    read_response=read_reply.read_response,
    read_error=read_reply.read_error,
    fold=fold.fold,
    vocabulary=SAYS,
    model_traits=lambda name, _: openai.in_chat(name),
    default_model="gpt-5.2",
    client=ChatClient(),
    http=ChatHttp(),
    api=API,
)
