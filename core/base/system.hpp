#pragma once

#include <filesystem>
#include <system_error>

// All that differs between operating systems, apart from making an OpenGL context.
namespace cityloom {

/// Returns once the file's bytes would survive a power cut.
std::error_code flush_to_disk(const std::filesystem::path& file);

/// Where this user's recent files and autosaves are kept.
std::filesystem::path user_state_folder();
std::filesystem::path user_home_folder();

/// Marks a file as in use until it is destroyed or its process ends, however that happens.
class FileLock {
public:
    /// Creates the file if need be.
    explicit FileLock(const std::filesystem::path& file);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// False if another lock has the file.
    bool held() const { return held_; }

private:
    int descriptor_;
    bool held_;
};

} // namespace cityloom
