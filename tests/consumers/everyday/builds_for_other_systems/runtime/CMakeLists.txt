# With Clang's own options on Windows, CMake chooses the C run time by definitions. Each table's must
# be those of a C source.
cmake_minimum_required(VERSION 3.20)
project(runtime C CXX)
add_subdirectory("${FROM}" nqueens)
file(CONFIGURE OUTPUT runtime.h CONTENT [[
#if defined(_DLL) + defined(_DEBUG) != WANTED
#error "another run time"
#endif
]])
file(CONFIGURE OUTPUT reader.c CONTENT "#include \"runtime.h\"\n")

function(add_pair name runtime wanted)
  add_library(${name}_reader STATIC "${CMAKE_BINARY_DIR}/reader.c")
  nqueens_add_table(${name} TABLE "std::array{1}" HEADER "${CMAKE_BINARY_DIR}/runtime.h" ${ARGN})
  set(owners ${name}_reader)
  if(NOT ARGN)
    list(APPEND owners ${name})
  endif()
  set_target_properties(${owners} PROPERTIES MSVC_RUNTIME_LIBRARY "${runtime}" COMPILE_DEFINITIONS WANTED=${wanted})
endfunction()
add_pair(own MultiThreaded 0)
add_pair(none "" 0)
add_pair(of_program MultiThreadedDLL 1 FOR of_program_reader)
