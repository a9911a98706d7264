#!/usr/bin/env bash
# Answers that can be checked: mate problems, and tablebases in every command.
set -euo pipefail

python tools/games/problems.py "$DATA/suites/short-mates.epd" --engine "$IVOIRE" --lengths 1 2 3 4 --seconds 600
python engine-tests/outside/tablebases.py "$IVOIRE" "$DATA"
