# Makes `find_package(hopfield)` give hopfield::core. The library needs nothing else at link time.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

option(HOPFIELD_INSTALL "Install hopfield::core and its CMake package" ${PROJECT_IS_TOP_LEVEL})
if(NOT HOPFIELD_INSTALL)
  return()
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/hopfield")
install(TARGETS hopfield_core EXPORT hopfield)
install(DIRECTORY include/ DESTINATION include)
install(EXPORT hopfield NAMESPACE hopfield:: FILE hopfieldConfig.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(hopfieldConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/hopfieldConfigVersion.cmake" DESTINATION "${package_folder}")
