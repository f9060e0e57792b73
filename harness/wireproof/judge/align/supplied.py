"""Finds what a client supplied inside a step that the target has no part for: passages and screenshots.

The step is lost all the same, and needs a diagnostic. But what it held has a source, so it is not invented.
"""

from collections.abc import Iterable

from wireproof.core.facts import Fact
from wireproof.formats.base import media
from wireproof.formats.base.folding import as_object, objects
from wireproof.judge.align.matching import pair_up
from wireproof.judge.align.text_pool import TextPool
from wireproof.judge.diff import Diff
from wireproof.judge.labels import RETRIEVED
from wireproof.judge.values import strings_in, value_at


def passages(step: Fact) -> list[str]:
    parts = objects(as_object(step.value).get("content")) if step.key in RETRIEVED else ()
    return list(strings_in([part.get("text") for _, part in parts]))


def claim_passages(diff: Diff, steps: Iterable[Fact], pool: TextPool) -> list[int]:
    """Where in the pool the passages of these steps stand, if they have not arrived in another way."""
    said = [text.strip() for step in steps if step not in diff.settled for text in passages(step)]
    places = map(pool.claim, sorted(said, key=len, reverse=True))
    return [place for place in places if place is not None]


def align_screenshots(diff: Diff) -> None:
    shown = {}
    for step in diff.open_source("hosted.step"):
        url = step.key == "computer_call_output" and value_at(step.value, ("output", "image_url"))
        if url and isinstance(url, str):
            shown[step] = media.linked(url, None, "image")
    if not shown:
        return
    given = {fact: fact.value for fact in diff.open_output("media") if fact.role in ("user", "tool")}
    images = {
        fact: (image.modality, image.data or image.url, image.data and image.mime)
        for fact, image in (shown | given).items()
    }
    diff.merge(output for _, output in pair_up(shown, given, images.get))
