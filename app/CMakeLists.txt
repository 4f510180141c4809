find_package(CLI11 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/imgui.cmake)

find_file(CITYLOOM_FONT_text Inter-Regular.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
find_file(CITYLOOM_FONT_heading Inter-SemiBold.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
find_file(CITYLOOM_FONT_icons fontawesome-webfont.ttf PATHS /usr/share/fonts/truetype/font-awesome REQUIRED)
add_library(cityloom_fonts STATIC)
target_compile_features(cityloom_fonts PRIVATE cxx_std_17)
target_include_directories(cityloom_fonts PRIVATE ${PROJECT_SOURCE_DIR})
foreach(font text heading icons)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/font_${font}.cpp)
    add_custom_command(
        OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DFILE=${CITYLOOM_FONT_${font}} -DNAME=${font} -DOUTPUT=${source}
                -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
        DEPENDS ${CITYLOOM_FONT_${font}} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
        VERBATIM)
    target_sources(cityloom_fonts PRIVATE ${source})
endforeach()

# The editor's state and tools link no ImGui and no GLFW, so they are tested without a window.
cityloom_library(editor FOLDERS editor/state editor/tools PUBLIC cityloom::export cityloom::render)
target_sources(cityloom_editor PRIVATE bundled.cpp)
set_source_files_properties(bundled.cpp PROPERTIES COMPILE_DEFINITIONS CITYLOOM_DATA_FOLDER="${PROJECT_SOURCE_DIR}")

cityloom_library(interface FOLDERS editor/ui editor/panels PUBLIC cityloom::editor cityloom_imgui PRIVATE cityloom_fonts)
cityloom_library(cli FOLDERS cli PUBLIC cityloom::export cityloom::render)

add_executable(cityloom main.cpp editor/editor_app.cpp)
cityloom_configure(cityloom)
cityloom_precompile(cityloom)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS CITYLOOM_VERSION="${PROJECT_VERSION}")
set_target_properties(cityloom PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(cityloom PRIVATE cityloom::cli cityloom::interface CLI11::CLI11)
