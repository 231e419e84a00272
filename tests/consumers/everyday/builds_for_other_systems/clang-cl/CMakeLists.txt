# The table's source asserts that it sees what only the reader is given, in clang-cl's spellings.
cmake_minimum_required(VERSION 3.20)
project(table C CXX)
add_subdirectory("${FROM}" nqueens)
add_compile_options(/W4 /WX)

file(CONFIGURE OUTPUT "my board.h" CONTENT "#define FORCED 4\n")
file(CONFIGURE OUTPUT flags.rsp CONTENT [[/D "FOLDER=\"C:\\my files\\\\\"" /DSEP='\t']])
file(CONFIGURE OUTPUT values.hpp CONTENT [[
static_assert(PLAIN + FORCED == 5 && SEP == 9 && sizeof FOLDER == sizeof "C:/my files/");
constexpr int value(unsigned at) { return static_cast<int>(at) + PLAIN; }
]])
file(CONFIGURE OUTPUT reader.c CONTENT "#include \"q4.h\"\n#include \"values.h\"\nint sum(void) { return q4[0][0] + values[0]; }\n")

nqueens_add_table(q4 SIZE 4 FOR reader)
nqueens_add_table(values TABLE "tabulate<4, value>" HEADER "${CMAKE_BINARY_DIR}/values.hpp" FOR reader)
add_library(reader STATIC "${CMAKE_BINARY_DIR}/reader.c")
target_link_libraries(reader PRIVATE q4 values)
target_compile_options(reader PRIVATE /DPLAIN=1 "/FI${CMAKE_BINARY_DIR}/my board.h" "@${CMAKE_BINARY_DIR}/flags.rsp")
