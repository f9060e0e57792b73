"""Checks that every format's request rules use."""

import re
from urllib.parse import unquote

from wireproof.formats.base.node import Node
from wireproof.formats.base.rules.rulebook import Faults, Request, Rules

rules = Rules[Request]()


@rules.must("model-name", "A model's name holds no white space", "ef1507213935, a7e0a062b12a, c0ec82549011")
def _model_name(request: Request) -> Faults:
    # Gemini's model comes from the URL.
    if re.search(r"\s", unquote(request.model)):
        yield request.body["model"]


def effort_not_taken(request: Request, effort: Node) -> Faults:
    levels = request.traits.efforts
    if effort.text and levels is not None and effort.text.lower() not in levels:
        takes = f"takes only {', '.join(levels)}" if levels else "takes no effort level"
        yield effort, f"{request.model} {takes}"


def above_output_limit(request: Request, *limits: Node) -> Faults:
    ceiling = request.traits.output_limit
    for limit in limits:
        if ceiling and (limit.number or 0) > ceiling:
            yield limit, f"{request.model} writes at most {ceiling} tokens"
