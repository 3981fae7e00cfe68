#!/usr/bin/env bash
# Builds, runs, tests and measures Piecebox. See usage below.
set -euo pipefail
cd "$(dirname "$0")"

WASM=wasm32-unknown-unknown
TARGET_DIR=${CARGO_TARGET_DIR:-target}
DIST=${PIECEBOX_DIST:-dist}
BROKER=${PIECEBOX_BROKER:-}
ICE=${PIECEBOX_ICE:-}
DECODER_FLAGS=(--locked)
[ -z "${PIECEBOX_NO_HEIC:-}" ] || DECODER_FLAGS+=(--no-default-features)

usage() {
  cat <<'TEXT'
Usage: ./build.sh [COMMAND]
  (none)  build dist/index.html, with the files for hosting beside it
  draft   the same in seconds, but larger and slower: for trying a change
  run     build, then open the page
  test    format check, linters, type check, native tests and browser tests
  bench   the benchmarks
TEXT
}

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

need_rust() {
  has cargo || fail "Rust is missing. Install it with rustup, then run this again."
  [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ] || rustup target add "$WASM" ||
    fail "Rust's $WASM target is missing. Install it, then run this again."
}

# The folder of a dependency, given as NAME or NAME-VERSION.
crate_dir() {
  grep -E "/$1(-[0-9][^/]*)?\$" <<<"$CRATE_DIRS" | head -n 1
}

packed() {
  printf '<script id="%s" type="application/gzip" data-part>' "$1"
  gzip -9 -n -c <"$2" | base64 | tr -d '\n'
  printf '</script>\n'
}

# Each bundled crate with its licence, and each distinct licence text once.
notices() {
  local name version licence folder file sum twin seen=""
  cargo tree --package piecebox --package decoder "${DECODER_FLAGS[@]}" --target "$WASM" --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
    sed 's/ (\*)$//' | sort -u | while read -r name version licence; do
    folder=$(crate_dir "$name-${version#v}") || continue
    printf '\n== %s %s: %s\n' "$name" "$version" "${licence:-see below}"
    # Where a crate offers a choice, the MIT licence is the one taken.
    for file in "$folder"/LICENSE-MIT* "$folder"/LICENSE* "$folder"/COPYING*; do
      [ -f "$file" ] || continue
      sum=$(cksum <"$file")
      twin=$(sed -n "s/^$sum //p" <<<"$seen" | head -n 1)
      if [ -n "$twin" ]; then echo "The same text as for $twin."; else cat "$file"; fi
      seen="$seen"$'\n'"$sum $name"
      break
    done
  done
}

page_head() {
  [ -z "$BROKER$ICE" ] || printf '<meta id="servers" data-broker="%s" data-ice="%s" />\n' "$BROKER" "${ICE//&/&amp;}"
  printf '<link rel="icon" href="data:image/svg+xml;base64,%s" />\n' "$(base64 <assets/logo.svg | tr -d '\n')"
  printf '<style>\n%s\n</style>\n' "$(cat web/style.css)"
}

# A language without its comments, and without each id that follows from English's order: the ids
# would be over a third of its size. src/language/packed.rs puts them back.
lean_messages() {
  awk -F ' =' 'NR == FNR { if (/^[a-z]/) { after[last] = $1; last = $1 }; next }
    /^#|^$/ { next }
    /^[a-z]/ { id = $1; if (id == after[before] && id !~ /^(page|language)-/) sub(/^[^=]*/, ""); before = id }
    { print }' locales/en.ftl "$1"
}

# What the home screen needs comes first, so that the game starts while the rest is still parsed.
page_body() {
  packed wasm "$1"
  packed font-400 "$(crate_dir ttf-inter)/ttf/Inter-Regular.otf"
  packed font-600 "$(crate_dir ttf-inter)/ttf/Inter-SemiBold.otf"
  printf '<script id="page-messages" type="text/plain" data-part>\n%s\n</script>\n' "$(grep '^page-' locales/en.ftl)"
  for glue in "$(crate_dir miniquad)/js/gl.js" "$(crate_dir sapp-jsutils)/js/sapp_jsutils.js"; do
    printf '<script data-part>\n%s\n</script>\n' "$(sed 's/^ *//' "$glue")"
  done
  echo '<script type="module" async data-part>'
  cargo run --quiet --locked --package bundler -- web boot.js
  echo '</script>'
  for file in locales/*.ftl; do
    [ "$file" = locales/en.ftl ] || packed "language-$(basename "$file" .ftl)" <(lean_messages "$file")
  done
  packed decoder "$TARGET_DIR/$WASM/decoder/decoder.wasm"
  packed decoder-worker web/decoder/worker.js
  packed notices <(notices)
}

manifest() {
  local descriptions page
  descriptions=$(grep '^page-description = ' locales/*.ftl | sed 's|^locales/\(.*\).ftl:page-description = \(.*\)|"\1": "\2"|' | paste -s -d , -)
  page=$(cat web/manifest.webmanifest)
  printf '%s\n' "${page%%\{\}*}{$descriptions}${page#*\{\}}"
}

# Panic messages name source files, and the page must not tell where its builder keeps them.
path_remapping() {
  local folder flags=""
  for folder in "$(rustc --print sysroot)=/rust" "$(dirname "$(crate_dir miniquad)")=/crates"; do
    folder=${folder//\\//}
    flags="$flags\"--remap-path-prefix=${folder//\"/\\\"}\", "
  done
  echo "target.$WASM.rustflags = [$flags]"
}

build() {
  local profile=$1 line server servers
  [[ $BROKER =~ ^(wss?://[][:alnum:].:/_~?=[-]+)?$ ]] ||
    fail "PIECEBOX_BROKER must be a WebSocket address such as wss://example.org/mqtt, not $BROKER"
  read -r -a servers <<<"$ICE"
  for server in ${servers[@]+"${servers[@]}"}; do
    [[ $server =~ ^(stuns?:|turns?:[^:\"]+:[^\"]+@)[^@\"]+$ ]] ||
      fail "PIECEBOX_ICE takes stun:HOST:PORT and turn:USER:PASSWORD@HOST:PORT, not $server"
  done
  need_rust
  CRATE_DIRS=$(cargo metadata --locked --format-version 1 --filter-platform "$WASM" |
    grep -o '"manifest_path":"[^"]*"' | sed -e 's/^"manifest_path":"//' -e 's|\\\\|/|g' -e 's|/Cargo.toml"$||')
  cargo build --locked --profile "$profile" --target "$WASM" --bin piecebox --config "$(path_remapping)"
  cargo build --profile decoder --target "$WASM" --package decoder "${DECODER_FLAGS[@]}" --config "$(path_remapping)"
  mkdir -p "$DIST"
  while IFS= read -r line; do
    case "$line" in
      *"default-src 'none'"*) printf '%s\n' "${line/base-uri/${BROKER:+connect-src ${BROKER%%\?*}; }base-uri}" ;;
      *"build.sh: head"*) page_head ;;
      *"build.sh: body"*) page_body "$TARGET_DIR/$WASM/$profile/piecebox.wasm" ;;
      *) printf '%s\n' "$line" ;;
    esac
  done <web/index.html >"$DIST"/index.html.part
  mv "$DIST"/index.html.part "$DIST"/index.html
  manifest >"$DIST"/manifest.webmanifest
  cp web/icon-192.png web/icon-512.png "$DIST"/
  cp assets/logo.svg "$DIST"/icon.svg
  sed "s/BUILD_CHECKSUM/$(cksum <"$DIST"/index.html | tr ' ' -)/" web/worker/sw.js >"$DIST"/sw.js
  echo "Built $DIST/index.html ($(($(wc -c <"$DIST"/index.html) / 1000)) kB)"
}

open_page() {
  local page="$(cd "$DIST" && pwd)/index.html"
  case "$(uname)" in
    Darwin) open "$page" && return ;;
    # `start` takes a first argument in quotes for the window's title.
    MINGW* | MSYS* | CYGWIN*) start "" "$page" && return ;;
    *) [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && has xdg-open && xdg-open "$page" && return ;;
  esac
  echo "Open this file in a browser: $page"
}

# Installs Debian packages where that is allowed, and else says which are needed.
install_packages() {
  if [ "$(id -u)" != 0 ] || ! has apt-get; then
    fail "Please install these, then run this again (on Debian: sudo apt-get install $*)"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

need_browser_tools() {
  has npm || install_packages nodejs npm
  # npm keeps a copy of the lock file that it installed from.
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
  node tests/browser/support/find-chromium.js || install_packages chromium
}

run_tests() {
  need_rust
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  need_browser_tools
  if [ -n "${PIECEBOX_ALL_ENGINES:-}" ] && ! { has firefox-esr && has WebKitWebDriver && has Xvfb; }; then
    install_packages firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2
  fi
  if [ -n "${PIECEBOX_ALL_ENGINES:-}" ] && ! { has mosquitto && has turnserver && has ip; }; then
    install_packages mosquitto coturn iproute2
  fi
  cargo fmt --check
  cargo clippy --locked --all-targets --all-features -- -D warnings
  cargo clippy --locked --target "$WASM" --bin piecebox -- -D warnings
  cargo clippy --locked --target "$WASM" --package decoder -- -D warnings
  npm run --silent lint
  cargo test --locked --no-fail-fast
  build web
  npm test --silent
}

run_benchmarks() {
  need_browser_tools
  cargo bench --locked --features bench --bench '*'
  build web
  node tests/bench/page.js
  node tests/bench/together.js
}

case "${1:-}" in
  "") build web ;;
  draft) build draft ;;
  run)
    build web
    open_page
    ;;
  test) run_tests ;;
  bench) run_benchmarks ;;
  -h | --help | help) usage ;;
  *) usage >&2 && exit 2 ;;
esac
