#!/usr/bin/env bash
# The one binary searches the same nodes on processors without POPCNT, and without AVX-512.
set -euo pipefail

nodes() { "$@" bench 8 | tail -n 1 | cut -d ' ' -f 1; }
native=$(nodes "$IVOIRE")
[ "$native" -gt 0 ]
for processor in qemu64 Haswell; do
    # QEMU warns of each feature of the real processor that it leaves out.
    emulated=$(nodes qemu-x86_64 -cpu $processor,check=off "$IVOIRE")
    [ "$emulated" = "$native" ]
done
