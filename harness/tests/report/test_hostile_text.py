"""Payloads, names and messages stay text in every output."""

import re
from xml.etree import ElementTree

from internals import junit, markdown_page, site_files, write_run
from markdown_it import MarkdownIt
from msgspec.structs import replace

SCRIPT = "<script>document.title='taken'</script>"
ACTIVE = re.compile("[\x00\x1b\u202e]")


def test_html(hostile_run, pages):
    site = pages(hostile_run)
    assert sum(SCRIPT in page.text for page in site.values()) >= 6
    for page in site.values():
        assert not ACTIVE.search(page.html)
        assert [a["src"].lstrip("./") for tag, a in page.elements if tag == "script"] == ["site.js"]
        assert not [name for _, a in page.elements for name in a if name.startswith("on")]
        assert not [link for link in page.links if link == "x" or link.startswith("javascript:")]


def test_file_names(hostile_run):
    assert all(re.fullmatch(r"(\w[\w.-]*/)*\w[\w.-]*", path) for path in site_files([hostile_run]))


def test_svg(hostile_run):
    pictures = [body for path, body in site_files([hostile_run]).items() if path.endswith(".svg")]
    elements = [element for body in pictures for element in ElementTree.fromstring(body).iter()]
    assert {element.tag.partition("}")[2] for element in elements} == {"svg", "title", "rect", "text"}
    assert any(SCRIPT in (element.text or "") for element in elements)


def test_markdown(hostile_run, parse_html):
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown_page(hostile_run))
    page = parse_html(html)
    tags = [tag for tag, _ in page.elements]
    assert not {"script", "img", "a", "em", "h1"} & set(tags)
    assert tags.count("code") == tags.count("pre") == 4
    assert page.text.count(SCRIPT) >= 6
    assert "_it_ \\| \\x1b[2J" in page.text


def test_junit(hostile_run, hostile):
    root = ElementTree.fromstring(junit(hostile_run, {hostile_run.results[1].key: hostile}))
    assert {element.tag for element in root.iter()} == {
        "testsuites",
        "testsuite",
        "testcase",
        "failure",
        "skipped",
    }
    assert SCRIPT in root.find(".//failure").text
    assert SCRIPT in root.find(".//skipped").get("message")


def test_the_terminal(hostile_run, wireproof, tmp_path):
    held = replace(hostile_run, results=[replace(r, verdict="faithful") for r in hostile_run.results])
    output = wireproof("diff", write_run(held, tmp_path / "a"), write_run(hostile_run, tmp_path / "b")).output
    assert "[link](https://example.com)" in output
    assert not ACTIVE.search(output)
