# A project of someone else's that uses hopfield::core: fetched if HOPFIELD_SOURCE is set, else found.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(HOPFIELD_SOURCE)
  include(FetchContent)
  FetchContent_Declare(hopfield SOURCE_DIR "${HOPFIELD_SOURCE}")
  FetchContent_MakeAvailable(hopfield)
else()
  find_package(hopfield 0.1 REQUIRED)
endif()

add_executable(recall_letter main.cpp)
target_link_libraries(recall_letter PRIVATE hopfield::core)
