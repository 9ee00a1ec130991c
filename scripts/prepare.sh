# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and builds.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
build_dir=${SILT_BUILD_DIR:-$root/build}
# The Python that the system's packages are for, which need not be the first on PATH.
python=/usr/bin/python3
cores=$(getconf _NPROCESSORS_ONLN)

# Each need is KIND:NAME:DEBIAN_PACKAGE, where KIND is one of the cases of have().
# shellcheck disable=SC2034  # the scripts that source this one use it
needs_of_play=(
  program:cc:gcc header:stdio.h:libc6-dev program:cmake:cmake program:ninja:ninja-build
  program:pkg-config:pkg-config
  library:yaml-0.1:libyaml-dev library:lua5.4:liblua5.4-dev library:libxxhash:libxxhash-dev
  library:libzstd:libzstd-dev library:jansson:libjansson-dev library:libpng:libpng-dev
  library:cgif:libcgif-dev library:sdl2:libsdl2-dev library:SDL2_ttf:libsdl2-ttf-dev
  header:uthash.h:uthash-dev font:DejaVuSans.ttf:fonts-dejavu-core
  header:chipmunk/chipmunk.h:libchipmunk-dev library:libutf8proc:libutf8proc-dev
  header:EGL/egl.h:libegl-dev header:GLES3/gl3.h:libgles-dev
)
# shellcheck disable=SC2034
needs_of_tests=(
  library:cmocka:libcmocka-dev program:identify:imagemagick program:Xvfb:xvfb program:xauth:xauth
  program:xdotool:xdotool program:script:bsdutils program:parallel:parallel program:jq:jq
  program:c++:g++ python:cffi:python3-cffi python:numpy:python3-numpy python:pytest:python3-pytest
  python:matplotlib:python3-matplotlib python:pip:python3-pip
  file:libEGL_mesa.so.0:libegl-mesa0 file:swrast_dri.so:libgl1-mesa-dri
)
# shellcheck disable=SC2034
needs_of_sanitizers=(
  program:clang:clang runtime:asan:libclang-rt-dev program:addr2line:binutils
)

have() {
  case $1 in
    program) command -v "$2" ;;
    library) pkg-config --exists "$2" ;;
    python) "$python" -c "import $2" ;;
    header) cc -E -x c - <<<"#include <$2>" ;;
    runtime) compgen -G "$(clang -print-runtime-dir)/libclang_rt.$2*" ;;
    file) [[ -n $(find /usr/lib* -maxdepth 3 -name "$2" -print -quit) ]] ;;
    font) [[ -n $(find /usr/share/fonts /usr/local/share/fonts -name "$2") ]] ;;
  esac >/dev/null 2>&1
}

# Installs the packages for those of the given needs that are not met.
install_missing() {
  local need kind name package missing=() as_root=()
  for need; do
    IFS=: read -r kind name package <<<"$need"
    have "$kind" "$name" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ! have program apt-get; then
    echo "Silt needs these packages, by their Debian names. Install them, and run this again:" >&2
    echo "  ${missing[*]}" >&2
    return 1
  fi
  if [[ $(id -u) != 0 ]]; then
    as_root=(sudo)
    if have program sudo; then echo "Installing with sudo apt-get: ${missing[*]}" >&2; fi
    if ! have program sudo || ! sudo true; then
      echo "Silt needs more packages, and cannot use sudo. Run this as root, and then try again:" >&2
      echo "  apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
      return 1
    fi
  else
    echo "Installing with apt-get: ${missing[*]}" >&2
  fi
  # One unreachable source need not stop an install from the others.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Builds one target, after configuring with the remaining arguments. All it says goes to stderr.
build() {
  local target=$1 generator=()
  shift
  if [[ ! -f $build_dir/CMakeCache.txt ]]; then
    echo "Building Silt in $build_dir; the first time takes a minute or two." >&2
    generator=(-G Ninja)
  fi
  cmake -S "$root" -B "$build_dir" "${generator[@]}" "$@" >/dev/null
  cmake --build "$build_dir" --parallel "$cores" --target "$target" >&2
}

# Runs a program from a sanitizer build. A report ends it with a status that no test expects.
with_sanitizers() {
  local same_addresses=(setarch "$(uname -m)" --addr-no-randomize)
  # The sanitizers of clang 14 cannot start where a kernel scatters addresses widely.
  "${same_addresses[@]}" true 2>/dev/null || same_addresses=()
  local options=exitcode=86:allocator_may_return_null=1:allow_addr2line=1 threads=halt_on_error=1
  # A case that runs out of time leaves its worlds open, and so their threads are never joined.
  [[ ${SILT_TEST_SECONDS-} == 0 ]] || threads+=:report_thread_leaks=0
  ASAN_OPTIONS=$options:detect_stack_use_after_return=0:quarantine_size_mb=32:${ASAN_OPTIONS-} \
    LSAN_OPTIONS="suppressions='$root/tests/sanitize/leaks.supp':print_suppressions=0" \
    UBSAN_OPTIONS=$options:print_stacktrace=1 TSAN_OPTIONS=$options:$threads \
    "${same_addresses[@]}" "$@"
}
