# One roll's search. It is also compiled to WebAssembly, so it needs nothing but Highway.
add_library(cubes_search STATIC
  bounds/partition.cpp bounds/shapes.cpp
  search/grow.cpp search/hand_solver.cpp search/rack.cpp search/roll_solver.cpp
  search/vocabulary.cpp search/ways.cpp)
target_link_libraries(cubes_search PUBLIC cubes_trie PRIVATE hwy::hwy)
target_compile_definitions(cubes_search PUBLIC HWY_WANT_AVX3_DL)

# Searches over many rolls, in parallel.
add_library(cubes_jobs STATIC
  families/completion.cpp families/families.cpp families/family_solver.cpp
  families/letter_habits.cpp families/merging.cpp families/playable.cpp families/unmerge.cpp
  jobs/batch.cpp jobs/maximum.cpp jobs/top.cpp)
target_link_libraries(cubes_jobs
  PUBLIC cubes_search cubes_ranking cubes_files TBB::tbb absl::flat_hash_map)

add_library(cubes_output STATIC
  output/drawing.cpp output/json.cpp output/luck.cpp output/svg.cpp output/terms.cpp
  output/text.cpp)
target_link_libraries(cubes_output
  PUBLIC cubes_judge cubes_word_options fmt::fmt nlohmann_json::nlohmann_json)

add_executable(cubes-solve main.cpp session.cpp)
target_link_libraries(cubes-solve PRIVATE cubes_jobs cubes_output)
add_dependencies(cubes-solve cubes_word_lists)

# The distributions that a roll's optimum is compared with.
foreach(name sample.json)
  configure_file(${PROJECT_SOURCE_DIR}/results/${name}
    ${PROJECT_BINARY_DIR}/share/cubes/distributions/${name} COPYONLY)
endforeach()
