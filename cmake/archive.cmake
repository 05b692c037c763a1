# Defines archive_library. The shared libarchive loads libxml2 and ICU, which would take most of the
# program's start-up time, so the zip code alone is linked statically wherever that works.
include(CheckCXXSourceCompiles)
find_package(LibArchive REQUIRED)
find_library(STATIC_ARCHIVE_LIBRARY libarchive.a)
add_library(archive_library INTERFACE)

set(CMAKE_REQUIRED_LIBRARIES ${STATIC_ARCHIVE_LIBRARY} ${NETTLE_LIBRARY}
    -l:libz.so.1 -l:libbz2.so.1.0 -l:liblzma.so.5 -l:libzstd.so.1 -Wl,--gc-sections)
if(STATIC_ARCHIVE_LIBRARY)
  check_cxx_source_compiles("#include <archive.h>
    int main() { return archive_read_support_format_zip(archive_read_new()) +
                        archive_write_set_format_zip(archive_write_new()); }" STATIC_ARCHIVE_LINKS)
endif()
if(STATIC_ARCHIVE_LINKS)
  target_link_libraries(archive_library INTERFACE ${CMAKE_REQUIRED_LIBRARIES})
else()
  target_link_libraries(archive_library INTERFACE LibArchive::LibArchive)
endif()
unset(CMAKE_REQUIRED_LIBRARIES)
