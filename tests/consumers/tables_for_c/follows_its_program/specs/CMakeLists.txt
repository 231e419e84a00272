# Firmware that chooses its C library with -specs. The table must have newlib-nano if NANO says so.
cmake_minimum_required(VERSION 3.20)
project(specs C CXX)
find_package(nqueens REQUIRED)
file(CONFIGURE OUTPUT library.h @ONLY CONTENT [[
#include <newlib.h>
#if defined(__cplusplus) && defined(_NANO_FORMATTED_IO) != @NANO@
#error "another C library"
#endif
]])
file(CONFIGURE OUTPUT firmware.c CONTENT "#include \"library.h\"\n")
nqueens_add_table(one TABLE "std::array{1}" HEADER "${CMAKE_BINARY_DIR}/library.h" FOR firmware)
add_library(firmware STATIC "${CMAKE_BINARY_DIR}/firmware.c")
target_compile_options(firmware PRIVATE ${OF_PROGRAM})
