cmake_minimum_required(VERSION 3.22)
project(Cityloom VERSION 0.1.0 LANGUAGES C CXX)

option(CITYLOOM_BUILD_APP "Build the renderer and the program, and not only the core" ${PROJECT_IS_TOP_LEVEL})
option(CITYLOOM_BUILD_TESTS "Build the tests and the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(CITYLOOM_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" ${PROJECT_IS_TOP_LEVEL})

include(cmake/library.cmake)

add_subdirectory(core)
if(CITYLOOM_BUILD_APP)
    add_subdirectory(render)
    add_subdirectory(app)
    if(CITYLOOM_BUILD_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
