#include "core/base/json_reader.hpp"
#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace cityloom {
namespace {

std::string describe(const Json& value) {
    constexpr std::size_t longest_quoted = 40;
    if (value.is_array()) return "a list of " + counted(count_of(value), "item");
    if (value.is_object()) return "an object";
    const std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
    return text.size() > longest_quoted ? "a long text" : (value.is_string() ? "the text " : "") + text;
}

bool is_whole(const Json& value, double least, double most) {
    if (!value.is_number()) return false;
    const auto number = value.get<double>();
    return number == std::floor(number) && number >= least && number <= most;
}

void read_choice(const JsonNode& node, const Choice& choice) {
    const std::string name = node.text();
    const auto found = std::ranges::find(choice.names, name);
    if (found != choice.names.end())
        choice.set(static_cast<int>(found - choice.names.begin()));
    else
        node.fail(bad_input(fmt::format("\"{}\" is not one of the choices", name),
                            suggest(name, {choice.names.begin(), choice.names.end()})));
}

void read_field(const JsonNode& node, const Setting::Field& field) {
    std::visit(Overloaded{
                   [&](bool* value) { *value = node.flag(); },
                   [&](int* value) { *value = node.integer(); },
                   [&](std::uint64_t* value) { *value = node.natural(); },
                   [&](double* value) { *value = node.number(); },
                   [&](std::optional<int>* value) { *value = node.integer(); },
                   [&](std::optional<double>* value) { *value = node.number(); },
                   [&](std::string* value) { *value = node.text(); },
                   [&](glm::dvec2* value) { *value = node.point(); },
                   [&](glm::dvec3* value) {
                       const auto parts = node.tuple(3, 3, "[x, y, z]");
                       *value = {parts[0].number(), parts[1].number(), parts[2].number()};
                   },
                   [&](Spot* value) {
                       const auto parts = node.tuple(2, 3, "[x, y]");
                       *value = {{parts[0].number(), parts[1].number()}, parts[2].integer()};
                   },
                   [&](const Choice& choice) { read_choice(node, choice); },
               },
               field);
}

} // namespace

void JsonNode::fail(Error error) const {
    if (!*fault_) *fault_ = place_.empty() ? std::move(error) : std::move(error).under(place_);
}

bool JsonNode::expect(bool matches, std::string_view wanted) const {
    if (value_ && !matches)
        fail(bad_input(fmt::format("found {}", describe(*value_)), fmt::format("Write {} here", wanted)));
    return matches;
}

JsonNode JsonNode::child(const Json* value, std::string_view key) const {
    return {value, place_.empty() ? std::string(key) : fmt::format("{}.{}", place_, key), fault_};
}

JsonNode JsonNode::optional(std::string_view key) const {
    if (!expect(value_ && value_->is_object(), "an object in braces")) return child(nullptr, key);
    const auto found = value_->find(std::string(key));
    return child(found == value_->end() || found->is_null() ? nullptr : &*found, key);
}

JsonNode JsonNode::required(std::string_view key) const {
    JsonNode node = optional(key);
    if (value_ && !node) fail(bad_input(fmt::format("the key \"{}\" is missing", key), "Add it"));
    return node;
}

std::vector<JsonNode> JsonNode::items() const {
    std::vector<JsonNode> nodes;
    if (expect(value_ && value_->is_array(), "a list in square brackets"))
        for (const Json& item : *value_) nodes.push_back(child(&item, std::to_string(nodes.size())));
    return nodes;
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members() const {
    std::vector<std::pair<std::string, JsonNode>> nodes;
    if (expect(value_ && value_->is_object(), "an object in braces"))
        for (const auto& member : value_->items())
            nodes.emplace_back(member.key(), child(&member.value(), member.key()));
    return nodes;
}

bool JsonNode::flag() const {
    return expect(value_ && value_->is_boolean(), "true or false, without quotes,") && value_->get<bool>();
}

double JsonNode::number() const {
    return expect(value_ && value_->is_number(), "a number, without quotes,") ? value_->get<double>() : 0;
}

int JsonNode::integer() const {
    const bool fits = value_ && is_whole(*value_, -2e9, 2e9);
    return expect(fits, "a whole number of at most nine digits, without quotes,") ? value_->get<int>() : 0;
}

std::uint64_t JsonNode::natural() const {
    const bool fits = value_ && (value_->is_number_unsigned() || is_whole(*value_, 0, 0x1p53));
    return expect(fits, "a whole number from 0 to 2^64 - 1, without quotes,") ? value_->get<std::uint64_t>() : 0;
}

std::string JsonNode::text() const {
    return expect(value_ && value_->is_string(), "a text in double quotes") ? value_->get<std::string>() : "";
}

std::vector<std::string> JsonNode::texts() const {
    std::vector<std::string> texts;
    for (const JsonNode& item : items()) texts.push_back(item.text());
    return texts;
}

std::vector<JsonNode> JsonNode::tuple(int least, int most, std::string_view example) const {
    const bool fits = value_ && value_->is_array() && count_of(*value_) >= least && count_of(*value_) <= most;
    std::vector<JsonNode> parts = expect(fits, example) ? items() : std::vector<JsonNode>{};
    parts.resize(most, child(nullptr, ""));
    return parts;
}

glm::dvec2 JsonNode::point() const {
    const auto parts = tuple(2, 2, "[x, y]");
    return {parts[0].number(), parts[1].number()};
}

void JsonNode::read(const Settings& settings, const std::vector<std::string>& other_keys) const {
    std::vector<std::string> known = other_keys;
    for (const Setting& setting : settings) known.emplace_back(setting.key);
    for (const auto& [key, node] : members())
        if (!*fault_ && std::ranges::find(known, key) == known.end())
            node.fail(bad_input(fmt::format("unknown key \"{}\"", key), suggest(key, known)));

    for (const Setting& setting : settings)
        if (const JsonNode node = setting.required ? required(setting.key) : optional(setting.key))
            read_field(node, setting.field);
    if (const Result<> in_range = check_ranges(settings); !in_range) fail(in_range.error());
}

} // namespace cityloom
