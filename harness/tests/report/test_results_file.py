"""The results file as a published format."""

import json
from pathlib import Path

import jsonschema_rs
import pytest
from internals import SetupError, read_whole_run, results_schema

SCHEMA = Path(__file__).parents[3] / "docs" / "results.schema.json"


def test_a_version_1_file_is_still_read(version_1):
    run = read_whole_run(version_1)
    failure = next(r for r in run.results if r.key == "settings/temperature chat:messages request")
    assert (run.version, run.adapter, failure.verdict) == (1, "sample", "silent")
    assert (failure.cause.rule, failure.cause.path) == ("lost.setting.temperature", "$.temperature")
    assert "temperature" in json.loads(run.payloads[failure.evidence.source])


def test_the_published_schema_is_current():
    """To renew it: python -m wireproof.report.schema > docs/results.schema.json"""
    assert json.loads(SCHEMA.read_text()) == json.loads(results_schema())


def test_old_and_new_files_fit_the_schema(version_1, wireproof, tmp_path):
    wireproof(
        "run", "--case", "settings/seed-zero", "--pair", "chat:messages", "--jobs", 1, "--out", tmp_path
    )
    validator = jsonschema_rs.validator_for(json.loads(SCHEMA.read_text()))
    for path in (version_1, tmp_path / "results.json"):
        document = json.loads(path.read_bytes())
        validator.validate(document)
        assert not validator.is_valid(document | {"version": 2})
        assert not validator.is_valid(document | {"results": [document["results"][0] | {"verdict": "fine"}]})


def test_a_file_saved_with_a_bom_and_crlf_reads_the_same(version_1, tmp_path):
    (tmp_path / "results.json").write_bytes(b"\xef\xbb\xbf" + version_1.read_bytes().replace(b"\n", b"\r\n"))
    assert read_whole_run(tmp_path) == read_whole_run(version_1)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda document: {"version": 2}, "results of version 2"),
        (lambda document: {"cases": {}}, "`cases` lacks"),
        (lambda document: {"payloads": {}}, "`payloads` lacks"),
        (lambda document: {"results": document["results"] * 2}, "occurs twice"),
    ],
)
def test_a_damaged_file_is_refused_by_name(version_1, wireproof, tmp_path, edit, message):
    document = json.loads(version_1.read_bytes())
    (tmp_path / "damaged.json").write_text(json.dumps(document | edit(document)))
    with pytest.raises(SetupError, match=f"damaged.json: .*{message}"):
        wireproof("report", tmp_path / "damaged.json", "--out", tmp_path / "site")
    assert not (tmp_path / "site").exists()
