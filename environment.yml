# All that `make`, `make test` and the Python package need, but for SCOWL. See docs/install.md.
name: cubes
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.22
  - make
  - ninja
  - pkg-config
  - help2man
  - cli11
  - fmt
  - libabseil
  - libhwy >=1.0
  - libsqlite
  - libutf8proc
  - nlohmann_json
  - openmpi
  - spdlog
  - tbb-devel
  - xxhash
  # The tests, and the guide's puzzles
  - benchmark
  - gmock
  - gtest
  - jq
  - rapidcheck
  # The Python package, its tests and its examples
  - python >=3.11
  - pip
  - nanobind >=2.2
  - scikit-build-core >=0.10
  - pytest
  - matplotlib-base
  - mypy
  - ruff
