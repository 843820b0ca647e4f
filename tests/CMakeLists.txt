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
add_compile_options(-O0 ${barely_optimised})
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set_source_files_properties(judge/line_text.cpp library/tables.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()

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

add_library(prime_ring_program_tests OBJECT support/sandbox.cpp ../tools/bench/timing.cpp)
target_include_directories(prime_ring_program_tests PRIVATE .)
target_link_libraries(prime_ring_program_tests
  PUBLIC prime_ring_test_main prime_ring_inspect prime_ring_hunt)
target_compile_definitions(prime_ring_program_tests PRIVATE
  "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "BUILD_DIR=\"${PROJECT_BINARY_DIR}\""
  "BIN_DIR=\"$<TARGET_FILE_DIR:prime-ring>\"" "CXX_PATH=\"${CMAKE_CXX_COMPILER}\""
  "BOOST_DIR=\"$<TARGET_PROPERTY:Boost::headers,INTERFACE_INCLUDE_DIRECTORIES>\""
  "GCC_PATH=\"${PRIME_RING_TEST_GCC}\"" "CLANG_PATH=\"${PRIME_RING_TEST_CLANG}\"")
add_executable(test-programs)
target_link_libraries(test-programs PRIVATE prime_ring_program_tests prime_ring_test_main)

# Each file is one test to CTest, which starts them in this order: the longest first.
set(files stress/hunt stress/false_findings stress/outcomes stress/setups stress/stored_cases
  stress/commands common/user_files stress/reports inspect/binaries stress/causes stress/contexts
  inspect/damage stress/seeds inspect/check common/reference bench/bench judge/failures
  inspect/queries judge/line_text judge/formats stress/comparing judge/input stress/cases
  inspect/grade common/stored stress/lifetimes common/outcome)
# These test what is shipped, or what other compilers make of our sources.
if(NOT PRIME_RING_SANITIZE AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  list(PREPEND files package/package package/compiling stress/workloads bundle/bundle stress/pieces
    stress/posting stress/conformance released/stored stress/interpreter bundle/checker
    bundle/package package/scripts inspect/gdb package/layers)
  # Too slow under sanitizers, where stress/hunt goes through most of the same code.
  list(PREPEND files stress/flukes stress/nights stress/questions stress/generate
    stress/random_nights)
  if(PRIME_RING_JUDGE_LINK AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    list(APPEND files judge/binary)
  endif()
endif()
foreach(file ${files})
  target_sources(prime_ring_program_tests PRIVATE ${file}.cpp)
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
