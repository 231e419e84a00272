# A user's project. ROUTE says how it gets nqueens, and FROM where.
cmake_minimum_required(VERSION 3.20)
project(parent CXX)
enable_testing()

# Everything of the parent's that a subproject could change.
function(snapshot result)
  get_directory_property(options COMPILE_OPTIONS)
  get_directory_property(definitions COMPILE_DEFINITIONS)
  set(${result} "${options} ${definitions} ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_STANDARD} \
${CMAKE_CXX_EXTENSIONS} ${CMAKE_BUILD_TYPE} ${CMAKE_PROJECT_VERSION} ${CMAKE_MODULE_PATH} \
${BUILD_TESTING} ${CMAKE_INSTALL_LIBDIR} ${CPACK_GENERATOR}" PARENT_SCOPE)
endfunction()

snapshot(before)
if(ROUTE STREQUAL "find_package")
  find_package(nqueens 1.0 REQUIRED PATHS "${FROM}" NO_DEFAULT_PATH)
  find_package(nqueens 1.0 REQUIRED)  # a second call is harmless
elseif(ROUTE STREQUAL "add_subdirectory")
  add_subdirectory("${FROM}" nqueens)
else()
  include(FetchContent)
  FetchContent_Declare(nqueens GIT_REPOSITORY "file://${FROM}" GIT_TAG main)
  FetchContent_MakeAvailable(nqueens)
endif()
snapshot(after)
if(NOT before STREQUAL after)
  message(FATAL_ERROR "nqueens changed its parent from '${before}' to '${after}'")
endif()

add_executable(core ../../../programs/core.cpp)
target_link_libraries(core PRIVATE nqueens::core)

if(NOT CORE_ONLY)
  add_executable(everything ../../../programs/everything.cpp)
  target_link_libraries(everything PRIVATE nqueens::nqueens)
endif()
