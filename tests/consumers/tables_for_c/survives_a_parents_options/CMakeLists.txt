# A parent with one table of each form, which it reads, exports and installs.
cmake_minimum_required(VERSION 3.20)
project(builds C CXX)
set(CMAKE_CXX_STANDARD 20)
add_subdirectory("${FROM}" nqueens)
separate_arguments(options NATIVE_COMMAND "${OPTIONS}")
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${options}>")

nqueens_add_table(q4 SIZE 4)
nqueens_add_table(corner TABLE "solutions<6, given(0, 1)>")
nqueens_add_table(exact TABLE exact HEADER exact.hpp)

add_library(reader STATIC reader.c)
target_link_libraries(reader PRIVATE q4 corner)

# This one takes only the include folders.
add_library(sizes STATIC sizes.c)
target_include_directories(sizes PRIVATE "$<TARGET_PROPERTY:q4,INTERFACE_INCLUDE_DIRECTORIES>")

if(NQUEENS_INSTALL)
  add_library(puzzles INTERFACE)
  target_link_libraries(puzzles INTERFACE nqueens::nqueens)
  install(TARGETS q4 corner puzzles EXPORT mine PUBLIC_HEADER)
  install(EXPORT mine DESTINATION share)
  export(EXPORT mine FILE mine.cmake)
endif()
