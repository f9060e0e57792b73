"""A request with everything that it names looked up, and the check of what it needs."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from wirerelay.contract import request as neutral
from wirerelay.contract.assets import Toolset
from wirerelay.contract.continuation import Past
from wirerelay.contract.deployment import Profile
from wirerelay.contract.refusal import Refusal, lacking, raise_together
from wirerelay.contract.support import Support
from wirerelay.model.names import Json, show

INSTRUCTIONS = (neutral.SystemMessage, neutral.DeveloperMessage)
MEDIA_CAPABILITIES = {
    "image": "image_input",
    "document": "pdf_input",
    "audio": "audio_input",
    "video": "video_input",
}


class Plan(Struct, frozen=True):
    request: neutral.Request
    profile: Profile
    support: Support
    prompt: str
    schema: Json | None
    toolset: Toolset
    past: Past

    @property
    def parameters(self) -> dict[str, Any]:
        """The request's, over those of its own profile."""
        return {
            "max_output_tokens": self.profile.max_output_tokens,
            **neutral.set_parameters(self.profile.parameters),
            **neutral.set_parameters(self.request.generation),
        }

    @property
    def stores(self) -> bool:
        """A provider chains only turns that it keeps."""
        return self.request.store or self.past.mode == "stateful"

    @property
    def leading(self) -> int:
        """How many of the messages are instructions that come before all else."""
        messages = self.request.messages
        return next((n for n, m in enumerate(messages) if not isinstance(m, INSTRUCTIONS)), len(messages))

    @property
    def is_lossy(self) -> bool:
        return self.past.lossy or any(isinstance(part, neutral.SummaryPart) for part in self.parts())

    def parts(self) -> Iterator[neutral.Part]:
        for message in self.request.messages:
            if isinstance(message.content, list):
                yield from message.content


def tag_of(struct: Struct) -> Any:
    """A message's role, or a part's type."""
    return struct.__struct_config__.tag


def check(plan: Plan) -> None:
    """Refuses what is known to be missing before an encoder is asked."""
    required = dict.fromkeys((*plan.request.required_capabilities, *_used(plan)))
    missing = [lacking(name, why) for name in required if (why := plan.support.why_not(name))]
    enforced = [("structured_final", plan.schema)] if plan.schema is not None else []
    enforced += [
        ("strict_tools", function.parameters) for function in plan.toolset.functions if function.strict
    ]
    for capability, schema in enforced:
        for at, why in plan.profile.codec.native.unenforced(schema):
            missing.append(lacking(capability, f"{why} (at {show(at)} of the schema)"))
    raise_together(missing)
    if "structured_final" in plan.request.required_capabilities and plan.schema is None:
        raise Refusal("invalid_request", "`structured_final` is required, and there is no `output_schema_id`")
    if plan.leading == len(plan.request.messages) and not plan.past.is_paused:
        raise Refusal("invalid_request", "`messages` holds nothing to answer")
    _check_parameters(plan)


def _used(plan: Plan) -> Iterator[str]:
    """What the request plainly uses is required, whether or not it is listed."""
    request, toolset, parameters = plan.request, plan.toolset, plan.parameters
    conversation = request.messages[plan.leading :]
    choice = parameters.get("tool_choice", "auto")
    uses = {
        "structured_final": plan.schema is not None,
        "tools": toolset.functions or any(isinstance(m, neutral.ToolMessage) for m in conversation),
        "strict_tools": any(function.strict for function in toolset.functions),
        "forced_tool_choice": choice not in ("auto", "none"),
        "web_search": toolset.web_search,
        "structured_with_tools": plan.schema is not None and (toolset.functions or toolset.web_search),
        "reasoning": "reasoning_budget" in parameters or parameters.get("reasoning_effort", "none") != "none",
        "mid_conversation_system": any(isinstance(m, INSTRUCTIONS) for m in conversation),
        "stateful_continuation": request.store,
        "prefill": conversation and _is_prefill(conversation[-1]),
    }
    yield from (capability for capability, is_used in uses.items() if is_used)
    yield from (MEDIA_CAPABILITIES[tag_of(p)] for p in plan.parts() if isinstance(p, neutral.MediaPart))
    if plan.prompt.strip() or plan.leading:
        yield "instructions"
    if request.stream:
        yield "streaming"


def _is_prefill(message: neutral.Message) -> bool:
    return isinstance(message, neutral.AssistantMessage) and not message.tool_calls


def _check_parameters(plan: Plan) -> None:
    profile, parameters = plan.profile, plan.parameters
    asked = parameters["max_output_tokens"]
    limits = {"the profile": profile.max_output_tokens, profile.model: plan.support.model().max_output_tokens}
    for owner, limit in limits.items():
        if limit and asked > limit:
            raise Refusal("unsupported_parameter", f"`max_output_tokens` is {asked}; {owner} allows {limit}")
    # An encoder would turn the effort into a budget of its own choosing.
    if parameters.get("reasoning_effort", "none") != "none" and not plan.support.model().efforts:
        raise Refusal("unsupported_parameter", f"{profile.model} takes no `reasoning_effort`")
    choice, names = parameters.get("tool_choice"), {function.name for function in plan.toolset.functions}
    if (choice == "required" and not names) or (
        isinstance(choice, neutral.NamedTool) and choice.name not in names
    ):
        raise Refusal("invalid_request", "`tool_choice` demands a function that the toolset lacks")
