# Install rules and the CPack archive. With relative folders, as by default, the result can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_DATADIR}/cmake/nqueens")

install(DIRECTORY include/ TYPE INCLUDE)
install(TARGETS nqueens_core nqueens_all EXPORT nqueens-targets
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT nqueens-targets NAMESPACE nqueens:: DESTINATION "${package_folder}")

write_basic_package_version_file(nqueens-config-version.cmake VERSION ${nqueens_version}
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/nqueens-config-version.cmake" DESTINATION "${package_folder}")
install(DIRECTORY cmake/ DESTINATION "${package_folder}"
        REGEX "/(package|bootstrap[.]sh|conanfile[.]py|single-header[.]cmake)$" EXCLUDE)

# Either folder may be absolute, as Nix and some distributions set them. Appending one of those
# replaces the prefix.
if(IS_ABSOLUTE "${CMAKE_INSTALL_DATADIR}")
  set(pc_prefix "${CMAKE_INSTALL_PREFIX}")
else()
  file(RELATIVE_PATH up "/${CMAKE_INSTALL_DATADIR}/pkgconfig" "/")
  string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${up}")
endif()
cmake_path(APPEND pc_includedir "\${prefix}" "${CMAKE_INSTALL_INCLUDEDIR}")
cmake_path(APPEND pc_tools "\${prefix}" "${package_folder}")
foreach(path pc_prefix pc_includedir pc_tools)
  string(REGEX REPLACE "[ '\"#]" "\\\\\\0" ${path} "${${path}}")
endforeach()
configure_file(cmake/package/nqueens.pc.in nqueens.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/nqueens.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")

foreach(part IN ITEMS core leetcode)
  set(joined "${PROJECT_BINARY_DIR}/nqueens_${part}.hpp")
  install(CODE "set(OUTPUT [[${joined}]])
                include([[${PROJECT_SOURCE_DIR}/cmake/single-header.cmake]])")
  install(FILES "${joined}" DESTINATION "${CMAKE_INSTALL_DATADIR}/nqueens")
endforeach()

if(nqueens_is_top_level)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME nqueens-${nqueens_version})
  # Only the files that name no component. The command would suit only the machine that built it.
  set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};nqueens;Unspecified;/")
  include(CPack)
endif()
