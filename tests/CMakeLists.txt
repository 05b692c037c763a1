# Labels: one for each folder or end-to-end class's file; "threads" runs under the thread sanitizer,
# and "heavy" is left out under the address sanitizer. Plain `./run tests` leaves out "long".
find_package(GTest REQUIRED)
# Debian's own, which has Debian's Selenium.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)

# The thread sanitizer runs only a few suites, and the others take minutes to compile.
option(SHARKFUZZ_ONLY_THREADED_SUITES "Leave out the unit tests that are not labelled threads" OFF)

add_executable(unit_tests main.cpp planted.cpp)
target_link_libraries(unit_tests PRIVATE sharkfuzz_cli GTest::gtest rapidcheck_gtest)
target_include_directories(unit_tests PRIVATE ${generated})
target_compile_definitions(unit_tests PRIVATE SHARKFUZZ_ROOT="${PROJECT_SOURCE_DIR}")
set_target_properties(unit_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 6)
# The tests' own code is not worth optimising, and RapidCheck's templates take long to.
target_compile_options(unit_tests PRIVATE $<IF:$<CONFIG:Sanitize>,-O0,-O1>)

function(add_suite suite)
  add_test(NAME ${suite} COMMAND unit_tests --gtest_filter=${suite}.*:*/${suite}.*)
  set_tests_properties(${suite} PROPERTIES LABELS "unit;${ARGN}" TIMEOUT 900
                       ENVIRONMENT "RC_PARAMS=seed=1 max_success=96" FAIL_REGULAR_EXPRESSION "Running 0 tests")
endfunction()

# Every suite in a file becomes a test, so that none can be forgotten.
set(heavy_suites Instruments Packing Keeper Mistakes SeriesMistakes DefaultTests TrueMinimum Situations HugeBoards Untuned LargeShrinking HardData HardSearch
    KattisGroups KattisScores KattisAnswers KattisPrograms Polygon ThinHeaders TestlibGenerator SeededClock)
set(long_suites HardData HardSearch SeriesMistakes SeededClock NoReference Instruments)
set(threaded_suites Engine Sweeping Shrinking Threads Cancelling Unchecked Guided)
file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS core/*.cpp reference/*.cpp solvers/*.cpp generators/*.cpp tools/*.cpp)
foreach(source IN LISTS unit_sources)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  file(STRINGS ${source} suites REGEX "^(TEST|TEST_F|TEST_P|RC_GTEST_PROP)[(][A-Za-z]+Test,")
  list(TRANSFORM suites REPLACE "^[A-Z_]+[(]([A-Za-z]+)Test,.*" "\\1")
  list(FILTER suites INCLUDE REGEX "^[A-Za-z]+$")
  list(REMOVE_DUPLICATES suites)
  if(SHARKFUZZ_ONLY_THREADED_SUITES)
    list(JOIN threaded_suites "|" threaded)
    list(FILTER suites INCLUDE REGEX "^(${threaded})$")
    if(NOT suites)
      continue()
    endif()
  endif()
  target_sources(unit_tests PRIVATE ${source})
  foreach(suite IN LISTS suites)
    set(labels ${folder})
    if(suite IN_LIST heavy_suites)
      list(APPEND labels heavy)
    endif()
    if(suite IN_LIST long_suites)
      list(APPEND labels long)
    endif()
    if(suite IN_LIST threaded_suites)
      list(APPEND labels threads)
    endif()
    add_suite(${suite}Test ${labels})
  endforeach()
endforeach()

add_executable(toyfuzz toy/main.cpp)
target_link_libraries(toyfuzz PRIVATE sharkfuzz_cli)

set(light_classes Basics Inputs Check Explain Campaign Toy Companion)
set(threaded_classes Campaign Toy)
set(long_classes Packages PackBabyShark PackFishingKing PackRainWizard MendingMore Diagnosis Causes
    Slowness Night FolderPackages Judges SeriesExport ExamPackages Toolchains Interactive
    UnjudgedInAudit CampaignIdentity Functions Habits)
file(GLOB scripts CONFIGURE_DEPENDS e2e/test_*.py)
foreach(script IN LISTS scripts)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  cmake_path(GET script STEM module)
  file(STRINGS ${script} classes REGEX "^class [A-Za-z]+[(].*Case[)]")
  list(TRANSFORM classes REPLACE "^class ([A-Za-z]+).*" "\\1")
  foreach(class IN LISTS classes)
    set(labels e2e)
    if(NOT class IN_LIST light_classes)
      list(APPEND labels heavy)
    endif()
    if(class IN_LIST threaded_classes)
      list(APPEND labels threads)
    endif()
    if(class IN_LIST long_classes)
      list(APPEND labels long)
    endif()
    add_test(NAME e2e.${class} COMMAND ${PYTHON} -B -m unittest -v ${module}.${class}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
    set_tests_properties(e2e.${class} PROPERTIES LABELS "${labels}" TIMEOUT 900
                         ENVIRONMENT "SHARKFUZZ_BUILD=${PROJECT_BINARY_DIR}")
  endforeach()
endforeach()
# The longest start first, so that no core is idle at the end.
foreach(test e2e.Packages e2e.Readme e2e.Causes BackwardsTest)
  if(TEST ${test})
    set_tests_properties(${test} PROPERTIES COST 100)
  endif()
endforeach()
