include(GNUInstallDirs)

# The program writes its own man page and completion, from the definitions behind --help. They come
# with the program's target, so that whatever built the program can be installed.
add_custom_command(TARGET sharkfuzz POST_BUILD
  COMMAND sharkfuzz manual man > sharkfuzz.1
  COMMAND gzip -9nkf sharkfuzz.1
  COMMAND sharkfuzz manual bash > sharkfuzz.bash
  BYPRODUCTS sharkfuzz.1 sharkfuzz.1.gz sharkfuzz.bash VERBATIM)

install(TARGETS sharkfuzz EXPORT sharkfuzz-targets)
install(FILES ${PROJECT_BINARY_DIR}/sharkfuzz.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/sharkfuzz.bash RENAME sharkfuzz
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md README.ko.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# The stand-in project of tests/e2e/test_readme.py has only the program.
if(TARGET sharkfuzz_library)
  install(TARGETS sharkfuzz_library EXPORT sharkfuzz-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY generators/library/include/ TYPE INCLUDE)
endif()
include(CMakePackageConfigHelpers)
write_basic_package_version_file(sharkfuzz-config-version.cmake COMPATIBILITY SameMajorVersion)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/sharkfuzz)
install(EXPORT sharkfuzz-targets NAMESPACE sharkfuzz:: DESTINATION ${package})
install(FILES cmake/sharkfuzz-config.cmake cmake/add_check.cmake
              ${PROJECT_BINARY_DIR}/sharkfuzz-config-version.cmake DESTINATION ${package})

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The sharkfuzz project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pypy3, default-jdk-headless, nodejs, rustc, parallel, cmake, librapidcheck-dev, libfmt-dev")
include(CPack)
