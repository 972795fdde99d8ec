name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  system:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, test: .ci/run, package: packaging/archive.sh }
          - { os: windows-latest, test: cargo test --locked, package: packaging/windows.sh }
          - { os: macos-latest, test: cargo test --locked, package: packaging/macos.sh }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - name: Test
        run: ${{ matrix.test }}
      - name: Package
        run: ${{ matrix.package }} dist
      - uses: actions/upload-artifact@v4
        with:
          name: erstwhile-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error
