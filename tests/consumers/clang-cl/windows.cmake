# Enough of a toolchain to compile a file that includes nothing. There is no Windows SDK here.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_CXX_COMPILER clang-cl-19)
set(CMAKE_CXX_COMPILER_WORKS TRUE)
