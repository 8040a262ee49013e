# Builds Slang shaders, programs, libraries and bindings with slango. See docs/cmake.md.
include_guard(GLOBAL)
cmake_policy(VERSION 3.20) # the first whose Makefile generators take a DEPFILE

find_program(SLANGO_EXECUTABLE slango REQUIRED)

# Adds a target that runs slango with the remaining arguments, and with what the caller has parsed into arg_*.
function(_slango_add_target name source output)
  if(arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "${name}: unexpected or incomplete arguments: ${arg_UNPARSED_ARGUMENTS} ${arg_KEYWORDS_MISSING_VALUES}")
  endif()
  cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  cmake_path(GET output PARENT_PATH output_dir)
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.slango.d")
  set(arguments ${ARGN} "${source}" -o "${output}" -depfile "${depfile}" ${arg_OPTIONS})
  set(depends "${SLANGO_EXECUTABLE}" ${arg_DEPENDS})

  foreach(dir IN LISTS arg_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH dir NORMALIZE)
    list(APPEND arguments -I "${dir}")
  endforeach()
  foreach(definition IN LISTS arg_DEFINITIONS)
    list(APPEND arguments -D "${definition}")
  endforeach()
  foreach(package IN LISTS arg_PACKAGES)
    list(APPEND arguments --pkg "${package}")
  endforeach()
  foreach(bindings IN LISTS arg_BINDINGS)
    get_target_property(file ${bindings} SLANGO_OUTPUT)
    cmake_path(GET file PARENT_PATH dir)
    list(APPEND arguments -I "${dir}")
    list(APPEND depends ${bindings} "${file}")
  endforeach()
  foreach(library IN LISTS arg_LIBRARIES)
    if(TARGET "${library}")
      list(APPEND arguments "$<TARGET_FILE:${library}>")
      list(APPEND depends "${library}")
    elseif(IS_ABSOLUTE "${library}")
      list(APPEND arguments "${library}")
    else()
      list(APPEND arguments -l "${library}")
    endif()
  endforeach()

  set(environment)
  if(CMAKE_C_COMPILER)
    set(environment "${CMAKE_COMMAND}" -E env "CC=\"${CMAKE_C_COMPILER}\" ${CMAKE_C_FLAGS}")
  endif()
  add_custom_command(
    OUTPUT "${output}" ${other_outputs}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${output_dir}"
    COMMAND ${environment} "${SLANGO_EXECUTABLE}" ${arguments}
    DEPENDS ${depends}
    DEPFILE "${depfile}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Building Slang target ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
  # Ninja would take a target with the name of its output for a cycle, and Make would never rebuild it.
  if(output STREQUAL "${CMAKE_CURRENT_BINARY_DIR}/${name}")
    message(FATAL_ERROR "${name}: the OUTPUT cannot be the target's own name in the build directory")
  endif()
  add_custom_target(${name} ALL DEPENDS "${output}")
  set_target_properties(${name} PROPERTIES SLANGO_OUTPUT "${output}")
endfunction()

# Parses the caller's arguments. Each function takes these keywords, and the ones named here.
macro(_slango_parse flags default_output)
  cmake_parse_arguments(PARSE_ARGV 2 arg "${flags}" "OUTPUT" "INCLUDE_DIRECTORIES;DEFINITIONS;OPTIONS;DEPENDS;${ARGN}")
  if(NOT arg_OUTPUT)
    set(arg_OUTPUT "${default_output}")
  endif()
  set(other_outputs)
endmacro()

function(slango_add_shader name source)
  _slango_parse("" "${name}.spv")
  _slango_add_target(${name} "${source}" "${arg_OUTPUT}" "$<$<CONFIG:Debug>:-g>")
endfunction()

function(slango_add_bindings name header)
  _slango_parse("" "${name}.slang" PACKAGES)
  _slango_add_target(${name} "${header}" "${arg_OUTPUT}" bindgen)
endfunction()

function(slango_add_program name source)
  _slango_parse("" "bin/${name}${CMAKE_EXECUTABLE_SUFFIX}" SOURCES LIBRARIES PACKAGES BINDINGS)
  _slango_add_target(${name} "${source}" "${arg_OUTPUT}" build "$<$<CONFIG:Debug>:-g>" ${arg_SOURCES})
endfunction()

# The target is one that C and C++ can link, and <name>_slango builds it.
function(slango_add_library name source)
  _slango_parse("SHARED;STATIC" "" SOURCES LIBRARIES PACKAGES BINDINGS)
  set(kind STATIC)
  if(arg_SHARED)
    set(kind SHARED)
  endif()
  if(NOT arg_OUTPUT)
    set(arg_OUTPUT "${CMAKE_${kind}_LIBRARY_PREFIX}${name}${CMAKE_${kind}_LIBRARY_SUFFIX}")
  endif()
  set(include_dir "${CMAKE_CURRENT_BINARY_DIR}/${name}.include")
  file(MAKE_DIRECTORY "${include_dir}")
  set(other_outputs "${include_dir}/${name}.h")
  string(TOLOWER "--${kind}" flag)
  _slango_add_target(${name}_slango "${source}" "${arg_OUTPUT}" build ${flag} --header "${other_outputs}" "$<$<CONFIG:Debug>:-g>" ${arg_SOURCES})

  get_target_property(file ${name}_slango SLANGO_OUTPUT)
  add_library(${name} ${kind} IMPORTED GLOBAL)
  add_dependencies(${name} ${name}_slango)
  set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${file}" INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
  if(kind STREQUAL STATIC AND UNIX)
    target_link_libraries(${name} INTERFACE ${arg_LIBRARIES} m -pthread)
  endif()
endfunction()
