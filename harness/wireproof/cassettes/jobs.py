"""The two things that are done with a server: record it, or check it against its cassettes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from wireproof.cassettes import recorder
from wireproof.cassettes.drift import Change, drift
from wireproof.cassettes.scenes import Scene, plan, scene_of
from wireproof.cassettes.sending import Sender
from wireproof.cassettes.servers import HOSTED, Server
from wireproof.cassettes.store import read_server
from wireproof.errors import SetupError
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.loading import matches

Progress = Callable[[int, int | None], object]


class Filters(NamedTuple):
    formats: Sequence[Format] = ()
    globs: Sequence[str] = ()
    tags: Sequence[str] = ()
    core: bool = False


class Record:
    def __init__(self, server: Server, filters: Filters, root: Path) -> None:
        wanted = filters.formats or server.formats
        served = server.formats if server.name in HOSTED else FORMATS
        self.server = replace(server, formats=[format for format in served if format in wanted])
        self.scenes = plan(self.server, filters.globs, filters.tags, filters.core)
        self._root = root

    def calls(self) -> int:
        return sum(scene.calls for scene in self._remaining())

    def run(self, sender: Sender, progress: Progress) -> list[Change]:
        old = read_server(self._root / self.server.name)
        done = count(len(self.scenes) - len(self._remaining()) + 1)
        try:
            new = recorder.record(
                self.scenes, sender, self._root, lambda: progress(next(done), len(self.scenes))
            )
            recorder.keep(self.scenes, self.server, self._root)
        except SetupError as error:
            left = f"{len(self._remaining())} of {len(self.scenes)} cassettes are left"
            raise SetupError(
                f"{error}\nThe old cassettes are as they were. {left}: run again to go on."
            ) from None
        except OSError as error:
            raise SetupError(f"{error.filename or self._root}: {error.strerror or error}") from None
        return drift(old, new)

    def _remaining(self) -> list[Scene]:
        return recorder.remaining(self.scenes, self.server, self._root)


class Check:
    def __init__(self, server: Server, filters: Filters, root: Path) -> None:
        self.server = server
        self._old = read_server(root / server.name)
        scenes = [scene_of(cassette, server.model) for cassette in self._old]
        if filters.tags or filters.core:
            planned = {
                s.id for s in plan(replace(server, formats=list(FORMATS)), (), filters.tags, filters.core)
            }
            scenes = [scene for scene in scenes if scene.id in planned]
        self.scenes = [
            scene
            for scene in scenes
            if scene.format in (filters.formats or FORMATS) and matches(scene.id, filters.globs)
        ]

    def calls(self) -> int:
        return sum(scene.calls for scene in self.scenes)

    def run(self, sender: Sender, progress: Progress) -> list[Change]:
        new = []
        for scene in self.scenes:
            new.append(recorder.play(scene, sender))
            progress(len(new), len(self.scenes))
        return drift(self._old, new)
