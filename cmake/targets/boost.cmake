# Makes nqueens::_boost, a private target that brings Boost.Hana as a system include, and links the
# interface target `user` to it. Without Boost the configure step still succeeds, so that
# nqueens::core is usable; linking `user` then fails on a name that says what is missing.
function(_nqueens_link_boost user)
  set(library "")
  set(folder "")
  if(NOT TARGET Boost::hana)
    _nqueens_find_boost(library folder)
  endif()

  # Where Boost is a subproject, Boost::headers is empty and Hana is Boost::hana. The parent may add
  # it after us, so ask when the build is generated.
  set(subproject "$<TARGET_EXISTS:Boost::hana>")
  add_library(nqueens::_boost INTERFACE IMPORTED)
  # A Boost::hana that the parent imports later is not visible from our directory. So the expression
  # that reads its folders is stored as text, and evaluated in the directory of whatever links us.
  set_target_properties(${user} PROPERTIES _hana_folders
                        "$<TARGET_PROPERTY:Boost::hana,INTERFACE_INCLUDE_DIRECTORIES>")
  set(question "$<TARGET_PROPERTY:${user},_hana_folders>")
  set(hana_folders "$<${subproject}:$<TARGET_GENEX_EVAL:$<TARGET_PROPERTY:NAME>,${question}>>")
  target_link_libraries(nqueens::_boost INTERFACE "$<IF:${subproject},Boost::hana,${library}>")
  target_include_directories(nqueens::_boost
                             INTERFACE "${hana_folders}" "$<$<NOT:${subproject}>:${folder}>")

  # BUILD_INTERFACE keeps this machine's answer out of the package, which asks again when found.
  target_link_libraries(${user} INTERFACE "$<BUILD_INTERFACE:nqueens::_boost>")
  if(NOT library AND NOT folder)
    set(missing nqueens::Boost_not_found--install_the_Boost_headers_or_link_nqueens::core)
    target_link_libraries(${user} INTERFACE "$<BUILD_INTERFACE:$<$<NOT:${subproject}>:${missing}>>")
  endif()
endfunction()

# Sets `library` to Boost's own target, or else `folder` to bare headers, for which CMake has had no
# search since 3.30. A place that the user named comes before the system's, whichever kind it holds.
function(_nqueens_find_boost library folder)
  set(roots ${Boost_ROOT} ${BOOST_ROOT} $ENV{Boost_ROOT} $ENV{BOOST_ROOT})
  set(named_only NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)

  foreach(places IN ITEMS "${named_only}" "")
    if(NOT TARGET Boost::headers)
      find_package(Boost 1.74 QUIET CONFIG HINTS ${roots} ${places})
    endif()
    if(TARGET Boost::headers)
      set(${library} Boost::headers PARENT_SCOPE)
      return()
    elseif(CMAKE_DISABLE_FIND_PACKAGE_Boost)
      return()
    endif()

    find_path(_nqueens_boost boost/hana.hpp PATH_SUFFIXES include ${places}
              HINTS ${Boost_INCLUDE_DIR} ${BOOST_INCLUDEDIR} $ENV{BOOST_INCLUDEDIR} ${roots})
    set(found "${_nqueens_boost}")
    unset(_nqueens_boost CACHE)
    if(EXISTS "${found}/boost/version.hpp")
      file(STRINGS "${found}/boost/version.hpp" version REGEX "^#define BOOST_VERSION ")
      string(REGEX MATCH "[0-9]+" version "${version}")
      if(version GREATER_EQUAL 107400)
        set(${folder} "${found}" PARENT_SCOPE)
        return()
      endif()
    endif()
  endforeach()
endfunction()
