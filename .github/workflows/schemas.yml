name: Check the schemas against the newest SDKs

on:
  schedule:
    - cron: "43 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install --constraint constraints.txt nox
      - name: Say what changed, and fail if anything did
        shell: bash
        run: nox --sessions schemas -- --check | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
