#pragma once

#include "core/base/json_reader.hpp"
#include "core/project/project.hpp"

#include <map>

namespace cityloom {

/// A kit, or why it could not be read. A project whose kit has moved still opens.
using LoadedKit = Result<std::shared_ptr<const Kit>>;

/// A project and its kits, as a value. Copies share the kits, which are never changed in place.
struct Document {
    Path file{};
    Project project{};
    std::map<Path, LoadedKit> kits{};

    const LoadedKit& kit_of(const DistrictEntry& district) const { return kits.at(district.kit); }
    /// Reads each kit that a district names and the document lacks, and drops those that none names.
    void load_kits();
    /// Whether `path` is the project or one of its kits, which no output may replace.
    bool is_source(const Path& path) const;

    /// Null if there is none.
    const DistrictEntry* find_district(int id) const;
    DistrictEntry* find_district(int id);

    friend bool operator==(const Document& a, const Document& b);
};

/// By their contents. Two kits that could not be read count as the same.
bool same_kit(const LoadedKit& a, const LoadedKit& b);

LoadedKit load_shared_kit(const Path& file);

/// `assignments` are `--set` arguments.
Result<Document> read_document(JsonReader& reader, std::span<const std::string> assignments = {});
Result<Document> load_document(const Path& file, std::span<const std::string> assignments = {});

} // namespace cityloom
