#include "core/kit/kit_edits.hpp"

#include "core/base/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace cityloom {

void add_socket(Kit& kit) {
    const std::string name = unused_name("socket", kit.socket_names());
    kit.sockets.push_back({name, true, {name}});
}

void rename_socket(Kit& kit, int socket, const std::string& name) {
    const std::string old = std::exchange(kit.sockets[socket].name, name);
    for (Socket& other : kit.sockets) {
        std::ranges::replace(other.connects, old, name);
        if (other.mirror == old) other.mirror = name;
    }
    for (Prototype& prototype : kit.prototypes) std::ranges::replace(prototype.sockets, old, name);
}

Result<> remove_socket(Kit& kit, int socket) {
    const std::string name = kit.sockets[socket].name;
    const auto has_it = [&](const Prototype& prototype) { return std::ranges::count(prototype.sockets, name) > 0; };
    if (const auto users = std::ranges::count_if(kit.prototypes, has_it); users > 0)
        return bad_input(fmt::format(R"(the socket "{}" is on {}, such as "{}")", name, counted(users, "prototype"),
                                     std::ranges::find_if(kit.prototypes, has_it)->name),
                         "Give them other sockets first");
    kit.sockets.erase(kit.sockets.begin() + socket);
    for (Socket& other : kit.sockets) {
        std::erase(other.connects, name);
        if (other.mirror == name) other.mirror.clear();
    }
    return {};
}

bool sockets_join(const Kit& kit, int a, int b) {
    const auto lists = [&](int one, int other) {
        return std::ranges::count(kit.sockets[one].connects, kit.sockets[other].name) > 0;
    };
    return lists(a, b) || lists(b, a);
}

void set_sockets_join(Kit& kit, int a, int b, bool join) {
    for (const auto& [one, other] : {std::pair{a, b}, std::pair{b, a}}) {
        std::erase(kit.sockets[one].connects, kit.sockets[other].name);
        if (join) kit.sockets[one].connects.push_back(kit.sockets[other].name);
    }
}

void add_prototype(Kit& kit, int like) {
    Prototype added = kit.prototypes[like];
    added.name = unused_name(added.name, kit.prototype_names());
    added.prefabs.clear();
    kit.prototypes.push_back(std::move(added));
}

void move_kit(Kit& kit, const Path& file) {
    const auto follow = [&](std::vector<std::string>& prefabs) {
        for (std::string& prefab : prefabs)
            if (prefab.starts_with("..")) prefab = relative_path(resolve_path(prefab, kit.file), file);
    };
    for (Prototype& prototype : kit.prototypes) follow(prototype.prefabs);
    follow(kit.border_prefabs);
    kit.file = file;
}

} // namespace cityloom
