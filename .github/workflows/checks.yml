name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  debian:
    strategy:
      fail-fast: false
      matrix:
        script: [run, looks]
    runs-on: ubuntu-latest
    # The scripts install Debian's browsers. Ubuntu's are snaps, which the tests cannot drive.
    container:
      image: python:3.13-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The checkout belongs to another user than the container's, and one test installs from it.
      - run: git config --global --add safe.directory '*'
      - run: .ci/${{ matrix.script }}

  quick:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: .ci/quick
        shell: bash
