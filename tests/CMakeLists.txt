add_library(googletest STATIC
  "${googletest_SOURCE_DIR}/googletest/src/gtest-all.cc" "${googletest_SOURCE_DIR}/googletest/src/gtest_main.cc")
target_include_directories(googletest SYSTEM PUBLIC "${googletest_SOURCE_DIR}/googletest/include")
target_include_directories(googletest PRIVATE "${googletest_SOURCE_DIR}/googletest")
target_compile_features(googletest PUBLIC cxx_std_23)
include(GoogleTest)

# Each folder of tests/core, tests/app and tests/ui is one program: core/network builds test_core_network.
file(GLOB suites LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS core/* app/* ui/*)
foreach(suite IN LISTS suites)
  string(REPLACE "/" "_" target "test/${suite}")
  hopfield_sources(sources ${suite})
  if(NOT sources)
    continue()
  endif()
  add_executable(${target} ${sources})
  hopfield_target(${target})
  # Optimising test macros takes longer than running them.
  target_compile_options(${target} PRIVATE -Og)
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_compile_definitions(${target} PRIVATE HOPFIELD_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE googletest hopfield::core)
  if(suite MATCHES "^(app|ui)/")
    target_link_libraries(${target} PRIVATE hopfield_${CMAKE_MATCH_1})
  endif()
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()

include(fuzz/targets.cmake OPTIONAL)
