#!/usr/bin/env bash
# import nqueens: what the module exports and holds, and the target nqueens::module.
. "$(dirname "$0")/common.sh"
flags=(-std=c++20 "${strict[@]}")
interface=$root/include/nqueens/nqueens.cppm

# use COMPILER: builds the module by hand, and sets `importer` to a command that can import it.
use() {
    local make=-fmodules read=-fmodules
    case $1 in clang*) make=-fmodule-output=nqueens.pcm read=-fmodule-file=nqueens=nqueens.pcm ;; esac
    "$1" "${flags[@]}" "-I$root/include" $make -c "$interface" -o nqueens.o
    importer=("$1" "${flags[@]}" $read)
}

# With no room for a search, GCC would stop, and Clang would put the search in the object file.
holds_the_tables() {
    "${importer[@]}" "$1" -c module/lookup.cpp
    if nm -C lookup.o | grep -E 'GLOBAL__sub|global_var_init|guard var'; then fail "it searches"; fi
}

# Compiles the misuses again, with an import in place of each of our headers.
refuses_misuses() {
    mkdir -p imports/nqueens
    for header in "$root"/include/nqueens/*.hpp; do
        echo 'import nqueens;' >"imports/nqueens/${header##*/}"
    done
    for name in solutions_14 dispatcher_14 layout_ragged not_a_rule square_off_board; do
        cmake "-DCOMPILER=${importer[0]}" "-DFLAGS=${importer[*]:1}" -DINCLUDES=imports \
            "-DSOURCE=$root/tests/must_not_compile/$name.cpp" -P "$root/tests/must_not_compile/check.cmake"
    done
}

# names FIRST_LINE NAMESPACE: what an editor would offer there, less the inner namespaces.
names() {
    printf '%s\nusing %s::\n' "$1" "$2" >complete.cpp
    "${importer[@]}" "-I$root/include" -fsyntax-only -Xclang \
        -code-completion-at=complete.cpp:2:$((${#2} + 9)) complete.cpp |
        awk '$2 !~ /^(detail|throwing)$|<[A-Z]/ { print $2 }' | sort -u
}

echo "it exports the public names of the headers, and no others"
use clang++-22
names '#include <nqueens/nqueens.hpp>' nqueens >declared
grep -qx lookup declared || fail "Clang listed no names"
names 'import nqueens;' nqueens | diff declared - || fail "< is missing from the module, > is extra"
names '#include <nqueens/nqueens.hpp>' nqueens::detail | grep -v ^operator >private
{ echo 'import nqueens;' && sed 's/.*/using nqueens::detail::&;/' private; } >private.cpp
fails_with 'errors generated' "${importer[@]}" -ferror-limit=0 -fsyntax-only private.cpp
same "$(grep -o '^private.cpp:[0-9]*:.*error' log | cut -d: -f2 | uniq | wc -l)" "$(wc -l <private)"

echo "Clang 22 and 19, by hand"
holds_the_tables -fconstexpr-steps=2000
"${importer[@]}" module/bare.cpp nqueens.o -o program
./program
"${importer[@]}" "-I$root/include" module/{hosted,included}.cpp nqueens.o -o program
./program
use clang++-19
holds_the_tables -fconstexpr-steps=2000
refuses_misuses

with_conda "GCC and nqueens::module" || exit 0
conda_newest "$root"
newest=$root/build/conda/newest

echo "the newest GCC, by hand"
use "$newest/bin/g++"
holds_the_tables -fconstexpr-ops-limit=20000
refuses_misuses

echo "GCC 14 and 15, by hand"
older() {
    local tools=$root/build/conda/gcc-$1
    conda_env "$tools" "gxx=$1"
    "$tools/bin/g++" "${flags[@]}" "-I$root/include" -isystem "$newest/include" $2 -x c++ \
        -c "$interface" -o nqueens.o
    "$tools/bin/g++" "${flags[@]}" $2 -include array -include optional -include span \
        -include string_view -include vector -c module/lookup.cpp
}
older 14 -fmodules-ts
older 15 -fmodules

# The package comes from a CMake and a compiler that know nothing of modules.
install_headers "$work/the package"
cmake=("$newest/bin/cmake" -G Ninja "-DCMAKE_PREFIX_PATH=$work/the package;$newest")
gcc=-DCMAKE_CXX_COMPILER=$newest/bin/g++
clang=-DCMAKE_CXX_COMPILER=clang++-19

builds() {
    quietly "${cmake[@]}" -S module -B "$@" "-DCMAKE_CXX_FLAGS=${strict[*]}"
    quietly ninja -C "$1"
    "$1/bare"
    "$1/hosted"
}
echo "nqueens::module, installed and as a subproject"
builds installed "$gcc" -DCMAKE_CXX_STANDARD=23
builds subproject "$clang" "-DFROM=$root" -DCMAKE_BUILD_TYPE=Release

echo "users of the headers build, scan and define nothing more, with Boost or without"
parent=(-S parent -DROUTE=find_package "-DFROM=$work/the package")
quietly "${cmake[@]}" "${parent[@]}" -B headers "$gcc" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
if grep cppm headers/compile_commands.json; then fail "tools would see the module"; fi
quietly "${cmake[@]}" "${parent[@]}" -B no-boost "$gcc" -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON -DCORE_ONLY=ON
for folder in headers no-boost; do
    grep -q nqueens.cppm $folder/build.ninja || fail "no module in $folder"
    if ninja -C $folder -t commands all | grep -E 'module|cppm|\.ddi'; then fail "it costs"; fi
done
fails_with Boost_not_found "${cmake[@]}" -S module -B no-boost-module "$gcc" \
    -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON

echo "where modules cannot be built there is no target, and the headers still work"
for lack in -DCMAKE_CXX_COMPILER=g++-12 "$gcc|-GUnix Makefiles" \
    "$clang|-DCMAKE_CXX_COMPILER_CLANG_SCAN_DEPS=scanner-NOTFOUND"; do
    IFS='|' read -ra options <<<"$lack"
    rm -rf lacks
    quietly "${cmake[@]}" "${parent[@]}" -B lacks "${options[@]}"
    if grep -rqF nqueens.cppm lacks; then fail "a module with $lack"; fi
done
