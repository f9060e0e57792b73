"""What each violation does to each client."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from internals import HARMS

from .clients import codex, python
from .violations import ERROR

CLIENTS = Path(__file__).with_name("clients")


def read_in_python(replies):
    for reply in replies:
        is_for_codex = (reply.format, reply.phase) == ("responses", "stream")
        yield {"Python": python.read(reply)} | ({"Codex": codex.read(reply)} if is_for_codex else {})


def read_in_node(replies):
    with tempfile.TemporaryDirectory() as home:
        done = subprocess.run(
            [shutil.which("node"), CLIENTS / "read.mjs"],
            input=json.dumps([reply._asdict() for reply in replies]),
            env={"HOME": home},
            stdout=subprocess.PIPE,
            text=True,
            timeout=120,
            check=True,
        )
    return json.loads(done.stdout)


def harm_seen(sound, faulty):
    """From one client's readings of a reply without the fault, and with it."""
    if "raised" in sound:  # it takes this kind of reply badly whatever it holds
        return "cosmetic"
    if "raised" in faulty or ("error" in faulty and "error" not in sound):
        return "breaks"
    if "error" in sound:
        return "corrupts" if "error" not in faulty else "cosmetic" if ERROR in faulty["error"] else "degrades"
    ids = [call[0] for call in faulty["calls"]]
    if not all(ids) or len(set(ids)) < len(ids):
        return "breaks"  # no result can be matched to its call, so the next turn cannot be made
    sound, faulty = (each | {"calls": [call[1:] for call in each["calls"]]} for each in (sound, faulty))
    harms = {"reasoning": "degrades", "usage": "miscounts"}
    differing = [harms.get(name, "corrupts") for name in sound if sound[name] != faulty.get(name)]
    return min(differing, key=HARMS.index, default="cosmetic")


def observe(violations, read):
    """Yields each violation with a client's name, the harm done to it, and its reading."""
    replies = list(dict.fromkeys(reply for each in violations for reply in (each.sound, each.reply)))
    readings = dict(zip(replies, read(replies), strict=True))
    for each in violations:
        for client, reading in readings[each.reply].items():
            yield each, client, harm_seen(readings[each.sound][client], reading), reading
