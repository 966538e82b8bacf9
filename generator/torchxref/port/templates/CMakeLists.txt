# Builds the port with a program that replays the script's calls, and runs that as the test `parity`:
#
#   cmake -B build -DCMAKE_PREFIX_PATH=/path/to/libtorch
#   cmake --build build
#   ctest --test-dir build --output-on-failure
#
# Without CMAKE_PREFIX_PATH, it takes the LibTorch inside Python's torch.
cmake_minimum_required(VERSION 3.18)
project(port LANGUAGES CXX)

set(PARITY_DEVICE cpu CACHE STRING "Where the test runs the port, such as cpu, cuda or mps")
include(parity/libraries.cmake)

add_executable(replay main.cpp)
target_compile_definitions(replay PRIVATE PORT_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(replay PRIVATE .)
link_libtorch(replay)
link_opencv_if_included(replay)
@additions
# Every configuration builds to one place, so that ctest finds the program without -C.
set_target_properties(replay PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
enable_testing()
add_test(parity "${CMAKE_CURRENT_BINARY_DIR}/replay${CMAKE_EXECUTABLE_SUFFIX}" --device ${PARITY_DEVICE})
@caller