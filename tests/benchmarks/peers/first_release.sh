#!/usr/bin/env bash
# Builds version 1.0 from this repository's history, once, and prints the program's path.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
folder=$root/build/first-release
if [[ ! -e $folder/ready ]]; then
    mkdir -p "$folder"
    git -C "$root" archive c438cca | tar -x -C "$folder"
    cmake -S "$folder" --preset release -DBUILD_TESTING=OFF >&2
    cmake --build "$folder/build" --target pursuitlab >&2
    touch "$folder/ready"
fi
echo "$folder/build/bin/pursuitlab"
