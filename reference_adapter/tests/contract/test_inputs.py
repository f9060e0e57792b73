"""The request, the deployment file and the assets."""

import json
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.resources import files
from pathlib import Path

import jsonschema_rs
import pytest

from wirerelay.contract import Assets, Deployment, Refusal, Request

EXAMPLE = Path(__file__).parents[3] / "examples" / "ticket_classifier"
TICKET = (
    '{"operation_id": "ticket-7-group-1", "prompt_version": "router-1.3.0", "model_profile": "fast-classifier", '
    '"required_capabilities": ["structured_final"], '
    '"messages": [{"role": "user", "content": "My invoice is wrong."}], "output_schema_id": "ticket-label-1.1.0"}'
)
PUBLISHED = json.loads((files("wirerelay.contract") / "request.schema.json").read_text())
PROFILE = '[profiles.fast]\nprovider = "openai"\nformat = "chat"\nmodel = "gpt-4.1"\nmax_output_tokens = 9\n'


def as_windows_saves(path):
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))


def test_importing_wirerelay_leaves_the_contract_out():
    code = "import sys, wirerelay; sys.exit('wirerelay.contract' in sys.modules or 'cryptography' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_published_schema_is_current():
    """If not, write `Request.json_schema()` to the file, with an indent of 2."""
    assert Request.json_schema() == PUBLISHED


@pytest.mark.parametrize("form", [TICKET, TICKET.encode(), "\ufeff" + TICKET, json.loads(TICKET)])
def test_the_ticket_loads_as_it_stands(form):
    request = Request.parse(form)
    assert request.messages[0].content == "My invoice is wrong."
    assert Request.parse(request) == request
    assert jsonschema_rs.is_valid(PUBLISHED, json.loads(TICKET))


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"generation": {"temperature": None}}, "generation.temperature"),
        ({"generation": {"max_output_tokens": 0}}, "max_output_tokens"),
        ({"messages": [{"role": "narrator", "content": "x"}]}, "role"),
        ({"messages": [{"role": "system", "content": [{"type": "image", "url": "x"}]}]}, "content"),
        ({"operation_id": ""}, "operation_id"),
        ({"model": "gpt-4.1"}, "model"),
    ],
)
def test_the_parser_and_the_published_schema_refuse_alike(change, place):
    request = json.loads(TICKET) | change
    assert not jsonschema_rs.is_valid(PUBLISHED, request)
    with pytest.raises(Refusal, match=f"invalid_request.*{place}"):
        Request.parse(request)


@pytest.mark.parametrize("junk", ["", "{", b"\xff", "[" * 100_000, None, object()], ids=range(6))
def test_what_is_no_request_is_refused(junk):
    with pytest.raises(Refusal, match="invalid_request"):
        Request.parse(junk)


def test_files_with_a_bom_and_crlf_mean_the_same(tmp_path):
    copy = shutil.copytree(EXAMPLE, tmp_path / "example")
    for path in [*copy.rglob("*.toml"), *copy.rglob("*.json"), *copy.rglob("*.txt")]:
        as_windows_saves(path)
    assert Assets.load(copy / "assets").digests() == Assets.load(EXAMPLE / "assets").digests()
    assert Deployment.load(copy / "deployments/chat.toml") == Deployment.load(
        EXAMPLE / "deployments/chat.toml"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[profiles", "line 1|end of document"),
        (PROFILE + 'capabilities = ["tool"]', "`fast`.*`tool` is no capability"),
        (PROFILE + "parameters = { temprature = 0 }", "`fast`.*temprature"),
        (PROFILE + "parameters = { max_output_tokens = 1 }", "belongs to the profile"),
        (PROFILE + 'api_version = "v1\\nx-injected: 1"', "api_version"),
        (PROFILE + 'api_version = "v1\\n"', "api_version"),
        (PROFILE + 'api_key = "made-up"', "unknown field `api_key`"),
        (PROFILE.replace('"chat"', '"openai"'), "format"),
    ],
)
def test_a_faulty_deployment_is_refused_with_its_file_and_cause(tmp_path, text, cause):
    (tmp_path / "prod.toml").write_text(text)
    with pytest.raises(Refusal, match=rf"invalid_deployment: .*prod.toml.*({cause})"):
        Deployment.load(tmp_path / "prod.toml")


def test_missing_files_are_refused(tmp_path):
    with pytest.raises(Refusal, match="invalid_deployment"):
        Deployment.load(tmp_path / "absent.toml")
    with pytest.raises(Refusal, match="invalid_asset"):
        Assets.load(tmp_path)


def test_an_edited_file_under_a_pinned_version_is_caught(tmp_path):
    copy = shutil.copytree(EXAMPLE / "assets", tmp_path / "assets")
    (copy / "prompts/router-1.3.0.txt").write_text("Be kind.")
    with pytest.raises(Refusal, match=r"asset_changed.*router-1\.3\.0"):
        Assets.load(copy)


def test_a_version_keeps_its_content_whatever_the_order_of_its_keys():
    selector = {"turns": 1.0, "by": "date"}
    assets = Assets(context_selectors={"v1": selector})
    assets.add("context_selectors", "v1", {"by": "date", "turns": 1})
    selector["turns"] = 2
    assert assets.get("context_selectors", "v1")["turns"] == 1
    with pytest.raises(Refusal, match="asset_changed"):
        assets.add("context_selectors", "v1", selector)


@pytest.mark.parametrize(
    ("kind", "content"),
    [
        ("schemas", {"type": "objekt"}),
        ("schemas", True),
        ("schemas", {"maximum": float("nan")}),
        ("schemas", {"$ref": "#/$defs/absent"}),
        ("prompts", ["Route it."]),
        ("toolsets", {"functions": [{"name": "a b", "parameters": {}}]}),
        ("toolsets", {"functions": [{"name": "a", "parameters": {}}] * 2}),
    ],
)
def test_a_faulty_asset_is_refused(kind, content):
    with pytest.raises(Refusal, match="invalid_asset"):
        Assets(**{kind: {"v1": content}})


def test_a_reference_to_another_document_is_never_fetched(tmp_path):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    (tmp_path / "label.json").write_text("{}")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for address in (
            f"http://127.0.0.1:{server.server_port}/label.json",
            (tmp_path / "label.json").as_uri(),
        ):
            for keyword in ("$ref", "$schema"):
                with pytest.raises(Refusal, match="invalid_asset"):
                    Assets(schemas={"v1": {keyword: address}})
        server.shutdown()
    assert asked == []
