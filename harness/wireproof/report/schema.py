"""The results file's JSON Schema. `python -m wireproof.report.schema` prints it."""

import json

import msgspec

from wireproof.results import VERSION, Run


def results_schema() -> str:
    _, definitions = msgspec.json.schema_components([Run], ref_template="#/$defs/{name}")
    run = definitions.pop("Run")
    run["properties"]["version"] = {"const": VERSION}
    run["required"].insert(0, "version")
    run["title"] = f"wireproof results, version {VERSION}"
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **run, "$defs": definitions}
    return json.dumps(schema, indent=2)


if __name__ == "__main__":
    print(results_schema())
