#!/usr/bin/env bash
# Trunk's last step. Trunk gives worker files no hash, so a cache could pair them with another page.
set -euo pipefail
readonly SOURCE=$TRUNK_SOURCE_DIR
cd "$TRUNK_STAGING_DIR"

# hashed FILE NAME.EXTENSION: renames a file after its contents, and prints the new name.
hashed() {
  local name
  name="${2%.*}-$(cksum <"$1" | awk '{ printf "%08x", $1 }').${2##*.}"
  mv "$1" "$name"
  echo "$name"
}

wasm=$(hashed freecell-worker_bg.wasm coach.wasm)
echo ";" >>freecell-worker.js # The minified loader ends without one.
sed "s/freecell-worker_bg.wasm/$wasm/" "$SOURCE/assets/worker.js" >>freecell-worker.js
script=$(hashed freecell-worker.js coach.js)
sed "s/freecell-worker.js/$script/" index.html >finished.html
mv finished.html index.html
