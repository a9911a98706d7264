#!/usr/bin/env bash
# The code for Windows, type-checked. The `tune` feature is checked with it, which saves a pass.
set -euo pipefail

target=x86_64-pc-windows-msvc
if ! command -v micromamba >/dev/null; then
    rustup target add $target
else
    sysroot=$PWD/target/sysroot
    version=$(rustc --version | cut -d ' ' -f 2)
    [ -d "$sysroot" ] ||
        micromamba create --quiet --yes --no-deps --prefix "$sysroot" --channel conda-forge "rust-std-$target=$version"
    export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS="--sysroot $sysroot"
fi
cargo clippy --quiet --target $target --features tune -- -D warnings
