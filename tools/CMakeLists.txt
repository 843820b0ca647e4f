find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE embeddable CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/*.hpp"
  "${PROJECT_SOURCE_DIR}/src/*.hpp" bundle/*.hpp common/checker/*.hpp common/stream_name.hpp
  stress/workloads/*.hpp)

# Gives `target` the header <embedded/NAME.hpp>, with `entry` and all that it includes as one
# string. Programs that write out our sources then work away from the checkout.
function(prime_ring_embed target name entry)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/generated/embedded/${name}.hpp")
  set(script "${PROJECT_SOURCE_DIR}/tools/cmake/amalgamate.cmake")
  set(roots "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tools"
    "$<TARGET_PROPERTY:Boost::headers,INTERFACE_INCLUDE_DIRECTORIES>")
  add_custom_command(OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DENTRY=${CMAKE_CURRENT_SOURCE_DIR}/${entry}"
      "-DROOTS=${roots}" "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${entry} "${script}" ${embeddable} VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
endfunction()

# Gives `target` the header <embedded/NAME.hpp>, with every file in `folder` that matches `pattern`.
function(prime_ring_embed_folder target name folder pattern)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/generated/embedded/${name}.hpp")
  set(script "${PROJECT_SOURCE_DIR}/tools/cmake/embed_folder.cmake")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/${pattern}")
  # The list is an input too, so that a file that is taken away goes from the header.
  file(CONFIGURE OUTPUT "${name}.list" CONTENT "${files}")
  add_custom_command(OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} -DNAME=embedded_${name} "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder}"
      "-DPATTERN=${pattern}" "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${files} "${script}" "${CMAKE_CURRENT_BINARY_DIR}/${name}.list" VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
endfunction()

add_library(prime_ring_common STATIC
  common/command_line.cpp common/compiler.cpp common/files.cpp common/gnuplot.cpp
  common/interrupt.cpp common/process.cpp common/process_groups.cpp common/records.cpp
  common/reference.cpp common/stored.cpp common/streams.cpp common/text.cpp common/user_files.cpp)
set_source_files_properties(common/reference.cpp PROPERTIES COMPILE_OPTIONS -O2)  # it does real work
target_include_directories(prime_ring_common PUBLIC .)
target_link_libraries(prime_ring_common
  PUBLIC prime_ring_shim CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)

add_subdirectory(bench)
add_subdirectory(bundle)
add_subdirectory(inspect)
add_subdirectory(stress)

# These are mostly the libraries' templates, and spend their time waiting for other programs.
foreach(target prime_ring_common prime_ring_cases prime-ring-bench prime-ring-bundle
    prime-ring-inspect prime-ring-stress)
  target_compile_options(${target} PRIVATE
    $<IF:$<BOOL:${PRIME_RING_SANITIZE}>,-O0,$<$<CONFIG:Release>:-O1>>)
endforeach()
