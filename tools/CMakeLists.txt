find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB_RECURSE embeddable CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/*.hpp"
  "${PROJECT_SOURCE_DIR}/src/*.hpp" stress/workloads/*.hpp)

# Gives `target` the header <embedded/NAME.hpp>, with `entry` and all that it includes as one
# string. Programs that write out our sources then work away from the checkout.
function(prime_ring_embed target name entry)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/generated/embedded/${name}.hpp")
  set(script "${PROJECT_SOURCE_DIR}/tools/cmake/amalgamate.cmake")
  set(roots "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src"
    "$<TARGET_PROPERTY:Boost::headers,INTERFACE_INCLUDE_DIRECTORIES>")
  add_custom_command(OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DENTRY=${CMAKE_CURRENT_SOURCE_DIR}/${entry}"
      "-DROOTS=${roots}" "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${entry} "${script}" ${embeddable} VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
endfunction()

add_library(prime_ring_common STATIC
  common/files.cpp common/gnuplot.cpp common/process.cpp common/records.cpp common/reference.cpp)
target_include_directories(prime_ring_common PUBLIC .)
target_link_libraries(prime_ring_common
  PUBLIC prime_ring_shim CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

add_subdirectory(bench)
add_subdirectory(bundle)
add_subdirectory(inspect)
add_subdirectory(stress)
