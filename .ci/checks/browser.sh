#!/usr/bin/env bash
# The pages in Debian's Chromium, with a mouse and with a finger. Arguments go to pytest.
set -euo pipefail

python -m pytest --quiet engine-tests/browser "$@"
