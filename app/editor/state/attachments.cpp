#include "app/editor/state/attachments.hpp"

#include "core/base/text.hpp"
#include "core/kit/kit_file.hpp"

namespace cityloom::editor {

FileKind kind_of_file(const Path& file) {
    const std::string extension = lower_case(utf8(file.extension()));
    if (extension == ".obj") return FileKind::Mesh;
    if (extension != ".json") return FileKind::Picture;
    const Result<JsonReader> reader = JsonReader::open(file);
    return reader && reader->format() == kit_format ? FileKind::Kit : FileKind::Project;
}

Result<> attach_kit(Editor& editor, const Path& file) {
    if (!editor.selected())
        return bad_input("no district is selected", "Select or draw the one that is to use the kit");
    RETURN_IF_FAILED(load_kit(file));
    editor.edit_selected("Choose a kit", [&](DistrictEntry& district) { district.kit = full_path(file); });
    return {};
}

Result<> attach_prefab(Editor& editor, const Path& file, bool for_border) {
    if (!editor.selected() || !editor.kit_of(*editor.selected()))
        return bad_input("no kit is selected", "Select a district, and a prototype in its Kit tab");
    TextureCache textures;
    RETURN_IF_FAILED(read_obj(file, textures));
    editor.edit_selected_kit("Add a prefab", [&](Kit& kit) {
        (for_border ? kit.border_prefabs : kit.prototypes[editor.selection.prototype].prefabs)
            .push_back(relative_path(full_path(file), kit.file));
    });
    return {};
}

Result<> attach_reference(Editor& editor, const Path& file) {
    RETURN_IF_FAILED(load_image(file));
    editor.edit("Choose a picture", [&](Document& document) -> Result<> {
        document.project.reference = document.project.reference.value_or(ReferenceImage{});
        document.project.reference->image = full_path(file);
        return {};
    });
    editor.select(std::nullopt); // which shows its size and place in the inspector
    return {};
}

} // namespace cityloom::editor
