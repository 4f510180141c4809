#include "core/project/document.hpp"

#include "core/kit/kit_file.hpp"
#include "core/project/project_file.hpp"

#include <utility>

namespace cityloom {

void Document::load_kits() {
    std::erase_if(kits, [this](const auto& entry) {
        return std::ranges::count(project.districts, entry.first, &DistrictEntry::kit) == 0;
    });
    for (const DistrictEntry& district : project.districts)
        if (!kits.contains(district.kit)) kits.emplace(district.kit, load_shared_kit(district.kit));
}

bool Document::is_source(const Path& path) const {
    const Path full = full_path(path);
    return full == file || kits.contains(full);
}

const DistrictEntry* Document::find_district(int id) const {
    const auto found = std::ranges::find(project.districts, id, &DistrictEntry::id);
    return found == project.districts.end() ? nullptr : &*found;
}

DistrictEntry* Document::find_district(int id) {
    return const_cast<DistrictEntry*>(std::as_const(*this).find_district(id));
}

bool same_kit(const LoadedKit& a, const LoadedKit& b) {
    return a && b ? *a == *b || **a == **b : !a && !b;
}

bool operator==(const Document& a, const Document& b) {
    const auto same_entry = [](const auto& one, const auto& other) {
        return one.first == other.first && same_kit(one.second, other.second);
    };
    return a.file == b.file && a.project == b.project && std::ranges::equal(a.kits, b.kits, same_entry);
}

LoadedKit load_shared_kit(const Path& file) {
    Result<Kit> kit = load_kit(file);
    RETURN_IF_FAILED(kit);
    return std::make_shared<const Kit>(std::move(*kit));
}

Result<Document> read_document(JsonReader& reader, std::span<const std::string> assignments) {
    for (const std::string& assignment : assignments) RETURN_IF_FAILED(reader.apply(assignment));
    Result<Project> project = read_project(reader);
    RETURN_IF_FAILED(project);
    Document document{reader.file(), std::move(*project)};
    document.load_kits();
    return document;
}

Result<Document> load_document(const Path& file, std::span<const std::string> assignments) {
    Result<JsonReader> reader = JsonReader::open(file);
    RETURN_IF_FAILED(reader);
    return read_document(*reader, assignments);
}

} // namespace cityloom
