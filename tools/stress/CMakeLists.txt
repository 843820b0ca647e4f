add_library(prime_ring_cases STATIC hunt/case.cpp hunt/findings.cpp hunt/generator.cpp hunt/piece.cpp)
target_link_libraries(prime_ring_cases PUBLIC prime_ring_running)
prime_ring_embed_folder(prime_ring_cases pieces pieces *.cpp)

add_executable(prime-ring-stress
  main.cpp measure/change.cpp measure/compare.cpp measure/evaluator_time.cpp measure/limits.cpp
  measure/pace.cpp measure/repro.cpp measure/results.cpp measure/run.cpp measure/trial.cpp
  measure/workload.cpp
  hunt/examiner.cpp hunt/hunt.cpp hunt/logbook.cpp hunt/reproducer.cpp
  report/findings.cpp report/measurements.cpp report/page.cpp report/plots.cpp)
target_link_libraries(prime-ring-stress PRIVATE prime_ring_cases)
# Paces are compared between runs, so the job is compiled in one way in every kind of build.
set_source_files_properties(measure/pace.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")

# Compiled here, for a size with no rings, only so that warnings and linters reach them.
add_library(prime_ring_workloads OBJECT EXCLUDE_FROM_ALL)
set_target_properties(prime_ring_workloads PROPERTIES UNITY_BUILD OFF)
target_link_libraries(prime_ring_workloads PRIVATE prime_ring)
target_compile_definitions(prime_ring_workloads PRIVATE PRIME_RING_N=3 PRIME_RING_EXPECTED=0)

foreach(name bitmask count empty hana heap heap_probe naive tables tables_probe)
  prime_ring_embed(prime-ring-stress ${name}_source measure/workloads/${name}.cpp)
  target_sources(prime_ring_workloads PRIVATE measure/workloads/${name}.cpp)
endforeach()
