name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  create:
    runs-on: ubuntu-latest
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  build:
    needs: create
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, name: ivoire-linux-x86-64, suffix: "" }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: ivoire-windows-x86-64, suffix: .exe }
          - { os: macos-latest, target: aarch64-apple-darwin, name: ivoire-macos-arm64, suffix: "" }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      # `--target` keeps the flags below from procedural macros, which cannot be linked statically.
      - run: cargo build --release --locked --target ${{ matrix.target }}
        env:
          # So that it runs on distributions whose glibc is older than the runner's.
          CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUSTFLAGS: -C target-feature=+crt-static
          # So that players need not install the Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      - run: cp target/${{ matrix.target }}/release/ivoire${{ matrix.suffix }} ${{ matrix.name }}${{ matrix.suffix }}
      - run: ./${{ matrix.name }}${{ matrix.suffix }} bench
      - run: gh release upload "$GITHUB_REF_NAME" ${{ matrix.name }}${{ matrix.suffix }}
        env:
          GH_TOKEN: ${{ github.token }}
