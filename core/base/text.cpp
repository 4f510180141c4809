#include "core/base/text.hpp"

#include "core/base/maths.hpp"

#include <fmt/core.h>

#include <ranges>

namespace cityloom {
namespace {

int edit_distance(std::string_view a, std::string_view b) {
    std::vector<int> row(b.size() + 1);
    std::ranges::copy(std::views::iota(0, count_of(row)), row.begin());
    for (const char letter : a) {
        int diagonal = row[0]++;
        for (int j = 1; j <= count_of(b); ++j) {
            const int replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string readable(double number) {
    std::string text = fmt::format("{:.2f}", number + 0.0);
    const int first_digit = text.starts_with('-') ? 1 : 0;
    for (int comma = count_of(text) - 6; comma > first_digit; comma -= 3) text.insert(text.begin() + comma, ',');
    while (text.ends_with('0')) text.pop_back();
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string counted(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", readable(static_cast<double>(count)), noun, count == 1 ? "" : "s");
}

std::string readable(Cell cell) {
    return fmt::format("[{}, {}, {}]", cell.x, cell.y, cell.z);
}

std::string readable_sides(Sides sides) {
    std::vector<std::string> names;
    for (const Side side : all_sides)
        if (has(sides, side)) names.emplace_back(name_of(side));
    return listed(names);
}

std::string listed(std::span<const std::string> words, std::string_view last_joint) {
    std::string text;
    for (int i = 0; i < count_of(words); ++i) {
        if (i > 0) text += i + 1 < count_of(words) ? ", " : fmt::format(" {} ", last_joint);
        text += words[i];
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::string unused_name(const std::string& wanted, const std::vector<std::string>& taken) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(taken, name) > 0; ++number) name = fmt::format("{} {}", wanted, number);
    return name;
}

std::string suggest(std::string_view given, const std::vector<std::string>& known) {
    constexpr int longest_compared = 64;
    constexpr int most_listed = 16;
    const auto comparable = [](std::string_view name) { return lower_case(name.substr(0, longest_compared)); };

    const std::string* nearest = nullptr;
    int least = std::min(2 + count_of(given) / 4, 6);
    for (const std::string& name : known) {
        if (const int distance = edit_distance(comparable(given), comparable(name)); distance < least) {
            nearest = &name;
            least = distance;
        }
    }
    if (nearest) return fmt::format("You may mean \"{}\"", *nearest);
    if (known.empty()) return "There is none to choose from";

    std::vector<std::string> quoted;
    for (const std::string& name : std::span(known).first(std::min(count_of(known), most_listed)))
        quoted.push_back('"' + name + '"');
    if (count_of(known) > most_listed) quoted.push_back(counted(count_of(known) - most_listed, "other"));
    return "Use " + listed(quoted, "or");
}

} // namespace cityloom
