# Install rules and the CPack archive. Every path is relative, so the result can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_DATADIR}/cmake/nqueens")

install(DIRECTORY include/ TYPE INCLUDE)
install(TARGETS nqueens_core nqueens_all EXPORT nqueens-targets
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT nqueens-targets NAMESPACE nqueens:: DESTINATION "${package_folder}")

write_basic_package_version_file(nqueens-config-version.cmake VERSION ${nqueens_version}
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/nqueens-config-version.cmake"
              cmake/nqueens-config.cmake cmake/nqueens-boost.cmake cmake/nqueens-add-table.cmake
              cmake/count_probe.cpp cmake/table.cpp cmake/table.h.in cmake/reserved-names.txt
        DESTINATION "${package_folder}")

file(RELATIVE_PATH prefix_from_pc "/${CMAKE_INSTALL_DATADIR}/pkgconfig" "/")
string(REGEX REPLACE "/$" "" prefix_from_pc "${prefix_from_pc}")
configure_file(cmake/nqueens.pc.in nqueens.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/nqueens.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")

install(CODE "set(OUTPUT [[${PROJECT_BINARY_DIR}/nqueens_core.hpp]])
              include([[${PROJECT_SOURCE_DIR}/cmake/single-header.cmake]])")
install(FILES "${PROJECT_BINARY_DIR}/nqueens_core.hpp"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/nqueens")

if(nqueens_is_top_level)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME nqueens-${nqueens_version})
  include(CPack)
endif()
