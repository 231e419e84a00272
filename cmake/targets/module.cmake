# Makes nqueens::module, where this CMake, generator and compiler can build modules. A compiled
# module suits only the compiler and flags that made it, so a package holds the source, and the
# user's build compiles it, if anything links it.
function(_nqueens_add_module include_folder)
  _nqueens_can_build_modules(possible)
  if(NOT possible OR TARGET nqueens::module)
    return()
  endif()

  add_library(nqueens_module STATIC EXCLUDE_FROM_ALL)
  add_library(nqueens::module ALIAS nqueens_module)
  target_sources(nqueens_module PUBLIC FILE_SET CXX_MODULES BASE_DIRS "${include_folder}"
                 FILES "${include_folder}/nqueens/nqueens.cppm")
  target_compile_features(nqueens_module PUBLIC cxx_std_20)
  # Without Boost, linking nqueens::nqueens is an error. So only the module's users link that, and a
  # project that does not use the module still configures.
  set(a_user "$<NOT:$<STREQUAL:$<TARGET_PROPERTY:NAME>,nqueens_module>>")
  target_link_libraries(nqueens_module
                        PUBLIC nqueens::core nqueens::_boost "$<${a_user}:nqueens::nqueens>")
  # A tool that reads every compile command would fail on one that was never prepared.
  set_target_properties(nqueens_module PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

# CMake refuses a whole project if it cannot scan one of its modules, even one that nothing links.
function(_nqueens_can_build_modules result)
  set(${result} FALSE PARENT_SCOPE)
  if(CMAKE_VERSION VERSION_LESS 3.28 OR NOT CMAKE_CXX_COMPILER_LOADED
     OR NOT CMAKE_CXX_SCANDEP_SOURCE OR CMAKE_CXX_SCANDEP_SOURCE MATCHES "-NOTFOUND")
    return()
  endif()

  if(CMAKE_GENERATOR MATCHES "^Ninja")
    execute_process(COMMAND "${CMAKE_MAKE_PROGRAM}" --version OUTPUT_VARIABLE version)
    if(version VERSION_GREATER_EQUAL 1.11)
      set(${result} TRUE PARENT_SCOPE)
    endif()
  elseif(CMAKE_GENERATOR MATCHES "^Visual Studio ([0-9]+)" AND CMAKE_MATCH_1 GREATER_EQUAL 17)
    set(${result} TRUE PARENT_SCOPE)
  endif()
endfunction()
