#!/usr/bin/env bash
# Builds and runs a user's project on each route of docs/embedding.md.
# Takes a build folder in which the command is built.
build=$(cd "$1" && pwd)
. "$(dirname "$0")/common.sh"

echo "the CPack archive, unpacked elsewhere"
quietly cpack --config "$build/CPackConfig.cmake" -B packing
number=$(g++ -std=c++20 "-I$root/include" -E -P -x c++ - <<<$'#include <nqueens/tabulate.hpp>\nNQUEENS_VERSION' | tail -n 1)
version=$((number / 10000)).$((number / 100 % 100)).$((number % 100))
tar -xf packing/nqueens-$version.tar.gz
rm -r packing
mv nqueens-$version "moved here"
prefix="$work/moved here"
if grep -rIF -e "$root/include" -e "$root/cmake" "$prefix"; then fail "it names the source tree"; fi

source="$work/the source"
mkdir "$source"
cp -r "$root"/{CMakeLists.txt,cmake,include,examples,tests} "$source"
quietly git -C "$source" init -b main
quietly git -C "$source" add .
quietly git -C "$source" -c user.name=test -c user.email=test@example.invalid commit -m copy

no_tools=(-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON)
for route in find_package add_subdirectory FetchContent; do
    echo $route
    from=$source
    [ $route != find_package ] || from=$prefix
    parent=(cmake -S parent -DROUTE=$route "-DFROM=$from" "${no_tools[@]}")

    quietly "${parent[@]}" -B $route
    quietly cmake --build $route -j2
    $route/core
    $route/everything
    same "$(cmake --build $route --target help | awk '$1 == "..." && $2 !~ /\./ { print $2 }' | xargs)" \
        "all clean depend edit_cache rebuild_cache test core everything"
    same "$(ctest --test-dir $route -N | tail -n 1)" "Total Tests: 0"
    same "$(grep '^CXX_[DF]' $route/CMakeFiles/everything.dir/flags.make | sed 's/-DBOOST_ALL_NO_LIB//' | xargs)" \
        "CXX_DEFINES = CXX_FLAGS = -std=gnu++20"
    quietly cmake --install $route --prefix installed
    [ ! -e installed ] || fail "the parent installs our files"

    parent+=(-B bare-$route -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON)
    fails_with Boost_not_found "${parent[@]}"
    quietly "${parent[@]}" -DCORE_ONLY=ON
    quietly cmake --build bare-$route
    bare-$route/core
done

echo "either option alone"
quietly cmake -S "$source" -B only-tests -DNQUEENS_BUILD_EXAMPLES=OFF "${no_tools[1]}"
quietly cmake -S "$source" -B only-examples -DNQUEENS_BUILD_TESTS=OFF "${no_tools[0]}"

echo "clang-cl gets our warnings, and not every warning"
quietly cmake -S "$source" -B clang-cl -DNQUEENS_BUILD_TESTS=OFF -DNQUEENS_BUILD_EXAMPLES=OFF \
    --toolchain "$work/clang-cl/windows.cmake" "-DCMAKE_PROJECT_INCLUDE=$work/clang-cl/probe.cmake"
quietly cmake --build clang-cl
same "$(grep -o '\[-W.*\]' log)" "[-Wunused-parameter]"

echo "pkg-config, with absolute folders"
install_headers "$work/split" "-DCMAKE_INSTALL_INCLUDEDIR=$work/dev files/include"
install_headers "$work/shared data" "-DCMAKE_INSTALL_DATADIR=$work/data files"
for data in split/share "data files"; do
    export PKG_CONFIG_PATH=$work/$data/pkgconfig
    eval "flags=($(pkg-config --cflags nqueens)) table=$(pkg-config --variable=table_source nqueens)"
    g++ -std=c++20 "${flags[@]}" -DNQUEENS_TABLE_NAME=q4 -DNQUEENS_TABLE_SIZE=4 -fsyntax-only "$table"
done

echo "pkg-config and Make, with a space in the prefix"
export PKG_CONFIG_PATH=$prefix/share/pkgconfig PATH=$prefix/bin:$PATH
same "$(pkg-config --modversion nqueens) $(nqueens --version)" "$version nqueens $version"
quietly make -C make
make/print | cmp - <(nqueens 12 --format bin)
same "$(data_of make/q12.o) $(nm make/q12.o | cut -d' ' -f2-)" "rodata 170400 R q12"
if readelf -d make/print | grep libstdc++; then fail "linked with libstdc++"; fi

echo "Meson"
cp make/print.c parent/everything.cpp meson
quietly meson setup meson/build meson -Db_lto=true -Dwerror=true
quietly meson compile -C meson/build
meson/build/print | cmp - <(nqueens 12 --format bin)
meson/build/everything

if with_conda Conan; then
    echo "Conan, with no remote"
    conda_tools "$root"
    conan() { CONAN_HOME=$work/conan-home "$root/build/conda/tools/bin/conan" "$@"; }
    quietly conan profile detect
    quietly conan create "$source/cmake" --no-remote
    grep -qF "nqueens/$version" log || fail "Conan has another version"
    cp parent/core.cpp conan
    quietly conan install conan --no-remote --output-folder conan/build
    quietly cmake -S conan -B conan/build --toolchain conan_toolchain.cmake -DCMAKE_BUILD_TYPE=Release
    quietly cmake --build conan/build
    conan/build/core
fi

echo "the README's first program, and what it prints"
block README.md cpp >four.cpp
eval "g++ -std=c++20 $(pkg-config --cflags nqueens) four.cpp"
same "$(./a.out)" "$(block README.md text)"
sed '/^int main/,$d' four.cpp >header.cpp
eval "g++ -std=c++20 $(pkg-config --cflags nqueens) four.cpp header.cpp"

echo "the single headers, pasted"
singles=$prefix/share/nqueens
cat "$singles/nqueens_core.hpp" parent/core.cpp >pasted.cpp
cat "$singles/nqueens_leetcode.hpp" - >alone.cpp <<'END'
#include <iostream>
int main() { std::cout << nqueens::to_board(nqueens::lookup(4)[0]) << nqueens::solve_n_queens(1)[0][0]; }
END
cat "$singles/nqueens_core.hpp" alone.cpp >both.cpp
for compiler in g++ clang++-19; do
    $compiler -std=c++20 "${strict[@]}" -DSINGLE_HEADER pasted.cpp -o pasted
    ./pasted
    $compiler -std=c++20 "${strict[@]}" alone.cpp -o alone
    same "$(./alone | xargs)" ".Q.. ...Q Q... ..Q. Q"
done
g++ -std=c++20 -fsyntax-only both.cpp

echo "without C++20, each header says so at once"
for header in "$prefix"/include/nqueens/*.hpp "$singles"/*; do
    for compiler in "g++ -std=c++11" g++ clang++-14 clang++-19; do
        fails_with . $compiler "-I$prefix/include" -fsyntax-only -x c++ "$header"
        grep -m 1 error: log | grep -qF 'needs C++20' || fail "$header: $(head log)"
        [ "$(wc -l <log)" -lt 30 ] || fail "$header: $(head -n 30 log)"
    done
done

echo "firmware"
"${arm[@]}" -std=c++20 "${strict[@]}" "-I$prefix/include" -c parent/core.cpp
ln -s "$prefix" unpacked
cp -r "$root/examples/firmware" .
for level in -O0 -Os; do
    quietly make -B -C firmware NQUEENS_INCLUDE="$work/unpacked/include" CXXFLAGS="$level ${strict[*]}"
    : >serial
    timeout 60 qemu-system-arm -M microbit -display none -monitor none -nic none \
        -serial file:serial -kernel firmware/firmware.elf 2>/dev/null &
    while [ "$(wc -l <serial)" -lt 8 ] && kill -0 $!; do sleep 0.1; done
    kill $!
    wait $! || true
    same "$(tr -d '\r' <serial)" "$(nqueens 8 | tail -n 8)"
done

echo "n = 15 exported in 32 MB of address space"
same "$(ulimit -v 32000 && nqueens 15 --format bin | wc -c)" $((2279184 * 15))
