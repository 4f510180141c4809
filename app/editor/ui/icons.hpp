#pragma once

// Glyphs of Font Awesome 4.7, which is merged into the text font.
namespace cityloom::editor::icon {

inline constexpr const char* select = "\uf245";
inline constexpr const char* outline = "\uf040";
inline constexpr const char* hole = "\uf0c4";
inline constexpr const char* start = "\uf041";
inline constexpr const char* finish = "\uf11e";
inline constexpr const char* pin = "\uf08d";
inline constexpr const char* ruler = "\uf07e";
inline constexpr const char* shown = "\uf06e";
inline constexpr const char* hidden = "\uf070";
inline constexpr const char* add = "\uf067";
inline constexpr const char* duplicate = "\uf24d";
inline constexpr const char* trash = "\uf1f8";
inline constexpr const char* reroll = "\uf074";
inline constexpr const char* previous = "\uf053";
inline constexpr const char* next = "\uf054";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* to_start = "\uf049";
inline constexpr const char* to_end = "\uf050";
inline constexpr const char* back = "\uf048";
inline constexpr const char* forward = "\uf051";
inline constexpr const char* back_fine = "\uf104";
inline constexpr const char* forward_fine = "\uf105";
inline constexpr const char* contradiction = "\uf0e7";
inline constexpr const char* breakpoint = "\uf28d";
inline constexpr const char* top_view = "\uf279";
inline constexpr const char* figure = "\uf183";
inline constexpr const char* walk = "\uf21d";
inline constexpr const char* frame = "\uf065";
inline constexpr const char* snap = "\uf076";
inline constexpr const char* move = "\uf047";
inline constexpr const char* turn = "\uf01e";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* file = "\uf016";
inline constexpr const char* up = "\uf062";
inline constexpr const char* home = "\uf015";
inline constexpr const char* error = "\uf057";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* note = "\uf05a";
inline constexpr const char* fine = "\uf058";
inline constexpr const char* project = "\uf0ac";
inline constexpr const char* district = "\uf00a";
inline constexpr const char* picture = "\uf03e";
inline constexpr const char* keep = "\uf023";
inline constexpr const char* remove = "\uf00d";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* generate = "\uf0d0";

} // namespace cityloom::editor::icon
