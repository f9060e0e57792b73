"""Plays scenes against a server. New cassettes wait in a hidden folder until the last one is made."""

import hashlib
import shutil
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path

from wireproof.cassettes.scenes import PROBE_FOLDER, Scene, scene_id
from wireproof.cassettes.sending import Sender
from wireproof.cassettes.servers import Server
from wireproof.cassettes.store import Cassette, read_cassette, write_cassette
from wireproof.core.payload import Json, Unreadable
from wireproof.errors import SetupError
from wireproof.formats.reading import read
from wireproof.formats.registry import FORMATS
from wireproof.results import Recording
from wireproof.suite.recordings import Recorded
from wireproof.suite.traffic import reply_phase

WAITING = ".unfinished"


def play(scene: Scene, sender: Sender) -> Cassette:
    interactions = [sender.send(scene, scene.body)]
    if scene.goes_on and (second := _second_turn(scene, interactions[0].exchange())):
        interactions.append(sender.send(scene, second))
    server = sender.server
    recording = Recording(
        "authored" if server.authored else "recorded",
        server.name,
        server.version,
        scene.model,
        datetime.now(UTC).date().isoformat(),
    )
    return Cassette(scene.name, recording, interactions, [each.exchange() for each in interactions])


def remaining(scenes: Sequence[Scene], server: Server, root: Path) -> list[Scene]:
    """Those that an earlier, unfinished run has not recorded already."""
    return [scene for scene in scenes if not _waiting_path(scene, server, root).exists()]


def record(
    scenes: Sequence[Scene], sender: Sender, root: Path, advance: Callable[[], object]
) -> list[Cassette]:
    """Leaves the new cassettes waiting for `keep`."""
    server = sender.server
    for scene in remaining(scenes, server, root):
        write_cassette(play(scene, sender), _waiting_path(scene, server, root))
        advance()
    cassettes = [read_cassette(_waiting_path(scene, server, root), scene.name) for scene in scenes]
    if unserved := _unserved(cassettes):
        for scene in scenes:
            if scene.format == unserved.format:
                _waiting_path(scene, server, root).unlink()
        raise SetupError(
            f"{server.name}: every {unserved.format} request failed, the first with status {unserved.status};"
            " check --base-url, --model and --format"
        )
    return cassettes


def keep(scenes: Sequence[Scene], server: Server, root: Path) -> None:
    for scene in scenes:
        path = root / server.name / f"{scene.name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        _waiting_path(scene, server, root).replace(path)
    shutil.rmtree(root / server.name / WAITING)


def _waiting_path(scene: Scene, server: Server, root: Path) -> Path:
    """Named by all that decides the cassette, so that a run with another model or version resumes nothing."""
    decisive = ascii((scene, server.version, server.authored, server.base_url))
    return root / server.name / WAITING / f"{hashlib.sha256(decisive.encode()).hexdigest()[:16]}.yaml"


def _second_turn(scene: Scene, first: Recorded) -> Json | None:
    if first.status >= 400 or first.reply is None:
        return None
    try:
        reply = read(first.reply, format=scene.format, phase=reply_phase(first)).body
    except Unreadable:
        return None
    if not isinstance(reply, dict):
        return None
    return FORMATS[scene.format].client.next_request(scene.body, reply, standard=False)


def _unserved(cassettes: Sequence[Cassette]) -> Recorded | None:
    """A failed exchange of a format that the server never answered: a wrong address or model, or an outage."""
    valid = [c.exchanges[0] for c in cassettes if not scene_id(c).startswith(f"{PROBE_FOLDER}/")]
    served = {
        exchange.format
        for exchange in valid
        if exchange.stream or (isinstance(exchange.reply, dict) and exchange.status in (200, 400, 422))
    }
    return next((exchange for exchange in valid if exchange.format not in served), None)
