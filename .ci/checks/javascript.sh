#!/usr/bin/env bash
# Lints all JavaScript, and checks the types of each page: a folder of src/ with a tsconfig.json.
set -euo pipefail

[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --no-audit --no-fund
npx eslint --max-warnings 0 .
find src -name tsconfig.json -print0 | xargs -0 -n 1 npx tsc --project
