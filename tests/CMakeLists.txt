find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

cityloom_library(test_support FOLDERS support PUBLIC cityloom::editor GTest::gmock)
set_source_files_properties(support/workspace.cpp PROPERTIES
    COMPILE_DEFINITIONS "CITYLOOM_PROGRAM=\"$<TARGET_FILE:cityloom>\";CITYLOOM_SOURCE=\"${PROJECT_SOURCE_DIR}\"")

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(cityloom_tests ${test_sources})
cityloom_configure(cityloom_tests)
# The tests' own code takes longer to optimise than to run.
target_compile_options(cityloom_tests PRIVATE -O0)
target_precompile_headers(cityloom_tests PRIVATE
    <gmock/gmock.h> <fmt/core.h> <expected> <filesystem> <functional> <ranges> <stop_token> <thread> <variant>)
target_link_libraries(cityloom_tests PRIVATE cityloom::test_support GTest::gmock_main)
add_dependencies(cityloom_tests cityloom)
gtest_discover_tests(cityloom_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(cityloom_bench ${bench_sources})
cityloom_configure(cityloom_bench)
cityloom_precompile(cityloom_bench)
target_link_libraries(cityloom_bench PRIVATE cityloom::test_support benchmark::benchmark_main)
