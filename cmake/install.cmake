include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/footwork)
write_basic_package_version_file(footwork-config-version.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)

install(DIRECTORY include/footwork TYPE INCLUDE)
install(TARGETS footwork EXPORT footwork-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT footwork-targets NAMESPACE footwork:: DESTINATION ${package_dir})
install(FILES cmake/footwork-config.cmake cmake/footwork-glm.cmake ${PROJECT_BINARY_DIR}/footwork-config-version.cmake
        DESTINATION ${package_dir})
install(DIRECTORY shaders DESTINATION ${CMAKE_INSTALL_DATADIR}/footwork)
install(FILES LICENSE CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/footwork)

# The path is relative, so that an archive works wherever it is unpacked.
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/footwork.pc.in footwork.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/footwork.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
