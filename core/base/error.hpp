#pragma once

#include "core/base/cell.hpp"

#include <cstdint>
#include <expected>
#include <filesystem>
#include <optional>
#include <string>

namespace cityloom {

enum class ErrorKind : std::uint8_t {
    Unmet,    ///< The input is well formed, but what it asks for was not found.
    BadInput, ///< The input is malformed, or a file cannot be read or written.
    Cancelled,
};

struct Error {
    ErrorKind kind = ErrorKind::BadInput;
    std::string cause{};
    std::string advice{};
    std::string place{}; ///< A key path such as "districts.0.maze.start", or a line.
    std::filesystem::path file{};
    std::optional<Cell> cell{};

    Error at(std::string key) &&;
    Error at(Cell where) &&;
    /// Puts `parent` in front of the key path.
    Error under(const std::string& parent) &&;
    /// Names the file, unless one is named already.
    Error in(const std::filesystem::path& path) &&;

    /// "cause. Advice."
    std::string explanation() const;
    /// "file: place: cause. Advice."
    std::string message() const;

    template <class T>
    operator std::expected<T, Error>() && {
        return std::unexpected(std::move(*this));
    }
};

template <class T = void>
using Result = std::expected<T, Error>;

Error bad_input(std::string cause, std::string advice);
Error unmet(std::string cause, std::string advice);
Error cancelled();

} // namespace cityloom

#define RETURN_IF_FAILED(result)                                                                                       \
    if (auto&& checked_result = (result); !checked_result) return std::unexpected(checked_result.error())
