add_executable(prime-ring-stress
  cell.cpp compare.cpp compiler.cpp limits.cpp main.cpp outcome.cpp report.cpp repro.cpp results.cpp
  run.cpp workload.cpp)
target_link_libraries(prime-ring-stress PRIVATE prime_ring_common)

# Compiled here, for a size with no rings, only so that warnings and linters reach them.
add_library(prime_ring_workloads OBJECT EXCLUDE_FROM_ALL)
target_link_libraries(prime_ring_workloads PRIVATE prime_ring)
target_compile_definitions(prime_ring_workloads PRIVATE PRIME_RING_N=3 PRIME_RING_EXPECTED=0)

foreach(name bitmask count empty hana heap heap_probe naive tables tables_probe)
  prime_ring_embed(prime-ring-stress ${name}_source workloads/${name}.cpp)
  target_sources(prime_ring_workloads PRIVATE workloads/${name}.cpp)
endforeach()
