#pragma once

#include "core/base/files.hpp"
#include "core/base/settings.hpp"

namespace cityloom::editor {

/// What the editor remembers from one run to the next.
struct Preferences {
    double interface_scale = 1;
    double walking_speed = 1.4;
    bool snap = true;
    bool grid = true;
    bool shadows = true;
    std::vector<Path> recent_files{};

    /// The defaults if the file is missing or cannot be read: nothing in it is the user's work.
    static Preferences load(const Path& file);
    Result<> save(const Path& file) const;
    void add_recent(const Path& file);

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

Settings settings_of(Preferences& preferences);

} // namespace cityloom::editor
