#pragma once

#include "core/base/files.hpp"

#include <map>

namespace cityloom::editor {

/// Notices changed, new and vanished files by their time and size.
class FileWatcher {
public:
    /// Takes the file as it is now for unchanged.
    void note(const Path& file);
    bool knows(const Path& file) const { return stamps_.contains(file); }
    /// Whether it differs from when it was last noted or asked about. A file seen for the first time does not.
    bool changed(const Path& file);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static Stamp stamp_of(const Path& file);

    std::map<Path, Stamp> stamps_;
};

} // namespace cityloom::editor
