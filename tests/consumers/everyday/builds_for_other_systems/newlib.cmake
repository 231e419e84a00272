# For a toolchain whose own library is not here. Arm's headers adapt to the target, and nothing is linked.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
file(GLOB library /usr/include/newlib/c++/*)
set(CMAKE_C_FLAGS_INIT "-isystem /usr/include/newlib")
set(CMAKE_CXX_FLAGS_INIT "-D__STRICT_ANSI__ -isystem ${library} -isystem ${library}/arm-none-eabi ${CMAKE_C_FLAGS_INIT}")
