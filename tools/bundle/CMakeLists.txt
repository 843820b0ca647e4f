add_executable(prime-ring-bundle main.cpp)
target_link_libraries(prime-ring-bundle PRIVATE prime_ring_common)
prime_ring_embed(prime-ring-bundle submission submission.cpp)

# Compiled here only so that warnings and linters reach it.
add_library(prime_ring_submission OBJECT submission.cpp)
target_link_libraries(prime_ring_submission PRIVATE prime_ring_shim)
target_compile_definitions(prime_ring_submission PRIVATE
  PRIME_RING_JUDGE="nyoj" PRIME_RING_LARGEST_N=8 PRIME_RING_TRAILING_SPACE=false)
