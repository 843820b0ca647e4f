add_library(prime_ring_bench OBJECT build_cost.cpp hunt_cost.cpp main.cpp run_time.cpp timing.cpp)
target_link_libraries(prime_ring_bench PUBLIC prime_ring_running)
target_compile_options(prime_ring_bench PRIVATE ${barely_optimised})
target_compile_definitions(prime_ring_bench PRIVATE
  "PRIME_RING_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\""
  "PRIME_RING_BIN_DIR=\"$<TARGET_FILE_DIR:prime-ring>\"")

add_executable(prime-ring-bench)
target_link_libraries(prime-ring-bench PRIVATE prime_ring_bench)
add_dependencies(prime-ring-bench prime-ring prime-ring-bundle prime-ring-stress)

foreach(rival bitmask empty floor textbook)
  add_executable(prime-ring-rival-${rival} rivals/${rival}.cpp)
  target_link_libraries(prime-ring-rival-${rival} PRIVATE prime_ring_shim)
  target_compile_options(prime-ring-rival-${rival} PRIVATE $<$<CONFIG:Release>:-O3>)
  target_link_options(prime-ring-rival-${rival} PRIVATE ${PRIME_RING_JUDGE_LINK})
  add_dependencies(prime-ring-bench prime-ring-rival-${rival})
endforeach()
