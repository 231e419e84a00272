# What every `run` here starts with. It works in $work, outside the source tree. There $here is a copy
# of its own folder, and $programs has two programs that use the library.
. "$(dirname "$0")/../../../support/checks.sh"
root=$(cd "$(dirname "$0")/../../../.." && pwd)
. "$root/tests/support/conda.sh"
here=$(cd "$(dirname "$0")" && pwd)
here=${here#"$root/tests/"}
programs=consumers/programs
caller=$PWD
cp -r "$root/tests/consumers" "$work"
cd "$work"

strict=(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Werror)
arm=(arm-none-eabi-g++ -mcpu=cortex-m0 -ffreestanding -fno-exceptions -fno-rtti)

# needs_build [FOLDER]: sets $build to that build folder, in which the command must be built.
needs_build() {
    [ $# = 1 ] && build=$(cd "$caller" && cd "$1" 2>/dev/null && pwd) && [ -x "$build/examples/cli/nqueens" ] && return
    echo "Give $0 a build folder in which the command is built. After tests/run, that is build/run-tests." >&2
    exit 2
}

quietly() { "$@" >"$work/log" 2>&1 || fail "$*: $(cat "$work/log")"; }

# fails_with PATTERN COMMAND...
fails_with() {
    if "${@:2}" >"$work/log" 2>&1; then fail "succeeded: ${*:2}"; fi
    tr -s ' \n' ' ' <"$work/log" | grep -E -- "$1" >/dev/null || fail "$(cat "$work/log")"
}

# The bytes that an object file adds to a program, besides code and its unwinding tables.
data_of() {
    size -A "$1" | awk '$2 > 0 && $1 ~ /^\.(rodata|data|bss|init_array|ctors|tbss|tdata)/ {
        split($1, name, "."); print name[2], $2 }' | xargs
}

# block PAGE LANGUAGE [TEXT]: the page's first block of code in that language, or its only one with TEXT.
block() {
    awk -v fence='```'"$2" -v text="${3-}" '
        !/^```/ { lines = lines $0 "\n"; next }
        on && (text == "" || index(lines, text)) && !found++ { printf "%s", lines }
        { on = $0 == fence; lines = "" }
        END { exit !found || (text != "" && found > 1) }' "$root/$1" || fail "no one block for: $*"
}

# install_headers PREFIX [OPTION...]: installs the package without the command.
install_headers() {
    local folder
    folder=$(mktemp -d -p "$work")
    quietly cmake -S "$root" -B "$folder" -DNQUEENS_BUILD_TESTS=OFF -DNQUEENS_BUILD_EXAMPLES=OFF \
        "-DCMAKE_INSTALL_PREFIX=$1" "${@:2}"
    quietly cmake --install "$folder"
}

# boot FIRMWARE: what it prints on QEMU's micro:bit, a Cortex-M0. It must be linked with rdimon.specs.
boot() {
    timeout 60 qemu-system-arm -M microbit -display none -monitor none -nic none -serial none \
        -semihosting -kernel "$1" 2>&1
}
