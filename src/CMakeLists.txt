# A parent project compiles the tables only if it links them.
set(unless_linked "")
if(NOT PROJECT_IS_TOP_LEVEL AND NOT PRIME_RING_INSTALL)
  set(unless_linked EXCLUDE_FROM_ALL)
endif()

# The judge links these alone: it has no use for rings_for and its exceptions.
add_library(prime_ring_baked OBJECT ${unless_linked} largest_table.cpp tables.cpp)
target_link_libraries(prime_ring_baked PRIVATE prime_ring)
# It holds no code, and debug information on its scratch constants doubles GCC's memory.
# With -pipe the assembler works beside the compiler.
target_compile_options(prime_ring_baked PRIVATE -g0 -pipe)

add_custom_command(OUTPUT announced COMMAND ${CMAKE_COMMAND} -E touch announced
  COMMENT "Computing every ring up to n = 19 in the compiler: about ten seconds, once" VERBATIM)
target_sources(prime_ring_baked PRIVATE announced)

add_library(prime_ring_tables STATIC ${unless_linked}
  rings_for.cpp $<TARGET_OBJECTS:prime_ring_baked>)
add_library(prime_ring::tables ALIAS prime_ring_tables)
target_link_libraries(prime_ring_tables PUBLIC prime_ring)
set_target_properties(prime_ring_tables PROPERTIES EXPORT_NAME tables)
set_target_properties(prime_ring_baked prime_ring_tables PROPERTIES POSITION_INDEPENDENT_CODE ON)

add_library(prime_ring_shim INTERFACE)
target_include_directories(prime_ring_shim INTERFACE .)
target_link_libraries(prime_ring_shim INTERFACE prime_ring)
target_compile_definitions(prime_ring_shim INTERFACE PRIME_RING_VERSION="${PROJECT_VERSION}")

# Not sources of the program itself, which Make would start on only once the tables are done.
add_library(prime_ring_judge OBJECT ${unless_linked} judge/main.cpp texts.cpp)
target_link_libraries(prime_ring_judge PRIVATE prime_ring_shim)
target_compile_options(prime_ring_judge PRIVATE -fno-exceptions -fno-threadsafe-statics)

add_executable(prime-ring ${unless_linked})
target_link_libraries(prime-ring PRIVATE prime_ring_baked prime_ring_judge)
if(PRIME_RING_STATIC AND NOT PRIME_RING_SANITIZE AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize="
   AND NOT APPLE)
  set(PRIME_RING_JUDGE_LINK -static CACHE INTERNAL "")
else()
  set(PRIME_RING_JUDGE_LINK "" CACHE INTERNAL "")
endif()
target_link_options(prime-ring PRIVATE ${PRIME_RING_JUDGE_LINK})
