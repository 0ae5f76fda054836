#!/usr/bin/env bash
# Builds the page and serves it to this machine alone. Usage: serve.sh [PORT]; port 0 takes any free one.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
port=${1:-8000}
if [ $# -gt 1 ] || ! [[ $port =~ ^[0-9]{1,5}$ ]] || [ $((10#$port)) -gt 65535 ]; then
    echo "Usage: ./run web [PORT], with a port from 0 to 65535; not '$*'." >&2
    exit 2
fi
bash "$here/build.sh"
exec python3 "$here/serve.py" "$here/../../build/web/examples/web" "$port"
