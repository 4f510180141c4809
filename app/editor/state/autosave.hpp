#pragma once

#include "core/base/system.hpp"
#include "core/project/document.hpp"

namespace cityloom::editor {

/// Unsaved work as an autosave holds it.
struct Rescued {
    Document document{}; ///< Its `kits` are only those that had been edited.
    Path autosave{};
};

/// One file for each running editor, locked while it runs. One that is found unlocked was left by an editor that
/// ended without saving.
class Autosave {
public:
    explicit Autosave(Path folder);

    Result<> write(const Document& document, std::span<const Path> edited_kits);
    void clear();

    /// Newest first.
    std::vector<Path> abandoned() const;
    static Result<Rescued> read(const Path& autosave);
    static void discard(const Path& autosave);

private:
    Path folder_;
    Path file_;
    std::optional<FileLock> lock_;
};

} // namespace cityloom::editor
