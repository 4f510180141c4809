#include "core/base/settings.hpp"

#include "core/base/text.hpp"

#include <fmt/format.h>

namespace cityloom {
namespace {

std::vector<double> numbers_in(const Setting& setting) {
    using Numbers = std::vector<double>;
    return std::visit(
        Overloaded{
            [](const int* value) { return Numbers{static_cast<double>(*value)}; },
            [](const double* value) { return Numbers{*value}; },
            [](const std::optional<int>* value) { return Numbers(*value ? 1 : 0, value->value_or(0)); },
            [](const std::optional<double>* value) { return Numbers(*value ? 1 : 0, value->value_or(0)); },
            [](const glm::dvec2* value) { return Numbers{value->x, value->y}; },
            [](const glm::dvec3* value) { return Numbers{value->x, value->y, value->z}; },
            [](const Spot* value) { return Numbers{value->point.x, value->point.y}; },
            [](const bool*) { return Numbers{}; },
            [](const std::uint64_t*) { return Numbers{}; },
            [](const std::string*) { return Numbers{}; },
            [](const Choice&) { return Numbers{}; },
        },
        setting.field);
}

std::string range_of(const Setting& setting) {
    if (const auto* choice = std::get_if<Choice>(&setting.field))
        return fmt::format("`{}`", fmt::join(choice->names, "`, `"));
    if (setting.min == setting.max) return "";
    const auto bound = [](double value) {
        return value > 0 && value < 1 ? fmt::format("{:g}", value) : readable(value);
    };
    return fmt::format("{} to {}{}{}", bound(setting.min), bound(setting.max), setting.unit.empty() ? "" : " ",
                       setting.unit);
}

std::string default_of(const Setting& setting) {
    if (setting.required) return "required";
    if (const auto* flag = std::get_if<bool*>(&setting.field)) return **flag ? "`true`" : "`false`";
    const std::vector<double> numbers = numbers_in(setting);
    if (numbers.empty()) return "none";
    if (numbers.size() == 1) return fmt::format("`{}`", numbers[0]);
    return fmt::format("`[{}]`", fmt::join(numbers, ", "));
}

} // namespace

Result<> check_ranges(const Settings& settings) {
    for (const Setting& setting : settings) {
        for (const double number : numbers_in(setting)) {
            if (number >= setting.min && number <= setting.max) continue;
            return bad_input(fmt::format("{} is out of range", number), "Use a value from " + range_of(setting))
                .at(std::string(setting.key));
        }
    }
    return {};
}

std::string reference_table(const Settings& defaults) {
    std::string table = "| Key | Default | Range | Meaning |\n|---|---|---|---|\n";
    for (const Setting& setting : defaults)
        table +=
            fmt::format("| `{}` | {} | {} | {} |\n", setting.key, default_of(setting), range_of(setting), setting.help);
    return table;
}

} // namespace cityloom
