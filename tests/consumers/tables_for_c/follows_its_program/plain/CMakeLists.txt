# No SDK. The program comes after the table, in another directory, and only that one enables C.
cmake_minimum_required(VERSION 3.20)
project(plain CXX)
find_package(nqueens REQUIRED)
add_library(headers INTERFACE)
add_library(prebuilt STATIC IMPORTED GLOBAL)
add_custom_target(flash)
if(PRETEND)
  set(CMAKE_GENERATOR "${PRETEND}")
endif()
if(RULE)
  set(CMAKE_CXX_COMPILE_OBJECT "${RULE}")
endif()

set(objects start.o)  # a variable of the project must not reach our functions
add_compile_definitions(${OF_DIRECTORY})
nqueens_add_table(duty TABLE "tabulate<4, duty_at>" HEADER ../duty.hpp ${FOR})
target_compile_options(duty PRIVATE ${OF_TABLE})
add_subdirectory(program)
