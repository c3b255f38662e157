# `./run --bench` installs the peers. Without them there is nothing to build here, and nothing else needs it.
find_path(BOOST_PEERS_DIR boost/graph/compressed_sparse_row_graph.hpp)
find_library(CVODE_PEER sundials_cvode)
if(NOT BOOST_PEERS_DIR OR NOT CVODE_PEER OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

file(GLOB peer_sources CONFIGURE_DEPENDS peers/*.cpp)
add_library(benchmark_peers STATIC ${peer_sources})
target_include_directories(benchmark_peers PRIVATE "${PROJECT_SOURCE_DIR}")
target_include_directories(benchmark_peers SYSTEM PRIVATE "${BOOST_PEERS_DIR}")
set_target_properties(benchmark_peers PROPERTIES UNITY_BUILD OFF) # as their users would compile them
target_compile_options(benchmark_peers PRIVATE -O3 -fno-math-errno)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    target_compile_options(benchmark_peers PRIVATE -mavx2)
    set_source_files_properties(peers/odeint_equations.cpp PROPERTIES COMPILE_OPTIONS "-march=native;-ffp-contract=fast")
endif()
target_link_libraries(benchmark_peers PRIVATE "${CVODE_PEER}")

add_executable(benchmarks)
compile_folders(benchmarks HEADERS core_headers FOLDERS .)
target_link_libraries(benchmarks PRIVATE pursuitlab_window benchmark_peers Qt6::Test)
target_compile_definitions(benchmarks PRIVATE
    PEER_DIR="${CMAKE_CURRENT_SOURCE_DIR}/peers"
    PROGRAM="$<TARGET_FILE:pursuitlab>")
add_dependencies(benchmarks pursuitlab)
