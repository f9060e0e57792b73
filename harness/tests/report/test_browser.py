"""The site in headless Chromium, from file:// and at a phone's width."""

import html
import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import pytest

from wireproof.report.site.folder import write_site
from wireproof.report.site.pages import site_files

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--allow-file-access-from-files",  # so that the probe can look into its frame
    "--virtual-time-budget=20000",
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]
PAIR = "adapters/sample/chat-messages.html"


def probe(folder, paths):
    page = Path(shutil.copy(Path(__file__).with_name("probe.html"), folder))
    address = f"{page.as_uri()}?{urlencode({'page': paths}, doseq=True)}"
    command = [CHROMIUM, *FLAGS, f"--user-data-dir={folder / 'profile'}", "--dump-dom", address]
    document = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout
    return json.loads(html.unescape(re.search("<pre>(.*)</pre>", document)[1]))


@pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")
def test_pages_fit_a_phone_filter_and_run_nothing_of_a_payload(run, hostile_run, tmp_path):
    site = site_files([run, hostile_run])
    write_site(site, tmp_path)
    empty_pairs = {path for path in site if path.startswith("pairs/")} - {"pairs/chat-messages.html"}
    paths = [path for path in site if path.endswith(".html") and path not in empty_pairs]
    found = probe(tmp_path, [f"{PAIR}?verdict=crashed", *paths])

    assert all(page["styled"] and page["title"].endswith("· wireproof") for page in found.values())
    assert {path: page["overflow"] for path, page in found.items() if page["overflow"]} == {}
    assert (found[PAIR]["shown"], found[PAIR]["filtered"], found[PAIR]["query"]) == (3, 1, "?q=Temperature")
    assert found[f"{PAIR}?verdict=crashed"]["shown"] == 1
