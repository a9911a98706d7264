#!/usr/bin/env bash
# Game review against the outside world: other readers of PGN, and a browser.
set -euo pipefail

tests=engine-tests/analysis
python $tests/interop.py "$IVOIRE" "$DATA"/pgn/*.pgn "$DATA"/games/lichess-2025.pgn $tests/untidy.pgn

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$IVOIRE" annotate $tests/untidy.pgn --nodes 5000 --html "$scratch/report.html" >/dev/null
echo "<script>$(cat $tests/report.js)</script>" >>"$scratch/report.html"

flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --user-data-dir="$scratch/profile")
if [ "$(id -u)" = 0 ]; then flags+=(--no-sandbox); fi
for size in 1280,800 500,900; do
    page=$(chromium "${flags[@]}" --window-size=$size --dump-dom "file://$scratch/report.html" 2>/dev/null)
    verdict=$(grep -o 'data-verdict="[^"]*"' <<<"$page" || echo "the page's script failed")
    echo "report at $size: $verdict"
    [ "$verdict" = 'data-verdict="passed"' ]
done
