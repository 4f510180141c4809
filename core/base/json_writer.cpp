#include "core/base/json_writer.hpp"

#include "core/base/maths.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace cityloom {

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

JsonValue::JsonValue(double value) : text_(fmt::format("{}", value + 0.0)) {}

JsonValue& JsonValue::push(JsonValue item) {
    children_.push_back(std::move(item));
    return *this;
}

JsonValue& JsonValue::set(std::string_view key, JsonValue value) {
    value.key_ = json_string(key) + ": ";
    return push(std::move(value));
}

JsonValue& JsonValue::set(const Settings& settings) {
    for (const Setting& setting : settings) {
        const std::string_view key = setting.key;
        std::visit(Overloaded{
                       [&](auto* value) { set(key, *value); },
                       [&]<class Number>(std::optional<Number>* value) {
                           if (*value) set(key, **value);
                       },
                       [&](glm::dvec3* value) { set(key, list(std::array{value->x, value->y, value->z})); },
                       [&](Spot* spot) {
                           JsonValue point(spot->point);
                           set(key, spot->level == 0 ? point : point.push(spot->level));
                       },
                       [&](const Choice& choice) { set(key, std::string(choice.names[choice.get()])); },
                   },
                   setting.field);
    }
    return *this;
}

std::string JsonValue::on_one_line() const {
    std::string line = key_ + text_;
    for (const JsonValue& child : children_) line += (&child == children_.data() ? "" : ", ") + child.on_one_line();
    if (closing_) line += closing_;
    return line;
}

void JsonValue::write(std::string& out, int indent) const {
    constexpr int line_width = 110;
    out.append(indent, ' ');
    if (const std::string line = on_one_line();
        children_.empty() || (indent > 0 && indent + count_of(line) <= line_width)) {
        out += line;
        return;
    }
    out += key_ + text_;
    for (const JsonValue& child : children_) {
        out += &child == children_.data() ? "\n" : ",\n";
        child.write(out, indent + 2);
    }
    out += '\n' + std::string(indent, ' ') + closing_;
}

std::string JsonValue::file_text() const {
    std::string out;
    write(out, 0);
    return out + '\n';
}

} // namespace cityloom
