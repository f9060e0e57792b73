"""Derive each format's schema.json from the installed official SDKs, and say what changed."""

import argparse
import json
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

from sdk_schemas.changes import changes
from sdk_schemas.translate import Translator

from wireproof.formats.registry import FORMATS, Format

FORMATS_DIR = Path(__file__).resolve().parent.parent / "wireproof" / "formats"


def derive(format: Format) -> dict[str, Any]:
    overlay, types = FORMATS[format].overlay, Translator()
    phases = overlay.derive(types)
    return {"sdk": f"{overlay.sdk} {version(overlay.sdk)}", "phases": phases, "$defs": types.definitions}


def render(document: dict[str, Any]) -> str:
    """One definition per line, so that a diff shows which types changed."""

    def lines(entries: dict[str, Any]) -> str:
        return ",\n".join(
            f'"{name}":{json.dumps(schema, sort_keys=True, separators=(",", ":"))}'
            for name, schema in sorted(entries.items())
        )

    sdk, phases, definitions = json.dumps(document["sdk"]), document["phases"], document["$defs"]
    return f'{{"sdk":{sdk},\n"phases":{{\n{lines(phases)}\n}},\n"$defs":{{\n{lines(definitions)}\n}}}}\n'


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if a schema changed")
    parser.add_argument("--dir", type=Path, default=FORMATS_DIR, help="the folder of <format>/schema.json")
    arguments = parser.parse_args()

    changed = False
    for format in FORMATS:
        file = arguments.dir / format / "schema.json"
        new = derive(format)
        old = json.loads(file.read_bytes()) if file.exists() else None
        found = changes(old, new) if old else ["+ schema.json"]
        versions = new["sdk"] if not old or old["sdk"] == new["sdk"] else f"{old['sdk']} to {new['sdk']}"
        print(f"{format} ({versions}): {f'{len(found)} changed' if found else 'no change'}")
        for line in found:
            print(f"  {line}")
        changed = changed or bool(found)
        if not arguments.check:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(render(new).encode())
    return int(arguments.check and changed)


if __name__ == "__main__":
    sys.exit(main())
