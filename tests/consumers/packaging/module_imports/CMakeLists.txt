# A user of the module, from the source tree in FROM or else from a package.
cmake_minimum_required(VERSION 3.28)
project(consumer CXX)

if(FROM)
  add_subdirectory("${FROM}" nqueens)
else()
  find_package(nqueens 1.1 REQUIRED)
endif()

add_executable(bare bare.cpp)
target_link_libraries(bare PRIVATE nqueens::module)
# From 4.4, CMake compiles the module again for a target with flags of its own.
if(CMAKE_VERSION VERSION_GREATER_EQUAL 4.4)
  target_compile_options(bare PRIVATE -fno-exceptions -fno-rtti)
endif()

add_executable(hosted hosted.cpp included.cpp)
target_link_libraries(hosted PRIVATE nqueens::module)

add_library(lookup SHARED lookup.cpp)
target_link_libraries(lookup PRIVATE nqueens::module)
install(TARGETS lookup EXPORT consumer)
install(EXPORT consumer DESTINATION cmake)
