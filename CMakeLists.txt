cmake_minimum_required(VERSION 3.22)
project(sharkfuzz VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Finds, shrinks and explains counterexamples to solutions of judge problems")

set(SHARKFUZZ_TESTS AUTO CACHE STRING "Build the tests and benchmarks: ON, OFF, or AUTO if their libraries are there")
option(SHARKFUZZ_FUZZERS "Build the libFuzzer targets, which needs Clang" OFF)
option(SHARKFUZZ_WERROR "Treat warnings as errors" OFF)
option(SHARKFUZZ_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
else()
  # Fast, and quick to build, whatever build type and warnings the parent has chosen for itself.
  add_compile_options(-O2 -w)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# The level that judges use, so that what is measured here holds for an exported solver.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# Designated initializers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wold-style-cast
                    -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
                    $<$<BOOL:${SHARKFUZZ_WERROR}>:-Werror>
                    # GCC 12 sees overlaps in std::string that are not there (bug 105329).
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
add_compile_definitions(SHARKFUZZ_VERSION="${PROJECT_VERSION}")

find_package(Threads REQUIRED)
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

find_package(rapidcheck REQUIRED)
# Its header must be read with the definitions that the library was built with.
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
find_library(NETTLE_LIBRARY nettle REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
# Static where that is offered, since each shared library adds to the start-up time.
find_library(YAML_LIBRARY NAMES libyaml-cpp.a yaml-cpp REQUIRED)
find_library(XML_LIBRARY NAMES libpugixml.a pugixml REQUIRED)
find_library(SECCOMP_LIBRARY NAMES libseccomp.a seccomp REQUIRED)
find_library(HTML_LIBRARY NAMES libgumbo.a gumbo REQUIRED)
find_library(REGEX_LIBRARY NAMES libpcre2-8.a pcre2-8 REQUIRED)
find_library(MARKDOWN_LIBRARY NAMES libcmark.a cmark REQUIRED)

include(cmake/archive.cmake)
include(cmake/layers.cmake)
include(cmake/generated.cmake)

# Each layer may include only itself and what it NEEDS.
add_layer(core core LINKS fmt::fmt ${NETTLE_LIBRARY} ${UTF8PROC_LIBRARY})
add_layer(reference reference NEEDS core)
add_layer(solvers solvers NEEDS reference)
add_layer(generators generators NEEDS reference LINKS rapidcheck)
add_layer(support tools/support NEEDS core LINKS Threads::Threads)
add_layer(problem tools/problem NEEDS solvers generators support)
add_layer(process tools/process NEEDS support LINKS ${SECCOMP_LIBRARY})
add_layer(testlib tools/testlib)
add_layer(source tools/source NEEDS core)
add_layer(export tools/export NEEDS problem source)
add_layer(edits tools/edits NEEDS source)
add_layer(toolchain tools/toolchain NEEDS process source testlib)
add_layer(backwards tools/backwards NEEDS generators toolchain LINKS ${CMAKE_DL_LIBS})
add_layer(runner tools/runner NEEDS backwards problem edits)
add_layer(folder tools/folder NEEDS runner LINKS ${YAML_LIBRARY} ${XML_LIBRARY})
add_layer(feedback tools/feedback NEEDS runner)
add_layer(engine tools/engine NEEDS feedback)
add_layer(search tools/search NEEDS engine LINKS nlohmann_json::nlohmann_json)
add_layer(diagnosis tools/diagnosis NEEDS folder search)
add_layer(check tools/check NEEDS diagnosis)
add_layer(campaign tools/campaign NEEDS diagnosis)
add_layer(data tools/data NEEDS export search LINKS archive_library)
add_layer(pack tools/pack NEEDS campaign data LINKS ${MARKDOWN_LIBRARY})
add_layer(judge tools/judge NEEDS data diagnosis)
add_layer(render tools/render NEEDS check judge pack)
add_layer(companion tools/companion NEEDS folder LINKS nlohmann_json::nlohmann_json PkgConfig::httplib)
add_layer(drafting tools/drafting NEEDS generators source support
          LINKS nlohmann_json::nlohmann_json ${HTML_LIBRARY} ${REGEX_LIBRARY})
add_layer(cli tools/cli NEEDS render companion drafting LINKS Boost::program_options)

include(cmake/optimisation.cmake)

embed_files(sharkfuzz_support core/*.h core/shape/*.cpp reference/*.h solvers/*.h
            tools/toolchain/harness/*.h
            tools/toolchain/*.py tools/toolchain/*.java tools/toolchain/*.c tools/toolchain/*.cjs
            tools/render/page/page.*
            tools/folder/starter/* tools/drafting/phrases/* tools/testlib/*.h)
list_problem_headers(sharkfuzz_problem)

add_executable(sharkfuzz tools/main.cpp)
target_link_libraries(sharkfuzz PRIVATE sharkfuzz_cli)

include(cmake/library.cmake)
if(SHARKFUZZ_INSTALL)
  include(cmake/install.cmake)
endif()
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

enable_testing()
find_package(GTest QUIET)
find_package(benchmark QUIET)
if(SHARKFUZZ_TESTS STREQUAL AUTO AND NOT (GTest_FOUND AND benchmark_FOUND))
  add_test(NAME "The tests need GoogleTest and Google Benchmark: use ./run tests" COMMAND false)
elseif(SHARKFUZZ_TESTS)
  add_subdirectory(tools/bench)
  add_subdirectory(tests)
endif()
if(SHARKFUZZ_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
