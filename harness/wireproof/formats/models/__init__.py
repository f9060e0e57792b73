"""What the judge knows of each model, as data. One file per provider, one question: `traits`."""

from functools import lru_cache

from wireproof.formats.models import anthropic, google, openai
from wireproof.formats.models.table import EFFORTS, UNKNOWN, Traits
from wireproof.formats.names import Format

__all__ = ["EFFORTS", "UNKNOWN", "Traits", "traits"]


@lru_cache(maxsize=1024)
def traits(format: Format, model: str | None, api_version: str | None = None) -> Traits:
    """What `model` takes through `format`. `api_version` is the `anthropic-version` header.

    An unlisted model of a known family is taken for that family's newest. Nothing is known of any other,
    except what the API version rules out for every model.
    """
    name = (model or "").lower()
    match format:
        case "chat":
            return openai.in_chat(name)
        case "responses":
            return openai.in_responses(name)
        case "messages":
            return anthropic.in_messages(name, api_version)
        case "gemini":
            return google.in_generate_content(name)
        case "interactions":
            return google.in_interactions(name)
