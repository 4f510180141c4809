#pragma once

#include "core/base/error.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace cityloom {

/// An enumeration, seen as an index into its names.
struct Choice {
    std::span<const std::string_view> names;
    std::function<int()> get;
    std::function<void(int)> set;

    template <class Enum>
    static Choice of(Enum& value, std::span<const std::string_view> names) {
        return {names, [&value] { return static_cast<int>(value); },
                [&value](int index) { value = static_cast<Enum>(index); }};
    }
};

/// A point on the ground. A file may give a level as a third number.
struct Spot {
    glm::dvec2 point{};
    int level = 0;

    friend bool operator==(const Spot&, const Spot&) = default;
};

/// One declared setting, bound to the member that holds it. Files, validation, `--set`, the inspector and the
/// reference page all work from these. A setting's default is its member's initial value.
struct Setting {
    using Field = std::variant<bool*, int*, std::uint64_t*, double*, std::optional<int>*, std::optional<double>*,
                               std::string*, glm::dvec2*, glm::dvec3*, Spot*, Choice>;

    std::string_view key;
    std::string_view label;
    Field field;
    std::string_view help;
    std::string_view unit{};
    double min = 0;
    double max = 0;
    double usual_max = 0; ///< Where a slider ends, or 0 for a number that has no slider.
    bool required = false;
};

using Settings = std::vector<Setting>;

/// The farthest that any coordinate may be from the origin, in metres.
inline constexpr double max_coordinate = 1e7;

/// Refuses the first number that is outside its setting's range.
Result<> check_ranges(const Settings& settings);

/// For code that only reads: a table binds to members that it could change, so this works on a copy.
template <class Owner>
Result<> check_ranges_of(Owner owner) {
    return check_ranges(settings_of(owner));
}

/// A Markdown table of keys, defaults, ranges and help, given settings that hold their defaults.
std::string reference_table(const Settings& defaults);

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

} // namespace cityloom
