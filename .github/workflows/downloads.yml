name: Downloads

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        # The Linux download runs on no system that is older than the one that built it.
        os: [ubuntu-22.04, windows-2022]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install ".[download]"
      - run: python tools/make_download.py
      - uses: actions/upload-artifact@v4
        with:
          name: glowhedge-${{ runner.os }}
          path: dist/glowhedge-*
          if-no-files-found: error
