cmake_minimum_required(VERSION 3.20...3.27)

set(version_header "${CMAKE_CURRENT_SOURCE_DIR}/include/nqueens/detail/support/version.hpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${version_header}")
file(STRINGS "${version_header}" nqueens_version REGEX "^#define")
set(major_minor_patch ".* ([0-9]+)([0-9][0-9])([0-9][0-9]).*")  # 10203 becomes 1.02.03, and then 1.2.3
string(REGEX REPLACE "${major_minor_patch}" "\\1.\\2.\\3" nqueens_version "${nqueens_version}")
string(REGEX REPLACE "[.]0([0-9])" ".\\1" nqueens_version "${nqueens_version}")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}" nqueens_is_top_level)
if(nqueens_is_top_level)
  project(nqueens VERSION ${nqueens_version} LANGUAGES CXX)
else()
  # A VERSION here would become the CMAKE_PROJECT_VERSION of a parent that has none.
  project(nqueens LANGUAGES CXX)
endif()

option(NQUEENS_BUILD_TESTS "Build the tests (needs Catch2)" ${nqueens_is_top_level})
option(NQUEENS_BUILD_EXAMPLES "Build the command and the examples (needs CLI11)"
       ${nqueens_is_top_level})
option(NQUEENS_INSTALL "Add the install rules" ${nqueens_is_top_level})

if(nqueens_is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# A subproject keeps its parent's dialect, which the module must share with its importers.
if(nqueens_is_top_level)
  set(CMAKE_CXX_EXTENSIONS OFF)
endif()

include(cmake/targets/boost.cmake)
include(cmake/targets/forced-compiler.cmake)
include(cmake/targets/module.cmake)

add_library(nqueens_core INTERFACE)
add_library(nqueens::core ALIAS nqueens_core)
set_target_properties(nqueens_core PROPERTIES EXPORT_NAME core)
target_compile_features(nqueens_core INTERFACE cxx_std_20)
_nqueens_suit_forced_compiler(nqueens_core)
target_include_directories(nqueens_core INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")

add_library(nqueens_all INTERFACE)
add_library(nqueens::nqueens ALIAS nqueens_all)
set_target_properties(nqueens_all PROPERTIES EXPORT_NAME nqueens)
target_link_libraries(nqueens_all INTERFACE nqueens::core)
_nqueens_link_boost(nqueens_all)

_nqueens_add_module("${PROJECT_SOURCE_DIR}/include")
include(cmake/nqueens-add-table.cmake)

# A parent may export a target that links ours from its build tree. Its users then find us here.
export(TARGETS nqueens_core nqueens_all NAMESPACE nqueens:: FILE nqueens-targets.cmake)
file(CONFIGURE OUTPUT nqueens-config.cmake CONTENT [=[
set(_nqueens_targets "${CMAKE_CURRENT_LIST_DIR}")
include([[@PROJECT_SOURCE_DIR@/cmake/nqueens-config.cmake]])
]=] @ONLY)

if(NQUEENS_INSTALL)
  include(cmake/package/install.cmake)
endif()

# For our own programs only: no flag reaches a user's target.
if(MSVC)
  add_compile_options(/W4)  # also clang-cl, which reads -Wall as -Weverything
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                      $<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast>)
endif()

if(NQUEENS_BUILD_TESTS)
  enable_testing()
endif()
if(NQUEENS_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(NQUEENS_BUILD_TESTS)
  add_subdirectory(tests)
endif()
