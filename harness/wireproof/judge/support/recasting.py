"""What a target has no part for, and can still be given: as words, or as a function.

Such a part is lost either way, and a diagnostic says so. The loss is avoidable only if nothing stands in its place.
Each answer is true or None, which leaves the question to the fact's own kind.
"""

import re
from collections import Counter
from itertools import pairwise

from wireproof.core.facts import Fact
from wireproof.formats.base.code_runs import code_in, outcome_in
from wireproof.formats.base.folding import as_object
from wireproof.judge.align import media, stand_ins, supplied, tools
from wireproof.judge.diff import Diff, Difference, once, origins
from wireproof.judge.support.model import allows, proves, reasons
from wireproof.judge.values import strings_in, value_at, words_in

_TAG = re.compile(r"<[^<>]*>")  # a page may be given without its markup
_ITEM = re.compile(r"(\w+)_call(_output)?")


def document(diff: Diff, found: Difference) -> object:
    """Every model reads text, and OpenAI's guide to file inputs tells Chat's clients to send a file's that way."""
    fact = found.fact
    is_read = diff.route.is_request and fact.role in ("user", "tool") and media.is_text(fact.value.mime)
    text = media.text_in(fact) if is_read else None
    if not text or "\ufffd" in text:
        return None
    return all(is_gone(diff, form) for form in (text, _TAG.sub(" ", text)) if form.strip()) or None


def step(diff: Diff, found: Difference) -> object:
    fact = found.fact
    if not (diff.route.is_request and diff.route.cross_format):
        return None
    if fact.role in ("user", "tool") and (passages := supplied.passages(fact)):
        return (words_in(passages) and is_gone(diff, passages)) or None
    if (code := code_in(fact)) and code.language == "python":
        return (_takes_past_code(diff, fact) and is_gone(diff, code.text)) or None
    # Converse takes no history of calls without a tool on offer.
    has_history = not diff.route.target.calls_need_tools or diff.output.first("tool.definition")
    is_due = has_history and _takes_functions(diff) and fact in _exchanges_with_client(diff)
    return (is_due and not stand_ins.made_for(diff, fact) and is_gone(diff, stand_ins.said_in(fact))) or None


def tool(diff: Diff, found: Difference) -> object:
    """A tool that the client runs needs nothing of its provider but a description of its arguments."""
    if not (diff.route.cross_format and found.fact in _client_tools(diff) and _takes_functions(diff)):
        return None
    made = [f.value.name.name for f in diff.output.of("tool.definition") if f not in origins(diff)]
    taken = [f.value.name.name for f in diff.source.of("tool.definition")]
    name = str(_as_written(diff, found.fact).get("name") or found.fact.value)
    # A converter names its functions as it likes, so their number must fall short too.
    is_missing = len(made) < len(_client_tools(diff)) and not any(name in other for other in made + taken)
    is_free = tools.choice(diff)[0] == "auto" and not diff.source.first("tool.allowed")
    return (is_missing and is_free) or None


def is_gone(diff: Diff, said: object) -> bool:
    """Most of its words are nowhere in the output. A converter may quote, wrap or tidy them."""
    words = {word for word in words_in(said) if not word.isdecimal()}  # numbers recur by chance
    return diff.is_refusal or 2 * len(words - _words_of_output(diff)) > len(words)


@once
def _words_of_output(diff: Diff) -> set[str]:
    return words_in([fact.value for fact in diff.output.facts if fact.kind != "media"], quoted=True)


def _takes_past_code(diff: Diff, code: Fact) -> object:
    """With its outcome, and beside the tool. In the turn in progress, Gemini 3 checks signatures."""
    is_offered = any(tool.value == "code execution" for tool in diff.output.of("hosted.tool"))
    return diff.route.target.takes_past_code and is_offered and code in _finished_code(diff)


@once
def _finished_code(diff: Diff) -> set[Fact]:
    ranks = diff.source.ranks
    asked = max((ranks[text] for text in diff.source.of("text") if text.role == "user"), default=0)
    steps = [
        step for step in diff.source.of("hosted.step") if step.role == "assistant" and ranks[step] < asked
    ]
    # Responses tells of both in one step, which has no outputs unless they were asked for.
    whole = {step for step in steps if (outcome := outcome_in(step)) and outcome.printed}
    return whole | {step for step, after in pairwise(steps) if outcome_in(after) and not code_in(after)}


def _takes_functions(diff: Diff) -> bool:
    with_json = not diff.source.first("output.json") or proves(diff, lambda model: model.tools_with_json)
    with_reasoning = not reasons(diff) or allows(diff, lambda model: model.tools_while_reasoning)
    has_room = diff.route.target.mixes_hosted_tools or not diff.output.of("hosted.search", "hosted.tool")
    has_room = has_room or proves(diff, lambda model: model.tools_with_search)
    return allows(diff, lambda model: model.tools) and with_json and with_reasoning and has_room


def _as_written(diff: Diff, fact: Fact) -> dict[str, object]:
    return as_object(value_at(diff.source.body, fact.path))


def _runs_on_client(written: dict[str, object]) -> bool:
    """OpenAI can also run its shell in a container, and its search for tools on its own servers."""
    if str(written.get("type")).startswith("tool_search"):
        return written.get("execution") == "client"
    return as_object(written.get("environment")).get("type") in (None, "local")


@once
def _client_tools(diff: Diff) -> set[Fact]:
    known = diff.route.source.client_run_types
    offered = ((fact, _as_written(diff, fact)) for fact in diff.source.of("hosted.tool"))
    return {fact for fact, entry in offered if entry.get("type") in known and _runs_on_client(entry)}


@once
def _exchanges_with_client(diff: Diff) -> set[Fact]:
    """The calls of such tools that have their result in the request, and those results."""
    items = {
        fact: (item[1], *strings_in(as_object(fact.value).get("call_id")))
        for fact in diff.source.of("hosted.step")
        if (item := _ITEM.fullmatch(str(fact.key))) and item[1] in diff.route.source.client_run_types
        if _runs_on_client(_as_written(diff, fact))
    }
    uses = Counter((call, fact.key) for fact, call in items.items())
    return {
        fact
        for fact, call in items.items()
        if uses[call, f"{call[0]}_call"] == uses[call, f"{call[0]}_call_output"] == 1
    }
