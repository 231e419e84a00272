# The table's source asserts that it sees what only the reader is given, in clang-cl's spellings.
cmake_minimum_required(VERSION 3.20)
project(table C CXX)
add_subdirectory("${FROM}" nqueens)
add_compile_options(/W4 /WX)

file(CONFIGURE OUTPUT "my board.h" CONTENT "#define FORCED 4\n")
file(CONFIGURE OUTPUT flags.rsp CONTENT [[/D "FOLDER=\"C:\\my files\\\\\"" /DSEP='\t']])
file(CONFIGURE OUTPUT board/near.h CONTENT "")
file(CONFIGURE OUTPUT "my sdk/far.h" CONTENT "")
file(CONFIGURE OUTPUT machine.h CONTENT [[
#include <far.h>
#include <near.h>
#if defined(_DLL) || defined(_DEBUG) || !defined(__AVX2__) || !defined(__OPTIMIZE_SIZE__)
#error "another machine"
#endif
]])
file(CONFIGURE OUTPUT values.hpp CONTENT [[
#include "machine.h"
static_assert(PLAIN + FORCED == 5 && SEP == 9 && sizeof FOLDER == sizeof "C:/my files/");
constexpr int value(unsigned at) { return static_cast<int>(at) + PLAIN; }
]])
file(CONFIGURE OUTPUT reader.c CONTENT [[
#include "machine.h"
#include "q4.h"
#include "values.h"
int sum(void) { return q4[0][0] + values[0]; }
]])

nqueens_add_table(q4 SIZE 4 FOR reader)
nqueens_add_table(values TABLE "tabulate<4, value>" HEADER "${CMAKE_BINARY_DIR}/values.hpp" FOR reader)
add_library(reader STATIC "${CMAKE_BINARY_DIR}/reader.c")
target_link_libraries(reader PRIVATE q4 values)
target_compile_options(reader PRIVATE /DPLAIN=1 "/FI${CMAKE_BINARY_DIR}/my board.h" "@${CMAKE_BINARY_DIR}/flags.rsp"
                                      /arch:AVX2 /O1 /Ob1)
target_include_directories(reader PRIVATE "${CMAKE_BINARY_DIR}/board")
target_include_directories(reader SYSTEM PRIVATE "${CMAKE_BINARY_DIR}/my sdk")
set_target_properties(reader PROPERTIES MSVC_RUNTIME_LIBRARY MultiThreaded)
