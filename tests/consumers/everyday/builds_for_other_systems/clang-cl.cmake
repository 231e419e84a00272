# There is no Windows SDK here, so nothing is linked. The headers are Arm's, which adapt to the target.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER clang-cl-19)
set(CMAKE_CXX_COMPILER clang-cl-19)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
file(GLOB library /usr/include/newlib/c++/*)
set(CMAKE_C_FLAGS_INIT "-imsvc /usr/include/newlib")
set(CMAKE_CXX_FLAGS_INIT "-D__STRICT_ANSI__ -imsvc ${library} -imsvc ${library}/arm-none-eabi ${CMAKE_C_FLAGS_INIT}")
