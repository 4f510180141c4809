#include "app/editor/state/file_watcher.hpp"

#include <utility>

namespace cityloom::editor {

FileWatcher::Stamp FileWatcher::stamp_of(const Path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

void FileWatcher::note(const Path& file) {
    stamps_[file] = stamp_of(file);
}

bool FileWatcher::changed(const Path& file) {
    const Stamp now = stamp_of(file);
    return std::exchange(stamps_.try_emplace(file, now).first->second, now) != now;
}

} // namespace cityloom::editor
