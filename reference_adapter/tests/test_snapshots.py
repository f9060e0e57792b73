"""Output and diagnostics for every pair and phase. `pytest --snapshot-update` rewrites the snapshots."""

import json
import re

import pytest
from relay_internals import codec_of

import wirerelay

pytestmark = pytest.mark.parametrize(
    ("source", "target"),
    [pair for name in wirerelay.converters() if len(set(pair := name.split("-"))) == 2],
)
# A provider that gives no time leaves it to the clock.
TIME = re.compile(r'"(created|created_at|completed_at|updated|createTime)": ?(\d+|"[^"]+")')


def outline(body):
    """One line for each field, and for each object in a list."""
    lines = []
    for name, value in body.items():
        if value and isinstance(value, list) and isinstance(value[0], dict):
            lines += [f'"{name}":', *(f"  - {json.dumps(item, ensure_ascii=False)}" for item in value)]
        else:
            lines.append(f'"{name}": {json.dumps(value, ensure_ascii=False)}')
    return lines


def shown(lines, diagnostics):
    notes = [f"! {found.severity} {found.code} {found.path}: {found.message}" for found in diagnostics]
    return TIME.sub(r'"\1": TIME', "\n".join([*lines, *notes]))


def test_request(source, target, model, sample, snapshot):
    result = wirerelay.convert_request(sample(source, "request"), source=source, target=target, model=model)
    assert shown(outline(result.json), result.diagnostics) == snapshot


def test_response(source, target, sample, snapshot):
    result = wirerelay.convert_response(sample(source, "response"), source=source, target=target)
    assert shown(outline(result.json), result.diagnostics) == snapshot


def test_stream(source, target, sample, relay_stream, snapshot):
    sse, stream = relay_stream(sample(source, "stream"), source=source, target=target)
    if target == "converse":
        events = [data.decode() for _, data in codec_of(target).framing.splitter().feed(sse)]
    else:
        events = [event.replace("\n", " | ") for event in sse.decode().split("\n\n") if event]
    assert shown(events, stream.diagnostics) == snapshot


def test_error(source, target, sample, snapshot):
    result = wirerelay.convert_error(sample(source, "error"), source=source, target=target, status=429)
    assert f"{result.status} {result.body.decode()}" == snapshot
