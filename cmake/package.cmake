# `cpack` makes an archive, and `cpack -G DEB` a Debian package.
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME footwork-${PROJECT_VERSION})
set(CPACK_PACKAGE_CONTACT "The footwork project")
set(CPACK_PACKAGE_DESCRIPTION "A header-only C++20 library for VR locomotion, free of any engine.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_PACKAGE_NAME libfootwork-dev)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libglm-dev (>= 0.9.9.8)")

include(CPack)
