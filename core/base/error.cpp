#include "core/base/error.hpp"

#include "core/base/files.hpp"

namespace cityloom {

Error Error::at(std::string key) && {
    place = std::move(key);
    return std::move(*this);
}

Error Error::at(Cell where) && {
    cell = where;
    return std::move(*this);
}

Error Error::under(const std::string& parent) && {
    place = place.empty() ? parent : parent + "." + place;
    return std::move(*this);
}

Error Error::in(const std::filesystem::path& path) && {
    if (file.empty()) file = path;
    return std::move(*this);
}

std::string Error::explanation() const {
    return cause + "." + (advice.empty() ? "" : " " + advice + ".");
}

std::string Error::message() const {
    return (file.empty() ? "" : shown_path(file) + ": ") + (place.empty() ? "" : place + ": ") + explanation();
}

Error bad_input(std::string cause, std::string advice) {
    return {ErrorKind::BadInput, std::move(cause), std::move(advice)};
}

Error unmet(std::string cause, std::string advice) {
    return {ErrorKind::Unmet, std::move(cause), std::move(advice)};
}

Error cancelled() {
    return {ErrorKind::Cancelled, "cancelled"};
}

} // namespace cityloom
