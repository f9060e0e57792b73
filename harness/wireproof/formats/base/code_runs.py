"""Code that a provider ran, whichever format's hosted steps tell of it."""

from typing import NamedTuple

from wireproof.core.facts import Fact
from wireproof.core.payload import to_json
from wireproof.formats.base.folding import as_object, objects


class Code(NamedTuple):
    text: str
    language: str


class Outcome(NamedTuple):
    printed: list[str]
    failed: bool
    has_files: bool = False  # that only its provider can open


def code_in(step: Fact) -> Code | None:
    value = as_object(step.value)
    match step.key, value.get("name"):
        case ("executableCode" | "code_interpreter_call", _):
            given = value
        case ("code_execution_call", _):
            given = as_object(value.get("arguments"))
        case ("server_tool_use", "code_execution"):
            given = as_object(value.get("input"))
        case ("server_tool_call", "nova_code_interpreter"):
            given = {"code": as_object(value.get("input")).get("snippet")}
        case ("server_tool_use", "bash_code_execution"):
            given = {"code": as_object(value.get("input")).get("command"), "language": "bash"}
        case _:
            return None
    language = str(given.get("language") or "python").lower().replace("language_unspecified", "python")
    return Code(str(given.get("code") or ""), language)


def outcome_in(step: Fact) -> Outcome | None:
    """Responses tells of the code and its outcome in one step, and the others in two."""
    value = as_object(step.value)
    match step.key:
        case "codeExecutionResult":
            failed = value.get("outcome") in ("OUTCOME_FAILED", "OUTCOME_DEADLINE_EXCEEDED")
            return Outcome(_texts(value.get("output")), failed)
        case "code_execution_result":
            return Outcome(_printed(value.get("result")), bool(value.get("is_error")))
        case "code_execution_tool_result" | "bash_code_execution_tool_result":
            result = as_object(value.get("content"))
            printed = _texts(result.get("stdout"), result.get("stderr"), result.get("error_code"))
            failed = bool(result.get("return_code") or result.get("error_code"))
            return Outcome(printed, failed, bool(result.get("content") or result.get("encrypted_stdout")))
        case "server_tool_result" if value.get("type") == "nova_code_interpreter_result":
            runs = [as_object(block.get("json")) for _, block in objects(value.get("content"))]
            printed = _texts(*(run.get(name) for run in runs for name in ("stdOut", "stdErr")))
            return Outcome(printed, value.get("status") == "error" or any(run.get("isError") for run in runs))
        case "code_interpreter_call":
            outputs = [output for _, output in objects(value.get("outputs"))]
            printed = _texts(*(output.get("logs") for output in outputs))
            has_files = any(not str(output.get("url", "data:")).startswith("data:") for output in outputs)
            return Outcome(printed, value.get("status") == "failed", has_files)
        case _:
            return None


def _printed(result: object) -> list[str]:
    """A result of Interactions is a text, a list of content, or an object."""
    if isinstance(result, dict):
        return [to_json(result).decode()]
    return _texts(result, *(content.get("text") for _, content in objects(result)))


def _texts(*values: object) -> list[str]:
    return [value for value in values if isinstance(value, str) and value.strip()]
