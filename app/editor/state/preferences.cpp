#include "app/editor/state/preferences.hpp"

#include "core/base/json_reader.hpp"
#include "core/base/json_writer.hpp"

namespace cityloom::editor {

Settings settings_of(Preferences& preferences) {
    return {
        {.key = "walking_speed",
         .label = "Walking speed",
         .field = &preferences.walking_speed,
         .help = "For the first-person walk, and for lengths given in seconds.",
         .unit = "m/s",
         .min = 0.1,
         .max = 100,
         .usual_max = 10},
        {.key = "snap",
         .label = "Snap to grid",
         .field = &preferences.snap,
         .help = "Corners go to the corners of cells, and turns go by 15°."},
        {.key = "grid",
         .label = "Ground grid",
         .field = &preferences.grid,
         .help = "Show the cells of the selected district."},
        {.key = "shadows",
         .label = "Shadows",
         .field = &preferences.shadows,
         .help = "Switch off on a slow graphics card."},
        {.key = "interface_scale",
         .label = "Interface size",
         .field = &preferences.interface_scale,
         .help = "On top of the display's own scale.",
         .min = 0.75,
         .max = 3,
         .usual_max = 2},
    };
}

Preferences Preferences::load(const Path& file) {
    Result<JsonReader> reader = JsonReader::open(file);
    if (!reader) return {};
    Preferences loaded;
    reader->root().read(settings_of(loaded), {"recent_files"});
    for (const std::string& path : reader->root().optional("recent_files").texts())
        loaded.recent_files.push_back(path_from_utf8(path));
    return reader->finish() ? loaded : Preferences{};
}

Result<> Preferences::save(const Path& file) const {
    JsonValue recent = JsonValue::list();
    for (const Path& path : recent_files) recent.push(utf8(path));
    Preferences copy = *this;
    RETURN_IF_FAILED(make_folder(file.parent_path()));
    return write_file(file, JsonValue::object().set(settings_of(copy)).set("recent_files", recent).file_text());
}

void Preferences::add_recent(const Path& file) {
    constexpr std::size_t most_recent_files = 10;
    std::erase(recent_files, file);
    recent_files.insert(recent_files.begin(), file);
    recent_files.resize(std::min(recent_files.size(), most_recent_files));
}

} // namespace cityloom::editor
