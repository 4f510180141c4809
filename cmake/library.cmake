# What every Cityloom target shares.

# Gives a target of ours the language, the warnings and the arithmetic that the project relies on.
function(cityloom_configure target)
    target_compile_features(${target} PUBLIC cxx_std_23)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    # A fused multiply-add rounds differently, and one seed must give the same bytes everywhere.
    target_compile_options(${target} PRIVATE
        -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        $<$<BOOL:${CITYLOOM_WARNINGS_AS_ERRORS}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC's optimiser reports these inside std::string and std::optional for correct code, and differently in
        # each version. The debug preset's sanitizers look for the real thing.
        target_compile_options(${target} PRIVATE
            -Wno-restrict -Wno-stringop-overread -Wno-stringop-overflow -Wno-array-bounds -Wno-maybe-uninitialized
            -Wno-free-nonheap-object)
    endif()
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        target_compile_options(${target} PRIVATE -mpopcnt)
    endif()
endfunction()

# Precompiles the standard headers once, for all our targets.
function(cityloom_precompile target)
    if(NOT TARGET cityloom_precompiled)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
        add_library(cityloom_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
        cityloom_configure(cityloom_precompiled)
        target_precompile_headers(cityloom_precompiled PRIVATE
            <algorithm> <array> <bitset> <chrono> <cmath> <expected> <filesystem> <functional> <map> <memory>
            <optional> <ranges> <set> <span> <stop_token> <string> <thread> <variant> <vector>)
    endif()
    target_precompile_headers(${target} REUSE_FROM cityloom_precompiled)
endfunction()

# A static library `cityloom::NAME` of all the sources under FOLDERS, or else under the folder NAME.
function(cityloom_library name)
    cmake_parse_arguments(PARSE_ARGV 1 GIVEN "" "" "FOLDERS;PUBLIC;PRIVATE")
    if(NOT GIVEN_FOLDERS)
        set(GIVEN_FOLDERS ${name})
    endif()
    list(TRANSFORM GIVEN_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_library(cityloom_${name} STATIC ${sources})
    add_library(cityloom::${name} ALIAS cityloom_${name})
    cityloom_configure(cityloom_${name})
    cityloom_precompile(cityloom_${name})
    target_link_libraries(cityloom_${name} PUBLIC ${GIVEN_PUBLIC} PRIVATE ${GIVEN_PRIVATE})
endfunction()
