#!/usr/bin/env bash
# The engine as python-chess sees it: whole games, tablebases and books.
set -euo pipefail

python engine-tests/outside/games.py "$IVOIRE"
python engine-tests/outside/lookup.py "$IVOIRE" "$DATA"

nodes() { "$IVOIRE" bench 10 | tail -n 1 | cut -d ' ' -f 1; }
[ "$(nodes)" = "$(IVOIRE_CPU=portable nodes)" ]
