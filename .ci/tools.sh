# What the checks share to get their tools. They source this file from the project's root.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/dosette

step() { printf '\n== %s\n' "$*"; }

# Installs these Debian packages, unless they are all there.
from_debian() {
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u) != installed ]] || return 0
    local root=()
    [[ $(id -u) = 0 ]] || root=(sudo)
    "${root[@]}" apt-get update -qq
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# from_conda_forge FOLDER PACKAGE... installs the packages in that folder of the cache, once, and
# puts their programs on the path.
from_conda_forge() {
    local prefix=$cache/$1
    if [[ ! -e $prefix/complete ]]; then
        command -v micromamba >/dev/null || { echo "Install micromamba, to get ${*:2}." >&2; return 1; }
        rm -rf "$prefix"
        micromamba create --yes --quiet --prefix "$prefix" --override-channels \
            --channel conda-forge "${@:2}" || return
        touch "$prefix/complete"
    fi
    export PATH=$prefix/bin:$PATH
}

windows=x86_64-pc-windows-msvc
macos=aarch64-apple-darwin

# Sees that the Rust on the path has the standard libraries of Windows and macOS. If the usual one
# lacks them, it is conda-forge's, as its libraries fit only its own compiler of the same version.
cross_compiler() {
    local libraries
    libraries=$(rustc --print sysroot)/lib/rustlib
    [[ -d $libraries/$windows && -d $libraries/$macos ]] ||
        from_conda_forge rust-1.96.0 rust=1.96.0 rust-std-$windows rust-std-$macos
    # Another compiler's output must not displace the usual build's.
    export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/cross
}

host_target() { rustc -vV | sed -n 's/^host: //p'; }

package_version() { cargo pkgid | sed 's/.*[#@]//'; }
