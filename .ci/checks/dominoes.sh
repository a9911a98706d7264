#!/usr/bin/env bash
# Dominoes against the outside world: the peers' rules and players, and the solver's lead.
set -euo pipefail

peers() { python tools/domino_peers/peers.py "$@" --ivoire "$IVOIRE"; }

peers verify block --count 20 --seed 100
peers verify partners --count 20 --seed 100
peers verify team --count 4 --seed 100
# Weak settings keep these short. docs/domino-solver.md has the long runs.
peers duel block --count 60 --simulations 20
peers duel partners --count 48 --start-move 14 --sample-size 4

# Fails unless the solver's points a hand against $1 reach $2.
leads() {
    "$IVOIRE" domino match solver "$1" --hands 4000 --samples 500 --json | python -c '
import json, sys
points = json.load(sys.stdin)["points_per_hand"]
print(f"solver against {sys.argv[1]}: {points:+.2f} points a hand")
sys.exit(points < float(sys.argv[2]))' "$@"
}
leads greedy 5.0
leads heuristic 3.2
