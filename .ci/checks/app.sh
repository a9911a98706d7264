#!/usr/bin/env bash
# Builds the offline domino app, and tests it in Chromium and Firefox. Arguments go to pytest.
set -euo pipefail

cargo fmt --check --all --manifest-path app/Cargo.toml

# conda-forge has a Rust with the WebAssembly target, and a Firefox with its driver.
# The lock keeps this micromamba apart from those of targets.sh.
tools=$PWD/target/app-tools
[ -x "$tools/bin/geckodriver" ] || flock .ci micromamba create --quiet --yes --prefix "$tools" \
    --channel conda-forge rust=1.96 rust-std-wasm32-unknown-unknown=1.96 firefox geckodriver
pip install --quiet selenium
export PATH=$tools/bin:$PATH FIREFOX=$tools/bin/FirefoxApp/firefox

cargo run --quiet --locked --manifest-path app/Cargo.toml -- target/app
python -m pytest --quiet engine-tests/app "$@"
