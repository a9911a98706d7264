#!/usr/bin/env bash
# Type-checks what no test here runs: Windows, and ARM on the oldest Rust that Cargo.toml names.
set -euo pipefail

toolchains=$PWD/target/toolchains
current=$(rustc --version | cut -d ' ' -f 2)
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
windows=x86_64-pc-windows-msvc
arm=aarch64-unknown-linux-gnu

if command -v micromamba >/dev/null; then
    # Two micromambas at once spoil the index they share, so the checks take turns by a lock on .ci.
    install() { [ -d "$1" ] || flock .ci micromamba create --quiet --yes --channel conda-forge --no-deps --prefix "$@"; }
    install "$toolchains/current" "rust-std-$windows=$current"
    install "$toolchains/oldest" {rust,rust-std-x86_64-unknown-linux-gnu,rust-std-$arm}"=$oldest"
    export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS="--sysroot $toolchains/current"
    oldest_rustc=$toolchains/oldest/bin/rustc
else
    rustup target add $windows
    rustup toolchain install "$oldest" --profile minimal --target $arm
    oldest_rustc=$(rustup which --toolchain "$oldest" rustc)
fi

cargo clippy --quiet --locked --target $windows --all-features -- -D warnings
RUSTC=$oldest_rustc cargo check --quiet --locked --target $arm --all-features
