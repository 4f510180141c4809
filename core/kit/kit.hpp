#pragma once

#include "core/base/files.hpp"
#include "core/base/settings.hpp"

namespace cityloom {

struct Socket {
    std::string name{};
    bool blocks = true;
    std::vector<std::string> connects{};
    std::string mirror{}; ///< What mirroring turns it into; empty for itself.

    friend bool operator==(const Socket&, const Socket&) = default;
};

inline constexpr double max_weight = 1e9;

struct Prototype {
    std::string name{};
    std::array<std::string, 6> sockets{}; ///< By side. Up and down may be empty.
    double weight = 1;
    std::vector<int> rotations{0, 90, 180, 270};
    bool mirror = false;
    std::vector<std::string> prefabs{};

    friend bool operator==(const Prototype&, const Prototype&) = default;
};

/// A kit as its file has it. Prefabs are paths as written there, relative to `file`.
struct Kit {
    Path file{};
    double tile_size = 30;
    std::optional<double> level_height{};
    double mesh_scale = 1;
    glm::dvec3 mesh_pivot{};
    std::vector<Socket> sockets{};
    std::vector<Prototype> prototypes{};
    std::vector<std::string> border_prefabs{};

    double height_of_level() const { return level_height.value_or(tile_size); }
    /// An index, or -1.
    int find_socket(std::string_view name) const;
    int find_prototype(std::string_view name) const;
    std::vector<std::string> socket_names() const;
    std::vector<std::string> prototype_names() const;
    /// Every prefab path, once, with the borders' last.
    std::vector<std::string> prefabs() const;

    friend bool operator==(const Kit&, const Kit&) = default;
};

Settings settings_of(Kit& kit);
Settings settings_of(Socket& socket);
Settings settings_of(Prototype& prototype);

/// Refuses names that repeat or lead nowhere, and values past their limits.
Result<> validate(const Kit& kit);

/// Refuses anything but 0, 90, 180 and 270.
Result<> check_rotation(int degrees);

} // namespace cityloom
