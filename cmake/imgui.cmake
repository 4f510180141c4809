# Defines `cityloom_imgui`: Dear ImGui with its GLFW and OpenGL 3 backends.
#
# conda-forge's and vcpkg's builds have the backends inside. Debian's has only their sources, among the package's
# docs; where those are stripped, `./dev` unpacks them into the build folder.
find_package(glfw3 REQUIRED)
find_package(imgui CONFIG QUIET)

if(TARGET imgui::imgui)
    add_library(cityloom_imgui INTERFACE)
    target_link_libraries(cityloom_imgui INTERFACE imgui::imgui glfw)
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(debian_imgui REQUIRED IMPORTED_TARGET imgui)
    set(backend_docs usr/share/doc/libimgui-dev/examples/backends)
    find_path(IMGUI_BACKEND_SOURCES imgui_impl_glfw.cpp NO_DEFAULT_PATH
        PATHS /${backend_docs} ${PROJECT_SOURCE_DIR}/build/imgui-package/${backend_docs})
    if(NOT IMGUI_BACKEND_SOURCES)
        message(FATAL_ERROR "The sources of ImGui's backends are missing. Run ./dev build, which unpacks them.")
    endif()
    find_path(IMGUI_BACKEND_HEADERS imgui_impl_glfw.h PATH_SUFFIXES imgui/backends REQUIRED)
    add_library(cityloom_imgui STATIC
        ${IMGUI_BACKEND_SOURCES}/imgui_impl_glfw.cpp ${IMGUI_BACKEND_SOURCES}/imgui_impl_opengl3.cpp)
    target_include_directories(cityloom_imgui SYSTEM PUBLIC ${IMGUI_BACKEND_HEADERS})
    target_link_libraries(cityloom_imgui PUBLIC PkgConfig::debian_imgui glfw ${CMAKE_DL_LIBS})
    target_compile_definitions(cityloom_imgui PRIVATE GLFW_INCLUDE_NONE)
    # 1.86's OpenGL loader fills a union through an array that it declares one too short.
    target_compile_options(cityloom_imgui PRIVATE -fno-sanitize=bounds)
endif()
