#!/usr/bin/env bash
# Reads oversized and large input of every format with 256 MiB of memory and a minute of CPU for all of it.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/.ci/tools.sh"
need_compiler
need_test_libraries
configure release -Dtests=enabled
ninja -C "$root/build/release" tests/input-limits >&2
ulimit -v 262144 -t 60
exec "$root/build/release/tests/input-limits"
