#pragma once

#include "core/base/cell.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Wording shared by messages, summaries and the editor.
namespace cityloom {

/// "1,500" or "12.5": thousands grouped, at most two decimals.
std::string readable(double number);
/// "1 cell", "1,200 cells".
std::string counted(long long count, std::string_view noun);
/// "[3, 4, 0]", as a cell is written in files.
std::string readable(Cell cell);
/// "east, north and south".
std::string readable_sides(Sides sides);
/// "a, b and c".
std::string listed(std::span<const std::string> words, std::string_view last_joint = "and");
std::string lower_case(std::string_view text);

/// `wanted`, or if that is among `taken`, "wanted 2", "wanted 3" and so on.
std::string unused_name(const std::string& wanted, const std::vector<std::string>& taken);

/// Advice for a name that is not among `known`: the one that was probably meant, or else the choices.
std::string suggest(std::string_view given, const std::vector<std::string>& known);

} // namespace cityloom
