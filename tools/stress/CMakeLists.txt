add_library(prime_ring_cases STATIC cases/case.cpp cases/code.cpp cases/context.cpp
  cases/file_access.cpp cases/mixes.cpp cases/piece.cpp cases/plain_code.cpp cases/question.cpp
  cases/rewrites.cpp cases/sides.cpp cases/source.cpp cases/trim.cpp findings/account.cpp
  findings/bug_report.cpp findings/cause_key.cpp findings/causes.cpp findings/changes.cpp
  findings/export.cpp findings/file.cpp findings/findings.cpp findings/gallery.cpp
  findings/ledger.cpp findings/markdown.cpp findings/merge.cpp findings/publishing.cpp
  findings/reproducer.cpp findings/session.cpp findings/suite_tests.cpp findings/symptom.cpp
  findings/title.cpp findings/tracker_title.cpp findings/version1.cpp findings/versions.cpp)
target_link_libraries(prime_ring_cases PUBLIC prime_ring_running)
prime_ring_embed_folder(prime_ring_cases pieces pieces *.cpp)
prime_ring_embed_folder(prime_ring_cases contexts cases/contexts *.cpp)

add_library(prime_ring_generate STATIC
  program/classes.cpp program/declarations.cpp program/immediate.cpp program/members.cpp
  program/printer.cpp program/template_head.cpp program/type.cpp
  interpret/addresses.cpp interpret/interpreter.cpp interpret/lifetime.cpp interpret/memory.cpp
  interpret/numbers.cpp
  generate/builder.cpp generate/class_builder.cpp generate/constructs/construction.cpp
  generate/features.cpp generate/generate.cpp generate/grammar.cpp
  generate/member_function_builder.cpp generate/program_builder.cpp
  generate/reduce/candidates.cpp generate/reduce/edit.cpp generate/reduce/reduce.cpp
  generate/reduce/tidy.cpp generate/reduce/weight.cpp)
target_link_libraries(prime_ring_generate PUBLIC prime_ring_common)

add_library(prime_ring_hunt STATIC conformance/command.cpp conformance/grading.cpp
  conformance/table.cpp hunt/blame.cpp hunt/cvise.cpp hunt/evaluator.cpp hunt/evaluators.cpp
  hunt/experiments.cpp hunt/hunt.cpp hunt/investigate.cpp hunt/plain.cpp hunt/reduce.cpp
  hunt/replay.cpp hunt/retry.cpp hunt/runner.cpp hunt/schedule.cpp hunt/search.cpp hunt/store.cpp
  hunt/summary.cpp hunt/suspect.cpp hunt/user_sources.cpp hunt/verdict.cpp hunt/versions.cpp
  hunt/witnesses.cpp)
target_link_libraries(prime_ring_hunt PUBLIC prime_ring_cases prime_ring_generate)

add_library(prime_ring_stress OBJECT main.cpp hunt_commands.cpp
  measure/change.cpp measure/compare.cpp measure/evaluator_time.cpp measure/limits.cpp
  measure/pace.cpp measure/repro.cpp measure/results.cpp measure/run.cpp measure/trial.cpp
  measure/workload.cpp report/conformance.cpp report/findings.cpp report/limits.cpp
  report/measurements.cpp report/page.cpp report/plots.cpp)
target_link_libraries(prime_ring_stress PUBLIC prime_ring_hunt)
# Paces are compared between runs, so the job is compiled in one way in every kind of build.
set_source_files_properties(measure/pace.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")

# Only the generator does work of its own.
foreach(target prime_ring_cases prime_ring_hunt prime_ring_stress)
  target_compile_options(${target} PRIVATE ${barely_optimised})
endforeach()

add_executable(prime-ring-stress)
target_link_libraries(prime-ring-stress PRIVATE prime_ring_stress)

# Compiled here, for a size with no rings, only so that warnings and linters reach them.
add_library(prime_ring_workloads OBJECT EXCLUDE_FROM_ALL)
set_target_properties(prime_ring_workloads PROPERTIES UNITY_BUILD OFF)
target_link_libraries(prime_ring_workloads PRIVATE prime_ring)
target_compile_definitions(prime_ring_workloads PRIVATE PRIME_RING_N=3 PRIME_RING_EXPECTED=0)

foreach(name bitmask count empty hana heap heap_probe naive tables tables_probe)
  prime_ring_embed(prime_ring_stress ${name}_source measure/workloads/${name}.cpp)
  target_sources(prime_ring_workloads PRIVATE measure/workloads/${name}.cpp)
endforeach()
