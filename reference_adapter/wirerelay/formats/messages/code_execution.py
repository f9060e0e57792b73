"""Hosted code execution, in both directions. Python and the shell each have their own pair of blocks."""

from typing import Any

from wirerelay.adapt.replies import minted_id
from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Code, CodeResult
from wirerelay.canonical.paths import Path
from wirerelay.formats.messages import blocks
from wirerelay.wire import jsontext

ID_PREFIX = "srvtoolu_"
RESULTS = (blocks.CodeResultBlock, blocks.BashResultBlock)
LANGUAGES = {"code_execution": "python", "bash_code_execution": "bash"}  # by the tool's name


def decode_code(block: blocks.ServerToolUseBlock, at: Path) -> Code:
    return Code(at, block.id, code_in(block.input), LANGUAGES[block.name])


def code_in(arguments: Any) -> str:
    return _text(arguments, "code") or _text(arguments, "command")


def decode_result(block: blocks.HostedResultBlock, at: Path, job: Job) -> CodeResult:
    content = jsontext.decode(raw) if (raw := jsontext.present(block.content)) else None
    content = content if isinstance(content, dict) else {}
    for name in ("content", "encrypted_stdout"):
        if content.get(name):
            job.report("hosted_step_omitted", (*at, "content", name), "only Anthropic can open this output")
    error = _text(content, "error_code")
    output = _text(content, "stdout") + _text(content, "stderr") + error
    return CodeResult(at, block.tool_use_id, output, bool(error or content.get("return_code")))


def _text(fields: Any, name: str) -> str:
    value = fields.get(name) if isinstance(fields, dict) else None
    return value if isinstance(value, str) else ""


def code_block(step: Code | CodeResult) -> Json:
    use_id = step.id if step.id.startswith(ID_PREFIX) else ID_PREFIX + minted_id(step.id)
    tool, field = (
        ("bash_code_execution", "command") if step.language == "bash" else ("code_execution", "code")
    )
    if isinstance(step, Code):
        return {"type": "server_tool_use", "id": use_id, "name": tool, "input": {field: step.code}}
    content = {
        "type": f"{tool}_result",
        "stdout": "" if step.failed else step.output,
        "stderr": step.output if step.failed else "",
        "return_code": int(step.failed),
        "content": [],
    }
    return {"type": f"{tool}_tool_result", "tool_use_id": use_id, "content": content}
