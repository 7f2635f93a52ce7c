# shellcheck shell=bash
# Finds or installs the project's tools and puts them on PATH. Sourced from the project's root.
# Each `need_` function takes what is installed, then the usual route, then conda-forge.

readonly WASM_TARGET=wasm32-unknown-unknown
readonly CONDA_RUST=1.96.0
readonly TRUNK=0.21.14
readonly BINARYEN=121 # as in Trunk.toml
readonly ACTIONLINT=1.7.12
readonly CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/freecell"

has() { command -v "$1" >/dev/null 2>&1; }
say() { printf '%s\n' "$*" >&2; }
fail() {
  say "error: $*"
  exit 1
}

# use_cached NAME: puts a finished install from the cache on PATH.
use_cached() {
  [ -e "$CACHE/$1/.complete" ] && export PATH="$CACHE/$1/bin:$PATH"
}

# from_conda NAME PACKAGE...
from_conda() {
  local name=$1 conda
  shift
  use_cached "$name" && return
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    say "Installing $* from conda-forge into $CACHE/$name"
    rm -rf "${CACHE:?}/$name"
    "$conda" create --quiet --yes --prefix "$CACHE/$name" --override-channels \
      --channel conda-forge "$@" >/dev/null || return
    touch "$CACHE/$name/.complete"
    use_cached "$name"
    return
  done
  return 1
}

# from_crates NAME CARGO_INSTALL_ARGUMENT...
from_crates() {
  local name=$1
  shift
  use_cached "$name" && return
  say "Building $1 into $CACHE/$name, which takes a few minutes once"
  cargo install --quiet --root "$CACHE/$name" "$@" || return
  touch "$CACHE/$name/.complete"
  use_cached "$name"
}

# from_go NAME MODULE@VERSION
from_go() {
  has go || return
  say "Building $2 into $CACHE/$1"
  GOBIN="$CACHE/$1/bin" go install "$2" || return
  touch "$CACHE/$1/.complete"
  use_cached "$1"
}

# from_system PACKAGE...: Debian's packages, where they can be had without a password.
from_system() {
  local elevate=(env)
  has apt-get || return
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return
    elevate=(sudo -n env)
  fi
  say "Installing $* with apt-get"
  "${elevate[@]}" apt-get update -qq >/dev/null &&
    "${elevate[@]}" DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --no-install-recommends "$@" >/dev/null
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

need_rust() {
  has_wasm_target && return
  use_cached "rust-$CONDA_RUST" && return
  if has rustup; then
    say "Adding Rust's $WASM_TARGET target with rustup"
    rustup target add "$WASM_TARGET" && has_wasm_target && return
  fi
  from_conda "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    fail "install Rust from https://rustup.rs, then run: rustup target add $WASM_TARGET"
}

need_trunk() {
  # Any value asks for no colour, but Trunk stops on all except "true" and "false".
  if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi
  has trunk && trunk --version | grep -q ' 0\.21\.' && return
  use_cached "trunk-$TRUNK" && return
  # GCC 16 cannot compile the AVX-512 code of Trunk's locked libdeflate (trunk-rs/trunk#1080).
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  # conda-forge goes first here, because its Trunk needs no compiling.
  from_conda "trunk-$TRUNK" "trunk=$TRUNK" ||
    CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
      from_crates "trunk-$TRUNK" trunk --version "$TRUNK" --locked ||
    from_crates "trunk-$TRUNK" trunk --version "$TRUNK" ||
    fail "install Trunk $TRUNK: https://trunkrs.dev"
}

# Trunk fetches wasm-bindgen and wasm-opt from their release pages, where it can reach them.
need_trunk_helpers() {
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
  local fetches="$CACHE/trunk-fetches-wasm-bindgen-$bindgen"
  has_bindgen() { has wasm-bindgen && [ "$(wasm-bindgen --version)" = "wasm-bindgen $bindgen" ]; }
  has_wasm_opt() { has wasm-opt && wasm-opt --version | grep -q "version $BINARYEN"; }

  use_cached "wasm-bindgen-$bindgen" || true
  use_cached "binaryen-$BINARYEN" || true
  if ! has_bindgen || ! has_wasm_opt; then
    [ -e "$fetches" ] && return
    if curl --head --silent --fail --max-time 5 --output /dev/null \
      "https://github.com/WebAssembly/binaryen/releases/tag/version_$BINARYEN"; then
      say "Trunk will fetch wasm-bindgen $bindgen and wasm-opt $BINARYEN"
      mkdir -p "$CACHE" && touch "$fetches"
      return
    fi
  fi
  has_bindgen ||
    from_crates "wasm-bindgen-$bindgen" wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen ||
    fail "install wasm-bindgen-cli $bindgen with cargo install"
  has_wasm_opt || from_conda "binaryen-$BINARYEN" "binaryen=$BINARYEN" ||
    fail "install binaryen $BINARYEN, which has wasm-opt"
  export TRUNK_OFFLINE=true
}

need_build_tools() {
  need_rust
  need_trunk
  need_trunk_helpers
  # Panic messages carry source paths, which should not say where the page was built.
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
}

need_rust_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  say "Adding clippy and rustfmt with rustup"
  rustup component add clippy rustfmt || fail "install clippy and rustfmt for your Rust"
}

need_shellcheck() {
  has shellcheck || use_cached shellcheck || from_system shellcheck ||
    from_conda shellcheck shellcheck || fail "install shellcheck: https://www.shellcheck.net"
}

need_actionlint() {
  has actionlint || from_conda "actionlint-$ACTIONLINT" "actionlint=$ACTIONLINT" ||
    from_go "actionlint-$ACTIONLINT" "github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT" ||
    fail "install actionlint: https://github.com/rhysd/actionlint"
}

need_node_packages() {
  { has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; } ||
    from_conda node-22 nodejs=22 || fail "install Node.js 20.19 or later: https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the packages of package-lock.json"
  npm ci --silent
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if has "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  return 1
}

# Without CHROMIUM set, the tests use the browser that Playwright installs.
need_chromium() {
  find_chromium || { from_system chromium && find_chromium; } || npx playwright install chromium ||
    fail "install Chromium or Chrome, and put it on PATH or name it in CHROMIUM"
}

# The tests are faster in it, but can do without.
want_headless_shell() {
  has chromium-headless-shell || from_system chromium-headless-shell 2>/dev/null || return 0
  HEADLESS_SHELL=$(command -v chromium-headless-shell)
  export HEADLESS_SHELL
}

find_firefox() {
  local name
  for name in "${FIREFOX:-}" firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; do
    if has "$name"; then
      FIREFOX=$(command -v "$name")
      export FIREFOX
      return
    fi
  done
  return 1
}

need_firefox() {
  find_firefox || { from_system firefox-esr && find_firefox; } ||
    fail "install Firefox, and put it on PATH or name it in FIREFOX"
}

# WebKit's smoke test runs on Linux alone.
need_webkit() {
  [ "$(uname)" = Linux ] || return 0
  { has WebKitWebDriver && has xvfb-run && has xauth; } || from_system webkit2gtk-driver xvfb xauth ||
    fail "install WebKitWebDriver and xvfb-run, which Debian calls webkit2gtk-driver, xvfb and xauth"
  MINI_BROWSER=${MINI_BROWSER:-$(find /usr/lib /usr/libexec -maxdepth 3 -name MiniBrowser 2>/dev/null | sed -n 1p)}
  export MINI_BROWSER
}

need_fc_solve() {
  has freecell-solver-range-parallel-solve || from_system freecell-solver-bin ||
    fail "install fc-solve, which Debian calls freecell-solver-bin"
}

need_browser_test_tools() {
  need_build_tools
  need_node_packages
  need_chromium
  want_headless_shell
}

need_test_tools() {
  need_browser_test_tools
  need_rust_linters
  need_shellcheck
  need_actionlint
}
