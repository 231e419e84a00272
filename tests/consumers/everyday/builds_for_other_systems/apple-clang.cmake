# Clang as it is on macOS, where -arch chooses the machine.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_C_COMPILER_TARGET arm64-apple-darwin)
set(CMAKE_CXX_COMPILER_TARGET arm64-apple-darwin)
find_program(CMAKE_INSTALL_NAME_TOOL llvm-install-name-tool-19)
include("${CMAKE_CURRENT_LIST_DIR}/newlib.cmake")
