# Gives one of our own targets the language level, warnings and floating-point rules.
function(hopfield_target target)
  target_compile_features(${target} PUBLIC cxx_std_23)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${HOPFIELD_UNITY} UNITY_BUILD_MODE GROUP)
  # A fused multiply-add would make native and wasm results differ.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  if(HOPFIELD_DEVELOP)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Werror)
    # GCC 12 reports overlaps and overflows inside std::string and std::vector that are not there (GCC bug 105329).
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  endif()
endfunction()

# Sets `variable` to every .cpp file below `folder`.
function(hopfield_sources variable folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder}/*.cpp")
  foreach(source IN LISTS found)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE group)
    cmake_path(GET group PARENT_PATH group)
    string(MAKE_C_IDENTIFIER "${group}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# The wasm is built for size, except for the listed files of `folder`, which hold inner loops.
function(hopfield_hot_sources folder)
  list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/")
  foreach(source IN LISTS ARGN)
    if(NOT EXISTS "${source}")
      message(FATAL_ERROR "There is no hot file ${source}")
    endif()
  endforeach()
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(EMSCRIPTEN)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -O3)
  endif()
endfunction()

# Writes a header that holds each assets/NAME.txt as `hopfield::assets::NAME`.
function(hopfield_embed_assets header)
  file(GLOB assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*.txt")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
  set(declarations "")
  foreach(asset IN LISTS assets)
    cmake_path(GET asset STEM name)
    file(READ "${asset}" text)
    string(APPEND declarations "inline constexpr std::string_view ${name} = R\"asset(${text})asset\";\n")
  endforeach()
  file(CONFIGURE OUTPUT "${header}" @ONLY
    CONTENT "#pragma once\n#include <string_view>\nnamespace hopfield::assets {\n@declarations@}\n")
endfunction()
