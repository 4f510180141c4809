#include "app/bundled.hpp"

namespace cityloom {
namespace {

Path data_folder() {
    return full_path(path_from_utf8(CITYLOOM_DATA_FOLDER));
}

bool is_inside(const Path& file, const Path& folder) {
    return std::ranges::mismatch(folder, file).in1 == folder.end();
}

} // namespace

Path bundled_kits_folder() {
    return data_folder() / "assets" / "kits";
}

Path bundled_projects_folder() {
    return data_folder() / "projects";
}

Path default_kit() {
    return bundled_kits_folder() / "blocks" / "kit.json";
}

Path demo_project() {
    return bundled_projects_folder() / "demo.json";
}

bool is_bundled(const Path& file) {
    return is_inside(file, bundled_kits_folder()) || is_inside(file, bundled_projects_folder());
}

} // namespace cityloom
