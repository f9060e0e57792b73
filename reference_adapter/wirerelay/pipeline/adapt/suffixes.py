"""Model names that carry a reasoning intent, for clients that have no other way to say one."""

import re
from fnmatch import fnmatchcase
from typing import cast

from msgspec import Struct

from wirerelay.conversion import Conversion
from wirerelay.errors import ConversionError
from wirerelay.formats.registry import codec_of
from wirerelay.model.names import EFFORTS, Effort
from wirerelay.model.request import Request
from wirerelay.options import Suffixes

_SUFFIX = re.compile(rf"(.+?)-(nothinking|thinking(?:-(\d{{1,9}}))?|none|{'|'.join(EFFORTS)})")


class Intent(Struct, frozen=True):
    """`model` is the name to send upstream. The rest is None where the name says nothing."""

    model: str
    reasoning: bool | None = None
    effort: Effort | None = None
    budget: int | None = None


def parse_model_name(name: str, suffixes: Suffixes) -> Intent:
    if not (isinstance(name, str) and isinstance(suffixes, Suffixes)):
        raise ConversionError("parse_model_name takes a model's name and a wirerelay.Suffixes")
    family = name.rpartition("/")[2]
    wanted = (suffixes.claude and family.startswith("claude")) or (
        suffixes.gemini and family.startswith("gemini")
    )
    if not wanted or not (match := _SUFFIX.fullmatch(name)):
        return Intent(name)
    bare, suffix, budget = match.groups()
    if "thinking" not in suffix:
        if any(fnmatchcase(name, glob) for glob in suffixes.keep_effort):
            return Intent(name)
        return Intent(bare, False) if suffix == "none" else Intent(bare, True, cast(Effort, suffix))
    if any(fnmatchcase(name, glob) for glob in suffixes.keep_thinking):
        bare = name
    if suffix == "nothinking" or (budget and not int(budget)):
        return Intent(bare, False)
    return Intent(bare, True, budget=int(budget) if budget else None)


def apply_intent(request: Request, intent: Intent, ctx: Conversion) -> None:
    """The name is the more deliberate choice, so it replaces the request's own reasoning settings."""
    settings, suffixes = request.settings, ctx.options.suffixes
    assert suffixes is not None
    settings.pop("effort", None)
    settings.pop("budget", None)
    request.set("reasoning", intent.reasoning, ("model",))
    if intent.effort:
        request.set("effort", intent.effort, ("model",))
    elif intent.budget:
        request.set("budget", intent.budget, ("model",))
    elif intent.reasoning and (
        limit := settings.get("max_tokens") or codec_of(ctx.target).default_limit(ctx)
    ):
        request.set("budget", max(1, int(limit * suffixes.budget_share)), ("model",))
    if intent.reasoning and "show_thoughts" not in settings:
        request.set("show_thoughts", True, ("model",))
