# Makes three libraries for each line of flags.cmake: C without the flag, C with it, and a table FOR that.
cmake_minimum_required(VERSION 3.20)
project(machines C CXX)
add_subdirectory("${FROM}" nqueens)
file(GLOB library /usr/include/newlib/c++/*)  # Arm's headers adapt to each machine

function(flag machine flag fact)
  string(MAKE_C_IDENTIFIER "${machine}${flag}" name)
  string(REGEX REPLACE "^(--target=arm.*)-elf" "\\1-eabi" triple --target=${machine}-none-elf)
  file(CONFIGURE OUTPUT ${name}.c CONTENT "#include \"facts.h\"\nconst long long fact = ${fact};\n")
  nqueens_add_table(${name} TABLE "std::array<long long, 1>{${fact}}" HEADER facts.h FOR ${name}_with)
  target_compile_options(${name} PRIVATE ${triple} ${ARGN} -ffreestanding -nostdlibinc
                         -isystem${library} -isystem${library}/arm-none-eabi -idirafter/usr/include/newlib)
  foreach(c ${name}_with ${name}_without)
    add_library(${c} STATIC "${CMAKE_BINARY_DIR}/${name}.c")
    target_include_directories(${c} PRIVATE .)
    target_compile_options(${c} PRIVATE ${triple} ${ARGN})
  endforeach()
  target_compile_options(${name}_with PRIVATE ${flag})
endfunction()
include(flags.cmake)
