#!/usr/bin/env bash
# Perft against published counts, against other engines, and spread over processes.
set -euo pipefail

for suite in "$DATA"/perft/*; do
    "$IVOIRE" perft --suite "$suite" --max-nodes 30000000
    IVOIRE_CPU=portable "$IVOIRE" perft --suite "$suite" --max-nodes 1000000 --hash 0
    "$IVOIRE" perft --suite "$suite" --max-nodes 200000 --no-bulk
done

"$IVOIRE" perft --suite "$DATA/perft/standard.epd" --max-depth 3 --against stockfish
"$IVOIRE" perft --suite "$DATA/perft/chess960.epd" --max-depth 2 --against stockfish
"$IVOIRE" perft --suite "$DATA/perft/standard.epd" --max-depth 3 --against ethereal-chess
"$IVOIRE" perft --against stockfish --positions 4000
"$IVOIRE" perft --against ethereal-chess --positions 4000

"$IVOIRE" perft 7 --split 400 |
    parallel --will-cite --pipe -N 100 "$IVOIRE" perft --units - --threads 1 |
    "$IVOIRE" perft --merge - | grep -x 'Nodes searched: 3195901860'
