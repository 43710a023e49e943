name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - name: Use the Action on the example
        uses: ./ # zizmor: ignore[self-repository] this checkout is what is under test
        with:
          paths: example
          args: --strict
      - uses: actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0
        with:
          python-version: ${{ matrix.python }}
      - name: Test and lint
        if: runner.os != 'Windows'
        run: bash .ci/run
      - name: Test
        if: runner.os == 'Windows'
        shell: bash
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest
