# The table and its reader assert the same of their machine, which only the reader is given.
cmake_minimum_required(VERSION 3.20)
set(CMAKE_OSX_ARCHITECTURES arm64)
set(CMAKE_OSX_DEPLOYMENT_TARGET 12.0 CACHE STRING "")
project(table C CXX)
add_subdirectory("${FROM}" nqueens)
add_compile_options(-Werror)

file(CONFIGURE OUTPUT "my sdk/usr/include/sdk.h" CONTENT "")
file(CONFIGURE OUTPUT machine.h CONTENT [[
#include <sdk.h>
#if !__x86_64__ || __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__ != 130000 || !__BMI2__ || K != 7 || OF_ARM
#error "another machine"
#endif
]])
file(CONFIGURE OUTPUT reader.c CONTENT "#include \"machine.h\"\n")

nqueens_add_table(q4 SIZE 4 FOR reader)
nqueens_add_table(values TABLE "std::array{K}" HEADER "${CMAKE_BINARY_DIR}/machine.h" FOR reader)
target_compile_definitions(values PRIVATE $<$<COMPILE_LANGUAGE:CXX>:K=1>)
add_library(reader STATIC "${CMAKE_BINARY_DIR}/reader.c")
set_target_properties(reader PROPERTIES OSX_ARCHITECTURES x86_64)
target_compile_options(reader PRIVATE -mmacosx-version-min=13.0 "SHELL:-isysroot '${CMAKE_BINARY_DIR}/my sdk'"
  -Wno-unused-command-line-argument "SHELL:-Xarch_x86_64 -mbmi2 -Xarch_x86_64 -DK=7"
  "SHELL:-Xarch_arm64 -mcpu=apple-m1 -Xarch_arm64 -DOF_ARM")

# This one chooses its machine by an option.
nqueens_add_table(by_option SIZE 4 FOR other_reader)
add_library(other_reader STATIC EXCLUDE_FROM_ALL "${CMAKE_BINARY_DIR}/reader.c")
set_target_properties(other_reader PROPERTIES OSX_ARCHITECTURES "")
target_compile_options(other_reader PRIVATE "SHELL:-arch x86_64" -mmacosx-version-min=13.0)
