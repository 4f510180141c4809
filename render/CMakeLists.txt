find_package(PkgConfig REQUIRED)
pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)
find_program(GLAD_PROGRAM glad REQUIRED)

set(glad_folder ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_folder} c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)

cityloom_library(render FOLDERS . PUBLIC cityloom::scene glad PRIVATE PkgConfig::egl)
