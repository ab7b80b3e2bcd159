name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    env:
      FIFTEENS_CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # One test installs from this clone's git URL.
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: make test

  # A teacher's laptop: all that needs no browser, then the two servers in Chrome.
  laptop:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
            chrome: C:\Program Files\Google\Chrome\Application\chrome.exe
          - system: macos-latest
            chrome: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
    env:
      FIFTEENS_CHROMIUM: ${{ matrix.chrome }}
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: python -m pip install --editable ".[dev]"
      - run: npm install --no-audit --no-fund
      - run: pytest --numprocesses auto -m "not slow"
      - if: ${{ !cancelled() }}
        run: pytest -m slow tests/browser/test_winning.py tests/classroom/test_class_in_browsers.py
