#include "core/base/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace cityloom {

std::error_code flush_to_disk(const std::filesystem::path& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    const int failure = descriptor < 0 || fsync(descriptor) != 0 ? errno : 0;
    if (descriptor >= 0) close(descriptor);
    return {failure, std::generic_category()};
}

std::filesystem::path user_home_folder() {
    const char* home = std::getenv("HOME");
    return home && *home ? home : std::filesystem::temp_directory_path();
}

std::filesystem::path user_state_folder() {
    const char* state = std::getenv("XDG_STATE_HOME");
    return (state && *state ? state : user_home_folder() / ".local" / "state") / "cityloom";
}

FileLock::FileLock(const std::filesystem::path& file)
    : descriptor_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)),
      held_(descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) == 0) {}

FileLock::~FileLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

} // namespace cityloom
