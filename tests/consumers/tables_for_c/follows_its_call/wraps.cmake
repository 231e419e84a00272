# As vcpkg's toolchain file does. Every target then has this file's policies, and not its maker's.
cmake_policy(VERSION 3.20...4.0)
if(NOT COMMAND _add_library)
  function(add_library)
    _add_library(${ARGV})
  endfunction()
endif()
