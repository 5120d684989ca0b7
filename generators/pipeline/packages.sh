#!/bin/sh
# The Debian packages that each goal needs.
# Usage: packages.sh require|install GOAL...
#
# `require` names the missing ones on one line, and fails. `install` installs those and no others.
set -eu

has_program() { command -v "$1" >/dev/null 2>&1; }
has_header() { echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} -E -x c - >/dev/null 2>&1; }
has_file() { [ -e "$1" ]; }
has_fuzzer() { ls "$("$1" -print-runtime-dir)"/libclang_rt.fuzzer*; } >/dev/null 2>&1

missing=
# need PACKAGE KIND THING: what is looked for, so that other systems can bring it their own way.
need() {
    "has_$2" "$3" || case "$missing " in *" $1 "*) ;; *) missing="$missing $1" ;; esac
}

need_programs() {
    compiler=${CC:-cc}
    need gcc program "${compiler%% *}"
    need binutils program ar
    need util-linux program flock
    need libc6-dev header stdio.h
    need libsqlite3-dev header sqlite3.h
    need libcsv-dev header csv.h
    need libxxhash-dev header xxhash.h
    need libmd4c-dev header md4c.h
}

need_pipeline() {
    need gnuplot-nox program gnuplot
    need libjs-katex file "${KATEX:-/usr/share/javascript/katex}/katex.min.js"
}

need_all() {
    need_programs
    need_pipeline
}

need_install() {
    need_programs
}

need_deb() {
    need_programs
    need dpkg-dev program dpkg-shlibdeps
}

need_test_headers() {
    need check header check.h
    need libmd4c-html0-dev header md4c-html.h
}

need_check() {
    need_all
    need_test_headers
    need pkg-config program pkg-config
    need sqlite3 program sqlite3
}

# Tests that use these skip without them, so they are installed but not required.
want_check() {
    need palp program poly.x
    need chromium program chromium
    need git program git
    # The test of the Slurm engine starts a cluster of its own, which only root can do.
    if [ "$(id -u)" -eq 0 ]; then
        need munge file /usr/sbin/munged
        need slurmctld file /usr/sbin/slurmctld
        need slurmd file /usr/sbin/slurmd
        need slurm-client program sbatch
    fi
    need dpkg-dev program dpkg-shlibdeps
}

need_bench() {
    need_programs
    need time file /usr/bin/time
}

need_lint() {
    need_programs
    need_test_headers
    need clang-format program clang-format
    need clang-tidy program clang-tidy
}

need_fuzz() {
    need_programs
    need clang program clang
    need libclang-rt-dev fuzzer clang
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

action=$1
shift
for goal in "$@"; do
    "need_$goal"
    if [ "$action" = install ] && [ "$goal" = check ]; then want_check; fi
done
[ -n "$missing" ] || exit 0

if [ "$action" = require ]; then
    remedy="\`make setup $*\`"
    [ "$*" != pipeline ] || remedy=apt-get
    echo "Missing Debian packages:$missing. Install them with $remedy." >&2
    exit 1
fi
if ! has_program apt-get; then
    echo "This system has no apt-get. Install its equivalents of:$missing" >&2
    exit 1
fi
echo "Installing:$missing"
as_root apt-get update -qq
# shellcheck disable=SC2086 # the list is meant to be split into words
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
