#include "core/base/files.hpp"

#include "core/base/system.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>

namespace cityloom {
namespace fs = std::filesystem;
namespace {

constexpr std::uintmax_t max_file_megabytes = 512;

std::error_code last_error() {
    return {errno == 0 ? EIO : errno, std::generic_category()};
}

Error cannot_write(const Path& path, std::error_code reason) {
    return bad_input("cannot be written: " + reason.message(),
                     "Check that its folder exists, is writable and has room, or choose another place")
        .in(path);
}

std::error_code write_directly(const Path& path, const std::function<void(const WriteBytes&)>& produce) {
    std::ofstream out(path, std::ios::binary);
    if (!out) return last_error();
    produce([&out](std::string_view bytes) { out.write(bytes.data(), static_cast<std::streamsize>(bytes.size())); });
    out.close();
    return out ? std::error_code{} : last_error();
}

} // namespace

Path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string shown_path(const Path& path) {
    std::error_code ignored;
    const Path relative = path.lexically_relative(fs::current_path(ignored));
    return utf8(relative.empty() || *relative.begin() == ".." ? path : relative);
}

Path full_path(const Path& path) {
    std::error_code failed;
    const Path absolute = fs::absolute(path, failed);
    const Path resolved = fs::weakly_canonical(absolute, failed);
    return failed ? absolute.lexically_normal() : resolved;
}

Path resolve_path(std::string_view written, const Path& holder) {
    std::string portable(written);
    std::ranges::replace(portable, '\\', '/');
    return full_path(holder.parent_path() / path_from_utf8(portable));
}

std::string relative_path(const Path& target, const Path& holder) {
    return utf8(target.lexically_proximate(full_path(holder).parent_path()));
}

bool is_file(const Path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

Result<std::string> read_file(const Path& path) {
    const auto cannot_read = [&](std::error_code reason) {
        return bad_input("cannot be read: " + reason.message(), "Check the path and that you may read the file")
            .in(path);
    };
    std::error_code failed;
    const std::uintmax_t size = fs::file_size(path, failed);
    if (failed) return cannot_read(failed);
    if (size > max_file_megabytes << 20)
        return bad_input(fmt::format("is larger than the limit of {} MB", max_file_megabytes), "Use a smaller file")
            .in(path);

    std::string content(size, '\0');
    std::ifstream in(path, std::ios::binary);
    if (!in.read(content.data(), static_cast<std::streamsize>(size))) return cannot_read(last_error());
    return content;
}

Result<> make_folder(const Path& path) {
    std::error_code failed;
    fs::create_directories(path, failed);
    if (failed) return cannot_write(path, failed);
    return {};
}

Result<> write_file(const Path& path, const std::function<void(const WriteBytes&)>& produce) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) { // a pipe or device must be written to, not replaced
        if (const std::error_code failed = write_directly(path, produce)) return cannot_write(path, failed);
        return {};
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
        return bad_input("is read-only", "Make it writable, or choose another name").in(path);

    const Path target = full_path(path);
    const Path draft = target.parent_path() / fmt::format(".cityloom-{:08x}.tmp", std::random_device{}());
    std::error_code failed = write_directly(draft, produce);
    if (!failed) failed = flush_to_disk(draft);
    if (!failed && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!failed) fs::rename(draft, target, failed);
    if (!failed) return {};
    fs::remove(draft, ignored);
    return cannot_write(path, failed);
}

Result<> write_file(const Path& path, std::string_view content) {
    return write_file(path, [content](const WriteBytes& write) { write(content); });
}

} // namespace cityloom
