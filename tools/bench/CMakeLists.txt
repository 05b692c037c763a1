find_package(benchmark REQUIRED)

add_executable(textbook_solve textbook_solve.cpp)
target_include_directories(textbook_solve PRIVATE ${PROJECT_SOURCE_DIR})

add_executable(sharkfuzz_bench main.cpp solvers.cpp harness.cpp shapes.cpp waiting.cpp)
target_link_libraries(sharkfuzz_bench PRIVATE sharkfuzz_check benchmark::benchmark)
target_include_directories(sharkfuzz_bench PRIVATE ${generated})
target_compile_definitions(sharkfuzz_bench PRIVATE
  SHARKFUZZ_ROOT="${PROJECT_SOURCE_DIR}"
  SHARKFUZZ_PROGRAM="$<TARGET_FILE:sharkfuzz>"
  TEXTBOOK_PROGRAM="$<TARGET_FILE:textbook_solve>")
add_dependencies(sharkfuzz_bench sharkfuzz textbook_solve)

add_executable(mistake_table mistake_table.cpp)
target_link_libraries(mistake_table PRIVATE sharkfuzz_problem)

add_executable(engine_table engine_table.cpp)
target_link_libraries(engine_table PRIVATE sharkfuzz_search)

add_executable(list_default_tests list_default_tests.cpp)
target_link_libraries(list_default_tests PRIVATE sharkfuzz_judge)
