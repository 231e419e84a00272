# Links an interface target to Boost's headers. Without Boost the configure step still succeeds, so
# that nqueens::core is usable; linking the target then fails on a name that says what is missing.
function(_nqueens_link_boost target)
  if(NOT TARGET Boost::headers)
    if(POLICY CMP0167)
      cmake_policy(SET CMP0167 NEW)
    endif()
    find_package(Boost 1.74 QUIET)
  endif()
  if(TARGET Boost::headers)
    set(boost Boost::headers)
  else()
    set(boost nqueens::Boost_not_found--install_the_Boost_headers_or_link_nqueens::core)
  endif()
  # BUILD_INTERFACE keeps this machine's answer out of the package, which asks again when found.
  target_link_libraries(${target} INTERFACE "$<BUILD_INTERFACE:${boost}>")
endfunction()
