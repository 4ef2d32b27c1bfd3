name: windows
on: [push, pull_request]

jobs:
  msvc:
    runs-on: windows-2022
    defaults:
      run:
        shell: cmd /C call {0}
    steps:
      # The expected output of the tests has plain line feeds.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: uit
          init-shell: cmd.exe
          cache-environment: true
          create-args: >-
            antlr=4.13.1 antlr-cpp-runtime=4.13.1 catch2 cli11 fmt jsonschema libpng libutf8proc llvmdev ninja
            nlohmann_json pcre2 pkg-config pugixml pytest qt6-main tomlplusplus zlib
      - run: cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=cl -DCMAKE_C_COMPILER=cl "-DCMAKE_PREFIX_PATH=%CONDA_PREFIX%\Library"
      - run: cmake --build build
      - run: ctest --test-dir build --output-on-failure --no-tests=error
        env:
          PYTHONUTF8: "1"
