"""Within one format the payload is passed on as it is, unknown fields included, but for what the host asks."""

import codecs
import json

from wirerelay.canonical.names import Json
from wirerelay.errors import PayloadError
from wirerelay.formats.codec import Codec
from wirerelay.options import Options
from wirerelay.wire import jsontext


def load_object(data: bytes) -> Json:
    fields = jsontext.load(data.removeprefix(codecs.BOM_UTF8))
    if not isinstance(fields, dict):
        raise PayloadError(f"expected a JSON object, got {type(fields).__name__}", ())
    return fields


def patch(data: bytes, changes: Json) -> bytes:
    """A change to None takes the field out."""
    if not changes:
        return data.removeprefix(codecs.BOM_UTF8)
    fields = json.loads(data)  # unlike msgspec, it keeps lone surrogates
    _apply(fields, changes)
    return jsontext.to_bytes(fields)


def _apply(fields: Json, changes: Json) -> None:
    for name, value in changes.items():
        if value is None:
            fields.pop(name, None)
        elif isinstance(value, dict) and isinstance(fields.get(name), dict):
            _apply(fields[name], value)
        else:
            fields[name] = value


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


def relabel(data: bytes, codec: Codec, options: Options) -> bytes:
    """Gives a reply, or an event that names one, the id and the model that the host chose."""
    if options.reply_id is None and options.reply_model is None:
        return patch(data, {})
    fields = load_object(data)
    envelope = codec.envelope_field if isinstance(fields.get(codec.envelope_field or ""), dict) else None
    labels = {codec.id_field: options.reply_id, codec.model_field: options.reply_model}
    present = fields[envelope] if envelope else fields
    changes = {name: value for name, value in labels.items() if value is not None and name in present}
    return patch(data, {envelope: changes} if envelope and changes else changes)
