#!/usr/bin/env bash
# Answers that can be checked: mate problems, and tablebases in every command.
set -euo pipefail

problems() { python tools/games/problems.py "$DATA/suites/short-mates.epd" --engine "$IVOIRE" "$@"; }
problems --lengths 1 2 3 4 --seconds 600
problems --lengths 1 2 3 --nodes 1000000
python engine-tests/outside/tablebases.py "$IVOIRE" "$DATA"
