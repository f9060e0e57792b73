"""Within one format the payload is passed on as it is, unknown fields included, but for what the host asks
and what would break the conversation."""

import codecs
import re
from collections.abc import Callable, Iterator, Mapping, Set
from functools import reduce
from operator import getitem

from msgspec import Raw

from wirerelay.codec import Layout
from wirerelay.conversion import Conversion
from wirerelay.formats.shared import valid_arguments
from wirerelay.model.names import Json, minted_id
from wirerelay.model.parts import ToolCall
from wirerelay.model.request import Turn
from wirerelay.options import Options
from wirerelay.pipeline.state import ClientTool
from wirerelay.wire import jsontext

_ID = re.compile(rb'id"\s*:\s*"([^"]+)"')


def patch(data: bytes, changes: Json) -> bytes:
    """A change to None takes the field out."""
    data = data.removeprefix(codecs.BOM_UTF8)
    return jsontext.to_bytes(_changed(jsontext.members(data, infinite=True), changes)) if changes else data


def _changed(fields: Json, changes: Json) -> Json:
    # Some formats take each field in snake_case too.
    spellings = {name.replace("_", ""): name for name in fields}
    for listed, value in changes.items():
        name = listed if listed in fields else spellings.get(listed.lower(), listed)
        before = fields.get(name)
        if isinstance(value, dict) and isinstance(before, Raw) and bytes(before).startswith(b"{"):
            before = jsontext.members(bytes(before), infinite=True)
        if value is None:
            fields.pop(name, None)
        elif isinstance(value, dict) and isinstance(before, dict):
            fields[name] = _changed(before, value)
        else:
            fields[name] = value
    return fields


def with_valid_arguments(
    data: bytes, turns: list[Turn], holder: Callable[[Json], Json], ctx: Conversion
) -> Json:
    """The change that mends past calls whose arguments are not JSON, and touches nothing else."""
    mended = [
        (ctx.as_written(part.at), arguments)
        for turn in turns
        if turn.role == "assistant"
        for part in turn.parts
        if type(part) is ToolCall
        and not part.custom
        and (arguments := valid_arguments(part, ctx)) != part.arguments
    ]
    if not mended:
        return {}
    body = jsontext.load(data, exact=True)
    for path, arguments in mended:
        holder(reduce(getitem, path, body))["arguments"] = arguments
    field = str(mended[0][0][0])
    return {field: body[field]}


def with_new_call_ids(data: bytes, layout: Layout, earlier: Set[str]) -> bytes:
    """For a server that repeats the ids of the client's history. Each event of a call gets the same new one."""
    if earlier.isdisjoint(found.decode(errors="replace") for found in _ID.findall(data)):
        return data
    body, is_changed = jsontext.load_object(data, infinite=True), False
    for path in layout.call_ids:
        *steps, field = path.split(".")
        for call in _objects_at(body, steps):
            while isinstance(call.get(field), str) and call[field] in earlier:
                call[field], is_changed = f"call_{minted_id(call[field], len(earlier))}", True
    return jsontext.encode(body) if is_changed else data


def with_own_names(data: bytes, layout: Layout, aliases: Mapping[str, ClientTool]) -> bytes:
    """For a request that was fitted to a dialect. An event may name its call's tool at its root."""
    if not layout.arguments_holder or not any(alias.encode() in data for alias in aliases):
        return data
    body = jsontext.load_object(data, infinite=True)
    calls = (call for path in layout.call_ids for call in _objects_at(body, path.split(".")[:-1]))
    for holder in (body, *map(layout.arguments_holder, calls)):
        name = holder.get("name") if isinstance(holder, dict) else None
        if isinstance(name, str) and (tool := aliases.get(name)):
            holder["name"] = tool.name
            if tool.namespace and holder is not body:
                holder["namespace"] = tool.namespace
    return jsontext.encode(body)


def _objects_at(value: object, steps: list[str]) -> Iterator[Json]:
    if isinstance(value, list) and steps[:1] == ["*"]:
        for entry in value:
            yield from _objects_at(entry, steps[1:])
    elif isinstance(value, dict):
        yield from _objects_at(value.get(steps[0]), steps[1:]) if steps else [value]


def difference(before: Json, after: Json) -> Json:
    """The changes that make one into the other."""
    changes: Json = dict.fromkeys(before.keys() - after.keys())
    for name, value in after.items():
        if isinstance(value, dict) and isinstance(before.get(name), dict):
            if inner := difference(before[name], value):
                changes[name] = inner
        elif before.get(name) != value:
            changes[name] = value
    return changes


def relabel(data: bytes, layout: Layout, options: Options) -> bytes:
    """Gives a reply, or an event that names one, the id and the model that the host chose."""
    if options.reply_id is None and options.reply_model is None:
        return patch(data, {})
    fields = jsontext.load_object(data, infinite=True)
    envelope = layout.envelope if isinstance(fields.get(layout.envelope or ""), dict) else None
    labels = {layout.reply_id: options.reply_id, layout.reply_model: options.reply_model}
    present = fields[envelope] if envelope else fields
    changes = {name: value for name, value in labels.items() if value is not None and name in present}
    return patch(data, {envelope: changes} if envelope and changes else changes)
