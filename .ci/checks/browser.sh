#!/usr/bin/env bash
# The pages in Debian's Chromium, with a mouse and with a finger. Arguments go to pytest.
set -euo pipefail

python -c 'import playwright, pytest' 2>/dev/null || pip install --quiet playwright pytest
python -m pytest --quiet engine-tests/browser "$@"
