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
if(CMAKE_VERSION VERSION_GREATER_EQUAL 4.4)
  target_compile_options(bare PRIVATE -fno-exceptions -fno-rtti)
endif()

add_executable(hosted hosted.cpp included.cpp)
target_link_libraries(hosted PRIVATE nqueens::module)

add_library(lookup SHARED lookup.cpp)
target_link_libraries(lookup PUBLIC nqueens::module)
install(TARGETS lookup EXPORT consumer)
install(EXPORT consumer DESTINATION cmake)
