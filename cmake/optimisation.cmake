# Only the solvers and the engines need -O2. The rest mostly waits for other programs, and optimising
# it less takes a third off the first build. With sanitizers, optimising it costs far more than it saves.
foreach(layer process source edits runner folder feedback engine search data)
  target_compile_options(sharkfuzz_${layer} PRIVATE $<IF:$<CONFIG:Sanitize>,-O0,-O1>)
endforeach()
foreach(layer export toolchain diagnosis check campaign pack judge render companion drafting cli)
  target_compile_options(sharkfuzz_${layer} PRIVATE $<IF:$<CONFIG:Sanitize>,-O0,-Og>)
endforeach()

target_compile_options(sharkfuzz_problem PRIVATE -O1)
set_source_files_properties(tools/problem/built_in.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<NOT:$<CONFIG:Sanitize>>:-O2>)

# Options cannot be given to a part of a unity file, so the engine gets a file of its own.
get_target_property(sources sharkfuzz_generators SOURCES)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP problems)
list(FILTER sources INCLUDE REGEX "/generators/shape/")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP engine)
set_target_properties(sharkfuzz_generators PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(${PROJECT_BINARY_DIR}/CMakeFiles/sharkfuzz_generators.dir/Unity/unity_problems_cxx.cxx
  PROPERTIES COMPILE_OPTIONS -O1)
