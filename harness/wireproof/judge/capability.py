"""Decides whether a target could have said a fact. The adapter has no voice in this.

The answer is yes only where that is known. A no and a doubt have the same effect: neither makes a declared
loss `avoidable`.
"""

from collections.abc import Callable

from wireproof.core.facts import Fact, Media
from wireproof.formats.base.code_runs import code_in, outcome_in
from wireproof.formats.reading import Reading
from wireproof.formats.registry import FORMATS
from wireproof.judge.diff import Route
from wireproof.judge.json_schema import walk
from wireproof.judge.schema_subsets import is_object, is_plain, takes_keyword, takes_root
from wireproof.profiles.models import Traits, compatible

# Models differ in these so often that a model must be known to take one.
_MUST_BE_KNOWN = {
    "setting.temperature": "temperature",
    "setting.top_p": "top_p",
    "setting.top_k": "top_k",
    "setting.stop": "stop_sequences",
    "setting.presence_penalty": "penalties",
    "setting.frequency_penalty": "penalties",
    "setting.candidates": "several_candidates",
    "setting.logprobs": "logprobs",
    "setting.top_logprobs": "logprobs",
    "hosted.search": "web_search",
    "hosted.search.allowed_domains": "web_search",
    "reasoning.budget": "takes_budget",
    "tool.strict": "json_schema",
}
# How a model combines things is its own matter, on which the format of an unknown one is silent.
_MODELS_OWN = ("tools_with_json", "prefill", "mid_conversation_system", "reasoning_off")
_COMMON_EFFORTS = ("low", "medium", "high")
_TIERS = ("standard", "flex", "priority")
_SAMPLING = ("temperature", "top_p", "top_k", "logprobs", "penalties")
_MEDIA_TRAITS = {
    "image": "image_input",
    "document": "pdf_input",
    "audio": "audio_input",
    "video": "video_input",
}
_SAFE_OUTPUT_LIMIT = 4096  # the lowest ceiling of any model
_SPEECH = ("text", "media", "tool.call", "tool.result")


def can_say(route: Route, reading: Reading, fact: Fact) -> bool:
    """Whether the target is known to have a way to say `fact`, one of `reading`'s."""
    if fact.kind == "reasoning.text" and route.is_request and route.model and route.model.reasoning_content:
        return route.target == "chat"
    if route.cross_format and (known := _has_equivalent(route, reading, fact)) is not None:
        return known
    if route.cross_format and fact.kind not in (
        FORMATS[route.target].capabilities.request_kinds
        if route.is_request
        else FORMATS[route.target].capabilities.reply_kinds
    ):
        return False
    if not route.is_request:
        return not route.cross_format or (_reply_can_say(route, fact) and _counts_agree(reading, fact))
    return _Request(route, reading).can_say(fact)


def _has_equivalent(route: Route, reading: Reading, fact: Fact) -> bool | None:
    """For kinds of which a target can say only some. Each answer is from the types of the target's SDK."""
    target, is_google = route.target, FORMATS[route.target].capabilities.issuer == "google"
    if route.is_request:
        if fact.kind == "service_tier":
            return fact.value in (_TIERS[:1] if target == "messages" else _TIERS)
        if fact.kind == "hosted.tool" and fact.value == "code execution":
            return target != "chat" and _Request(route, reading).runs_code()
        return None
    if fact.candidate and target not in ("chat", "gemini"):
        return False
    match fact.kind:
        case "hosted.step":
            return target != "chat" and _is_plain_python(reading, fact)
        case "media":
            return (
                fact.value.modality == "audio" and bool(fact.value.data) and (is_google or target == "chat")
            )
        case "transcript":
            return True
        case "citation.document":  # the others need the id or the position of a file of their own
            return is_google and bool(fact.value.names)
        case _:
            return None


def _is_plain_python(reply: Reading, step: Fact) -> bool:
    """Google runs no other language, and the files that code makes stay with its provider."""
    code, outcome = code_in(step), outcome_in(step)
    if not (code or outcome) or (outcome and outcome.has_files):
        return False
    return all(found.language == "python" for found in map(code_in, reply.of("hosted.step")) if found)


def _reply_can_say(route: Route, fact: Fact) -> bool:
    if fact.candidate and route.target not in ("chat", "gemini"):
        return False
    if fact.kind == "tool.call":
        return _arguments_fit(route, fact)
    if fact.kind == "stop.state":
        streams_failure = route.phase == "stream" and fact.value in ("cut", "failed")
        return streams_failure or fact.value in FORMATS[route.target].capabilities.stop_states
    if fact.kind == "error.message" and route.phase == "response":
        return "failed" in FORMATS[route.target].capabilities.stop_states
    return True


def _counts_agree(reply: Reading, fact: Fact) -> bool:
    """Some hosts count more reasoning than output, which Google's arithmetic cannot repeat."""
    output = reply.first("usage.output")
    return fact.kind != "usage.reasoning" or (output is not None and fact.value <= output.value)


def _arguments_fit(route: Route, call: Fact) -> bool:
    """Only OpenAI's formats, where arguments are text, can hold ones that are not an object."""
    return (
        call.value.custom or isinstance(call.value.arguments, dict) or route.target in ("chat", "responses")
    )


class _Request:
    """One request on its way to one model. A method named for a kind of fact decides that kind."""

    def __init__(self, route: Route, reading: Reading) -> None:
        self.route = route
        self.reading = reading
        self.target = route.target

    def can_say(self, fact: Fact) -> bool:
        if fact.kind.startswith("tool.") and not self._allows("tools"):
            return False
        if trait := _MUST_BE_KNOWN.get(fact.kind):
            blocked = trait in _SAMPLING and self._reasons() and not self._has("sampling_while_reasoning")
            if blocked or not self._has(trait):
                return False
        special: Callable[[Fact], bool] | None = getattr(self, f"_{fact.kind.replace('.', '_')}", None)
        return special is None or special(fact)

    def _has(self, trait: str) -> bool:
        model = self.route.model
        if model is None or getattr(model, trait) is not None:
            return self._allows(trait)
        if trait == "sampling_while_reasoning" and self.target == "messages":
            return False
        return self._format_decides() and trait not in _MODELS_OWN

    def _format_decides(self) -> bool:
        """Of other hosts' models, the tables know only what they refuse."""
        model = self.route.model
        return model is None or model.family is None or model.family in compatible.FAMILIES

    def runs_code(self) -> bool:
        """The models that search are those that run hosted tools, and on the same terms."""
        return (
            self._has("web_search")
            and self._takes_a_hosted_tool()
            and not self.reading.first("hosted.option")
        )

    def _allows(self, trait: str) -> bool:
        return self.route.model is None or getattr(self.route.model, trait) is not False

    def _reasons(self) -> bool:
        mode = self.reading.first("reasoning.mode")
        if mode and mode.value == "off" and self._has("reasoning_off"):
            return False
        asked = self.reading.of("reasoning.mode", "reasoning.effort", "reasoning.budget")
        return bool(asked or (self.route.model and self.route.model.reasons_by_default))

    def _ends_on_assistant(self) -> list[Fact]:
        trailing: list[Fact] = []
        for fact in (fact for fact in reversed(self.reading.facts) if fact.kind in _SPEECH):
            if fact.role != "assistant":
                break
            trailing.append(fact)
        return trailing

    def _instruction(self, fact: Fact) -> bool:
        opening = next((other for other in self.reading.facts if other.role not in (None, "system")), fact)
        if self.reading.ranks[opening] < self.reading.ranks[fact] and self.target not in (
            "chat",
            "responses",
        ):
            return not self.route.cross_format and self._has("mid_conversation_system")
        return self._allows("system_messages")

    def _text(self, fact: Fact) -> bool:
        if self.target in ("chat", "responses") or fact not in self._ends_on_assistant():
            return True
        conflicts = self._reasons() or self.reading.first("output.schema")
        return self._has("prefill") and not conflicts and self.target != "interactions"

    def _media(self, fact: Fact) -> bool:
        media: Media = fact.value
        if not self.route.cross_format:
            return self._allows(_MEDIA_TRAITS[media.modality])
        says = FORMATS[self.target].capabilities
        check = self._allows if media.modality in ("image", "document") else self._has
        if fact.role not in ("user", "tool") or not check(_MEDIA_TRAITS[media.modality]):
            return False
        if media.url:
            known_type = media.mime in says.inline_media or (media.modality == "image" and not media.mime)
            linkable = media.modality in says.linked_media and self._allows("fetches_urls")
            return linkable and known_type and media.url.startswith("https://")
        return bool(media.data) and media.mime in says.inline_media

    def _tool_call(self, fact: Fact) -> bool:
        answered = any(result.owner is fact for result in self.reading.of("tool.result"))
        return answered and _arguments_fit(self.route, fact)

    def _tool_result(self, fact: Fact) -> bool:
        return fact.owner is not None or not self.route.cross_format

    def _tool_definition(self, fact: Fact) -> bool:
        namesakes = [
            tool for tool in self.reading.of("tool.definition") if tool.value.name == fact.value.name
        ]
        schemas = (schema for schema in self.reading.of("tool.schema") if schema.owner is fact)
        fits = all(takes_root(self.route, schema) for schema in schemas)
        return fits and len(namesakes) == 1 and not self._tools_conflict()

    def _tools_conflict(self) -> bool:
        with_json = self.reading.first("output.json") and not self._has("tools_with_json")
        with_reasoning = self._reasons() and not self._allows("tools_while_reasoning")
        return bool(self.reading.first("tool.definition") and (with_json or with_reasoning))

    def _tool_choice(self, fact: Fact) -> bool:
        mode = fact.value[0]
        if mode == "hosted" or not self.reading.first("tool.definition"):
            return not self.route.cross_format
        forbidden = not self._has("forced_tool_choice") or (self.target == "messages" and self._reasons())
        return mode == "none" or not forbidden

    def _tool_parallel(self, _: Fact) -> bool:
        return self.reading.first("tool.definition") is not None

    def _tool_strict(self, fact: Fact) -> bool:
        schemas = [schema for schema in self.reading.of("tool.schema") if schema.owner is fact.owner]
        few = len(self.reading.of("tool.strict")) <= 20
        return not self.route.cross_format or (few and all(self._fits_strict(schema) for schema in schemas))

    def _fits_strict(self, schema: Fact) -> bool:
        return self.route.same_issuer or is_plain(schema.value, closed=True)

    def _tool_schema(self, fact: Fact) -> bool:
        strict = any(flag.owner is fact.owner for flag in self.reading.of("tool.strict", "output.strict"))
        enforced = strict and not self.route.same_issuer and self.target not in ("gemini", "interactions")
        if enforced or (self.target == "messages" and fact.kind == "output.schema"):
            return not self.route.cross_format or is_plain(fact.value)
        return (
            takes_root(self.route, fact)
            and is_object(next(walk(fact.value)))
            and all(
                takes_keyword(self.route, fact, name, said.path, strict=False)
                for node in walk(fact.value)
                for name, said in node.items()
                if name != "type"
            )
        )

    def _output_schema(self, fact: Fact) -> bool:
        return self._has("json_schema") and self._output_json(fact) and self._tool_schema(fact)

    def _output_json(self, fact: Fact) -> bool:
        schema = self.reading.first("output.schema")
        if self._tools_conflict() or (self.target == "messages" and self._ends_on_assistant()):
            return False
        if schema:
            return fact is schema or self._output_schema(schema)
        # OpenAI refuses JSON mode unless the conversation holds the word.
        mentioned = any("json" in text.value.lower() for text in self.reading.of("text"))
        return (
            self.target != "messages"
            and self._has("json_mode")
            and (mentioned or self.target not in ("chat", "responses"))
        )

    def _output_strict(self, _: Fact) -> bool:
        schema = self.reading.first("output.schema")
        return schema is not None and self._output_schema(schema) and self._fits_strict(schema)

    def _hosted_search(self, _: Fact) -> bool:
        return self._takes_a_hosted_tool()

    def _takes_a_hosted_tool(self) -> bool:
        # Gemini 2 and Chat's search models take no other tool beside the search.
        alone = not self.reading.of("tool.definition", "output.json")
        return alone or self.target in ("responses", "messages")

    def _setting_max_tokens(self, fact: Fact) -> bool:
        if not isinstance(fact.value, int) or (self.target == "messages" and self._reasons()):
            return False
        ceiling = (self.route.model and self.route.model.output_limit) or _SAFE_OUTPUT_LIMIT
        return (16 if self.target == "responses" else 1) <= fact.value <= ceiling

    def _setting_temperature(self, fact: Fact) -> bool:
        in_range = isinstance(fact.value, int | float) and 0 <= fact.value <= (
            1 if self.target == "messages" else 2
        )
        return in_range and self._setting_top_p(fact)

    def _setting_top_p(self, _: Fact) -> bool:
        both = self.reading.first("setting.temperature") and self.reading.first("setting.top_p")
        return not both or self._has("temperature_with_top_p")

    def _setting_seed(self, fact: Fact) -> bool:
        return isinstance(fact.value, int) and abs(fact.value) < 2**31

    def _setting_stop(self, fact: Fact) -> bool:
        return len(fact.value) <= 4 and all(sequence.strip() for sequence in fact.value)

    def _metadata_user(self, fact: Fact) -> bool:
        return len(self.reading.of("metadata.user")) == 1 and len(str(fact.value)) <= 64

    def _reasoning_mode(self, fact: Fact) -> bool:
        if fact.value == "off":
            return self._has("reasoning_off")
        return self._has("reasons") and self._may_reason()

    def _reasoning_effort(self, fact: Fact) -> bool:
        model: Traits | None = self.route.model
        # Only Messages has an effort beside a switch that is off.
        is_off = (
            any(mode.value == "off" for mode in self.reading.of("reasoning.mode")) and self.route.cross_format
        )
        efforts = model.efforts if model else None
        if efforts is None:
            efforts = (
                _COMMON_EFFORTS if self._format_decides() and self.target in ("chat", "responses") else ()
            )
        return fact.value in efforts and self._may_reason() and not is_off

    def _reasoning_budget(self, fact: Fact) -> bool:
        span = self.route.model.budget_range if self.route.model else None
        limit = self.reading.first("setting.max_tokens")
        if not span or not isinstance(fact.value, int) or (limit and not isinstance(limit.value, int)):
            return False
        fits = span[0] <= fact.value <= (span[1] or _SAFE_OUTPUT_LIMIT)
        return fits and (not limit or fact.value < limit.value) and self._may_reason()

    def _may_reason(self) -> bool:
        """Where reasoning rules something else out, a converter may give up either."""
        choice = self.reading.first("tool.choice")
        forced = choice is not None and choice.value[0] != "none"
        sampling = self.reading.of("setting.temperature", "setting.top_p", "setting.top_k")
        if self._tools_conflict() or (sampling and not self._has("sampling_while_reasoning")):
            return False
        # Anthropic also wants its own thinking block before the calls of the turn in progress.
        return self.target != "messages" or not (
            forced or self._ends_on_assistant() or self.reading.first("tool.call")
        )
