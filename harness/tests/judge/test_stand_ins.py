"""A function that stands for a tool of the client's format must be one that the model can use."""

import json

import pytest
from internals import compare

STRING, Q = {"type": "string"}, {"role": "user", "content": "Q"}
BASH = {"messages": [Q], "tools": [{"type": "bash_20250124", "name": "bash"}]}
SHELL = {"input": [Q], "tools": [{"type": "shell"}], "store": False}
COMMANDS = {"type": "array", "items": STRING}


def faults(source, payload, output):
    said = [{"path": f"$.{name}[{n}]"} for name in ("tools", "input") for n in range(3)]
    route = {"source": source, "target": "chat", "phase": "request", "check_output": False}
    return [
        f.rule
        for f in compare(payload, output, diagnostics=said, **route).findings
        if f.verdict == "avoidable"
    ]


def offering(name, required=(), **properties):
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return {
        "messages": [Q],
        "tools": [{"type": "function", "function": {"name": name, "parameters": schema}}],
    }


@pytest.mark.parametrize(
    ("source", "payload", "output", "is_usable"),
    [
        ("messages", BASH, offering("bash", command=STRING, restart={"type": "boolean"}), True),
        ("messages", BASH, offering("bash"), False),
        ("messages", BASH, offering("bash", cmd=STRING, restart={"type": "boolean"}), False),
        ("messages", BASH, offering("bash", command=STRING, restart=STRING), False),
        ("responses", SHELL, offering("shell", commands=COMMANDS), True),
        ("responses", SHELL, offering("shell", script=STRING), True),
        ("responses", SHELL, offering("shell", ["commands"], script=STRING), False),
        ("responses", SHELL, offering("shell", commands={"type": "array"}), False),
        ("responses", SHELL, offering("shell", commands=COMMANDS | {"min_items": 1}), False),
    ],
)
def test_a_function_takes_the_arguments_of_its_tool(source, payload, output, is_usable):
    assert faults(source, payload, output) == ([] if is_usable else ["changed.hosted.tool.arguments"])


@pytest.mark.parametrize(
    ("command", "status", "result", "found"),
    [
        ("ls docs", "completed", "a.txt", []),
        ("ls docs", "failed", "Error: a.txt", []),
        ("ls", "completed", "a.txt", ["changed.hosted.step.arguments"]),
        ("ls docs", "completed", "", ["changed.hosted.step.output"]),
        ("ls docs", "completed", "Error: a.txt", ["changed.hosted.step.output"]),
        ("ls docs", "failed", "a.txt", ["changed.hosted.step.output"]),
    ],
)
def test_its_calls_and_results_say_what_the_tools_own_did(command, status, result, found):
    ran = {"type": "shell_call", "call_id": "c1", "action": {"commands": ["ls docs"]}}
    printed = {
        "type": "shell_call_output",
        "call_id": "c1",
        "status": status,
        "output": [{"stdout": "a.txt"}],
    }
    call = {"id": "c1", "function": {"name": "shell", "arguments": json.dumps({"script": command})}}
    turns = [
        Q,
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c1", "content": result},
    ]
    assert faults("responses", {"input": [Q, ran, printed], "store": False}, {"messages": turns}) == found
