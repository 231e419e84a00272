# A user of nqueens::nqueens, from the source tree in FROM or else from a package. MOCK, if set,
# adds Boost as a subproject "before" or "after" nqueens, or as a target "imported" after it.
cmake_minimum_required(VERSION 3.20)
project(consumer CXX)

if(MOCK STREQUAL "before")
  add_subdirectory(mock)
endif()
if(FROM)
  add_subdirectory("${FROM}" nqueens)
else()
  find_package(nqueens REQUIRED)
endif()
if(MOCK STREQUAL "after")
  add_subdirectory(mock)
elseif(MOCK STREQUAL "imported")
  add_library(Boost::hana INTERFACE IMPORTED)
  target_include_directories(Boost::hana INTERFACE "${HANA_FOLDER}")
endif()

add_executable(everything ../../programs/everything.cpp)
target_link_libraries(everything PRIVATE nqueens::nqueens)
