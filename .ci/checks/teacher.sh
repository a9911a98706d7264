#!/usr/bin/env bash
# A Stockfish network run by Ivoire gives the scores that Stockfish prints, on over 10,000 positions.
# $STOCKFISH names another Stockfish than the one on the PATH.
set -euo pipefail

stockfish=${STOCKFISH:-stockfish}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

echo "export_net teacher.nnue small.nnue" | "$stockfish" >/dev/null
"$IVOIRE" train play -o games --positions 10000 --depth 3 --branches 2 --random-moves 5 --resign 2000
"$IVOIRE" train label games -o theirs --engine "$stockfish" --static
for path in "" portable; do
    IVOIRE_CPU=$path "$IVOIRE" train label games -o "ours$path" --teacher teacher.nnue
    # The headers name different jobs.
    cmp --ignore-initial=32 "ours$path" theirs
done

"$IVOIRE" train distil --teacher teacher.nnue -o student.net --width 64 --positions 100000 --batch 1024 \
    --book "$DATA/openings/endgames.epd" --syzygy "$DATA/syzygy"
