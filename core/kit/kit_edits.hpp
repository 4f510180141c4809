#pragma once

#include "core/kit/kit.hpp"

// Changes that keep a kit's references whole. Sockets and prototypes are given by index.
namespace cityloom {

/// Adds a blocking socket that joins itself.
void add_socket(Kit& kit);
void rename_socket(Kit& kit, int socket, const std::string& name);
/// Refuses a socket that a prototype has.
Result<> remove_socket(Kit& kit, int socket);

bool sockets_join(const Kit& kit, int a, int b);
void set_sockets_join(Kit& kit, int a, int b, bool join);

/// Adds a prototype with the sockets and poses of `like`, and no prefabs.
void add_prototype(Kit& kit, int like);

/// Makes the kit belong to another file, with its prefabs still found. Those inside its own folder are taken to
/// have been copied along.
void move_kit(Kit& kit, const Path& file);

} // namespace cityloom
