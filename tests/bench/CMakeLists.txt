find_package(benchmark REQUIRED)
add_executable(cubes-bench
  big_hands_bench.cpp cores_bench.cpp extremes_bench.cpp interfaces_bench.cpp main.cpp
  maximum_bench.cpp rolls_bench.cpp worth_bench.cpp)
target_link_libraries(cubes-bench PRIVATE
  cubes cubes_big_hand cubes_jobs cubes_files cubes_reference cubes_run_program
  benchmark::benchmark hwy::hwy)
target_compile_definitions(cubes-bench PRIVATE CUBES_SHARE="${PROJECT_BINARY_DIR}/share/cubes")
add_dependencies(cubes-bench cubes-solve cubes_word_lists)
if(CUBES_TABLE)
  target_sources(cubes-bench PRIVATE table_bench.cpp)
  target_link_libraries(cubes-bench PRIVATE cubes_sharing)
endif()
