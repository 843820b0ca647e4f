find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

function(prime_ring_need_headers_of target)
  prime_ring_headers_are_hidden(hidden ${target})
  if(hidden)
    message(FATAL_ERROR "${target} is in /usr/include, where ${CMAKE_CXX_COMPILER} does not look. "
      "Install it for that compiler and set CMAKE_PREFIX_PATH, or use the system's compiler.")
  endif()
endfunction()
prime_ring_need_headers_of(CLI11::CLI11)
prime_ring_need_headers_of(fmt::fmt)

file(GLOB_RECURSE embeddable CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/*.hpp"
  "${PROJECT_SOURCE_DIR}/src/*.hpp" bundle/*.hpp checker/*.hpp common/stream_name.hpp
  stress/measure/workloads/*.hpp)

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

# The tools are mostly the libraries' templates, and spend their time waiting for other programs.
add_compile_options($<IF:$<BOOL:${PRIME_RING_SANITIZE}>,-O0,$<$<CONFIG:Release>:-O1>>)

# This much, and so the bundler, needs only POSIX.
add_library(prime_ring_common STATIC common/command_line.cpp common/interrupt.cpp common/output.cpp
  common/reference.cpp common/text.cpp common/files/files.cpp common/files/user_files.cpp)
set_source_files_properties(common/reference.cpp PROPERTIES COMPILE_OPTIONS -O2)  # it does real work
target_include_directories(prime_ring_common PUBLIC .)
target_link_libraries(prime_ring_common PUBLIC prime_ring_shim CLI11::CLI11
  $<IF:$<BOOL:${CMAKE_CROSSCOMPILING}>,fmt::fmt-header-only,fmt::fmt>)
add_subdirectory(bundle)

# Says at once that the programs after `need` are left out, and again if one is asked for.
function(prime_ring_leave_out need)
  list(TRANSFORM ARGN PREPEND prime-ring-)
  list(JOIN ARGN ", " names)
  set(line "Not built, for want of ${need}: ${names}")
  if(PRIME_RING_TESTS)
    message(FATAL_ERROR "${line}")
  endif()
  message(NOTICE "${line}")
  foreach(program ${ARGN})
    add_custom_target(${program} COMMAND ${CMAKE_COMMAND} -E echo "${line}"
      COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
  endforeach()
endfunction()

find_package(nlohmann_json QUIET)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  prime_ring_leave_out(Linux inspect stress bench)
  return()
elseif(NOT nlohmann_json_FOUND)
  prime_ring_leave_out(nlohmann-json inspect stress bench)
  return()
endif()

prime_ring_need_headers_of(nlohmann_json::nlohmann_json)
find_package(Threads REQUIRED)
add_library(prime_ring_running STATIC common/files/records.cpp common/files/stored.cpp
  common/process/gnuplot.cpp common/process/process.cpp common/process/process_groups.cpp
  common/compiler/compiler.cpp common/compiler/flags.cpp common/compiler/language.cpp
  common/compiler/messages.cpp common/compiler/outcome.cpp)
target_link_libraries(prime_ring_running
  PUBLIC prime_ring_common nlohmann_json::nlohmann_json Threads::Threads)
add_subdirectory(stress)
add_subdirectory(bench)

find_package(ZLIB QUIET)
find_library(LIBELF_LIBRARY elf)
if(ZLIB_FOUND AND LIBELF_LIBRARY)
  add_subdirectory(inspect)
else()
  prime_ring_leave_out("libelf or zlib" inspect)
endif()
