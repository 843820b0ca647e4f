add_library(prime_ring_inspect STATIC
  check.cpp chunk_scan.cpp draw.cpp elf_layout.cpp list.cpp query.cpp stats.cpp
  table_set.cpp verify.cpp)
target_link_libraries(prime_ring_inspect
  PUBLIC prime_ring_running prime_ring::tables PRIVATE ZLIB::ZLIB "${LIBELF_LIBRARY}")
if(PRIME_RING_FUZZERS)
  target_compile_options(prime_ring_inspect PRIVATE -fsanitize=fuzzer-no-link)
endif()

add_executable(prime-ring-inspect main.cpp)
target_link_libraries(prime-ring-inspect PRIVATE prime_ring_inspect)
