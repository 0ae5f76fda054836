#!/usr/bin/env bash
# Builds the page into build/web/examples/web, which any static web server can serve.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/.ci/tools.sh"

need_compiler
need emcc:emscripten
# Debian's Emscripten looks for its JavaScript modules here, and only Debian's own Node.js does so unasked.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
configure web --cross-file "$root/examples/web/emscripten.ini" -Doptimization=2 -Dwarning_level=1
ninja -C "$root/build/web" >&2
