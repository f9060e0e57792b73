"""Faults with images and documents."""

import json

from ..editing import become, objects, remove_type, rewrite
from ..flaw import after, before


@before(
    "request",
    "messages:chat messages:responses responses:messages responses:gemini",
    "media/image-in-result",
    "lost.media",
    fault="tool-result-image-lost",
)
def drops_the_image_of_a_result(request):
    remove_type(request, "image", "input_image")


@before(
    "request",
    "messages:chat messages:responses",
    "media/image-in-result",
    "lost.media",
    fault="tool-result-image-lost",
)
def sends_the_image_of_a_result_as_text(request):
    for result in objects(request, type="tool_result"):
        result["content"] = json.dumps(result["content"])


@before(
    "request", "messages:responses chat:gemini", "media/pdf-inline", "lost.media", fault="document-dropped"
)
def drops_documents(request):
    remove_type(request, "document", "file")


@before("request", "messages:responses", "media/pdf-in-result", "lost.media", fault="document-dropped")
def drops_the_document_of_a_result(request):
    remove_type(request, "document")


@after("request", "chat:messages", "media/image-url", "messages.media-source", fault="image-source-mangled")
def takes_a_url_for_base64(request):
    for source in objects(request, type="url"):
        become(source, {"type": "base64", "media_type": "image/jpeg", "data": source["url"]})


@after("request", "messages:chat", "media/image-inline", "chat.image-url", fault="image-source-mangled")
def makes_a_string_of_the_source(request, given):
    rewrite(request, "url", str(objects(given, type="base64")[0]))
