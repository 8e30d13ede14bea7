name: Downloads

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The download runs on no glibc that is older than the one that built it. This image has 2.31,
    # where the actions' Node 24 needs 2.28, and its Python has the library that PyInstaller needs.
    container: python:3.12-bullseye
    steps:
      - uses: actions/checkout@v5
      - run: python tools/make_download.py
      - uses: actions/upload-artifact@v6
        with:
          name: glowhedge-Linux
          path: dist/glowhedge-*
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python tools/make_download.py
      - uses: actions/upload-artifact@v6
        with:
          name: glowhedge-Windows
          path: dist/glowhedge-*
          if-no-files-found: error
