add_executable(prime-ring-bundle main.cpp package.cpp sites.cpp sources.cpp statement.cpp)
target_link_libraries(prime-ring-bundle PRIVATE prime_ring_common prime_ring::tables)
prime_ring_embed(prime-ring-bundle submission_source submission.cpp)
prime_ring_embed(prime-ring-bundle checker_source checker.cpp)
prime_ring_embed_folder(prime-ring-bundle package package *)

# Listed only so that linters reach them. The tests compile them as judges do.
add_library(prime_ring_submission OBJECT EXCLUDE_FROM_ALL
  checker.cpp submission.cpp package/backtracking.cpp package/input_validator.cpp)
target_link_libraries(prime_ring_submission PRIVATE prime_ring_common)
set_target_properties(prime_ring_submission PROPERTIES UNITY_BUILD OFF)
set(settings JUDGE="nyoj" LARGEST_N=11 TRAILING_SPACE=false LEFT_OUT=11 WHOLE_UP_TO=6
  SAYS_NO_ANSWER=true BLANK_BETWEEN_CASES=true BLANK_AFTER_CASE=true CHECKER="kattis" LENIENT=false
  BARRED_N=7 LARGEST_REPEATED=6 MOST_CASES=9 ENDS_IN_ZERO=true
  LABELS_CASES=true ONE_IS_A_RING=true NO_RINGS="" BETWEEN_CASES="" AFTER_CASE="")
list(TRANSFORM settings PREPEND PRIME_RING_)
target_compile_definitions(prime_ring_submission PRIVATE ${settings})
