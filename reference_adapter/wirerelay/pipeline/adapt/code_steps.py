"""Code that a provider ran: which result belongs to which code, and which of them can be history."""

from wirerelay.codec import Codec
from wirerelay.conversion import Conversion
from wirerelay.model.names import show
from wirerelay.model.parts import Code, CodeResult
from wirerelay.model.request import Request, Turn

_STEPS = frozenset((Code, CodeResult))


class CodeLinks:
    """generateContent gives no ids, and a result there follows its code."""

    def __init__(self) -> None:
        self._by_id: dict[str, Code] = {}

    def link(self, step: Code | CodeResult, new_id: str) -> Code | None:
        """Leaves the step with an id. Returns a result's code, if it has been seen."""
        if isinstance(step, Code):
            step.id = step.id or new_id
            self._by_id[step.id] = self._by_id[""] = step
            return None
        if code := self._by_id.pop(step.id, None):
            step.id, step.language = code.id, code.language
        step.id = step.id or new_id
        return code


def fit_code_steps(turn: Turn, request: Request, codec: Codec, ctx: Conversion) -> None:
    """Keeps the code that the target will take back, each with its result."""
    if _STEPS.isdisjoint(map(type, turn.parts)):
        return
    steps = [part for part in turn.parts if isinstance(part, Code | CodeResult)]
    links, answered = CodeLinks(), set()
    for step in steps:
        if code := links.link(step, show(step.at)):
            answered |= {code.at, step.at}
    unsent = set()
    for step in steps:
        reason = codec.code_obstacle(step, request, ctx)
        if not reason and not (turn.role == "assistant" and step.at in answered):
            reason = "code goes back only with its result, in the model's turn"
        if reason:
            ctx.report("hosted_step_omitted", step.at, reason)
            unsent.add(id(step))
    turn.parts = [part for part in turn.parts if id(part) not in unsent]
