find_package(doctest REQUIRED)
find_package(fmt REQUIRED)
find_package(rapidcheck REQUIRED)
find_program(PRIME_RING_TEST_GCC NAMES g++-12 g++ NAMES_PER_DIR REQUIRED)
find_program(PRIME_RING_TEST_CLANG NAMES clang++-19 clang++ REQUIRED)

function(prime_ring_add_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT RC_PARAMS=seed=488
    FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endfunction()

# Optimising a test takes longer than running it, unless it goes through every ring.
add_compile_options(-O0)
set_source_files_properties(judge/line_text.cpp library/tables.cpp PROPERTIES COMPILE_OPTIONS -O1)

add_library(prime_ring_test_main OBJECT support/main.cpp)
target_link_libraries(prime_ring_test_main PUBLIC doctest::doctest rapidcheck)
target_compile_definitions(prime_ring_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

add_executable(test-library
  library/api.cpp library/formatting.cpp library/hana.cpp library/tables.cpp)
target_link_libraries(test-library PRIVATE prime_ring_test_main prime_ring::tables fmt::fmt)
prime_ring_add_test(library test-library)

add_executable(test-names-1.0.0 released/1.0.0/names.cpp)
target_link_libraries(test-names-1.0.0 PRIVATE prime_ring::tables)
prime_ring_add_test(released/names-1.0.0 test-names-1.0.0)

add_executable(test-hana-1.2.0 released/1.2.0/hana.cpp)
target_link_libraries(test-hana-1.2.0 PRIVATE prime_ring)
prime_ring_add_test(released/hana-1.2.0 test-hana-1.2.0)

add_executable(test-programs support/sandbox.cpp ../tools/bench/timing.cpp)
target_include_directories(test-programs PRIVATE .)
target_link_libraries(test-programs PRIVATE prime_ring_test_main prime_ring_inspect prime_ring_hunt)
target_compile_definitions(test-programs PRIVATE
  "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "BUILD_DIR=\"${PROJECT_BINARY_DIR}\""
  "BIN_DIR=\"$<TARGET_FILE_DIR:prime-ring>\"" "CXX_PATH=\"${CMAKE_CXX_COMPILER}\""
  "BOOST_DIR=\"$<TARGET_PROPERTY:Boost::headers,INTERFACE_INCLUDE_DIRECTORIES>\""
  "GCC_PATH=\"${PRIME_RING_TEST_GCC}\"" "CLANG_PATH=\"${PRIME_RING_TEST_CLANG}\"")

# Each file is one test to CTest, which starts them in this order: the longest first.
set(files stress/hunt stress/false_findings stress/contexts stress/commands
  inspect/binaries inspect/check inspect/damage inspect/grade inspect/queries stress/cases
  stress/reports stress/causes stress/stored_cases stress/comparing stress/lifetimes stress/outcomes stress/seeds stress/setups judge/failures judge/formats
  judge/input judge/line_text common/outcome common/reference common/stored common/user_files
  bench/bench)
# These test what is shipped, or what other compilers make of our sources.
if(NOT PRIME_RING_SANITIZE AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  list(PREPEND files stress/workloads package/package bundle/bundle package/compiling
    bundle/package package/scripts stress/pieces stress/conformance stress/posting stress/interpreter bundle/checker released/stored
    inspect/gdb package/layers)
  # Too slow under sanitizers, where stress/hunt goes through most of the same code.
  list(PREPEND files stress/random_nights stress/nights stress/flukes stress/generate
    stress/questions)
  if(PRIME_RING_JUDGE_LINK AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    list(APPEND files judge/binary)
  endif()
endif()
foreach(file ${files})
  target_sources(test-programs PRIVATE ${file}.cpp)
  prime_ring_add_test(${file} test-programs --duration "--source-file=*/tests/${file}.cpp")
endforeach()

# Listed always, so that warnings and linters reach them.
add_library(prime_ring_consumer OBJECT package/consumer/main.cpp)
target_link_libraries(prime_ring_consumer PRIVATE prime_ring)
foreach(name check input_reader table_reader)
  add_library(prime_ring_fuzz_${name} OBJECT EXCLUDE_FROM_ALL fuzz/${name}.cpp)
  target_link_libraries(prime_ring_fuzz_${name} PUBLIC prime_ring_inspect)
  if(PRIME_RING_FUZZERS)
    add_executable(fuzz-${name})
    target_link_libraries(fuzz-${name} PRIVATE prime_ring_fuzz_${name})
    target_compile_options(prime_ring_fuzz_${name} PRIVATE -fsanitize=fuzzer-no-link)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endif()
endforeach()
