#pragma once

#include "core/base/settings.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace cityloom {

/// A text as a JSON string, quotes included.
std::string json_string(std::string_view text);

/// A JSON value on its way to a file that people read and compare. Keys keep their order, and a list or object stays
/// on one line while it fits.
class JsonValue {
public:
    JsonValue(bool value) : text_(value ? "true" : "false") {}
    JsonValue(int value) : text_(std::to_string(value)) {}
    JsonValue(std::uint64_t value) : text_(std::to_string(value)) {}
    JsonValue(double value);
    JsonValue(const std::string& value) : text_(json_string(value)) {}
    JsonValue(const char* value) : text_(json_string(value)) {}
    JsonValue(glm::dvec2 point) : JsonValue(list(std::array{point.x, point.y})) {}

    static JsonValue object() { return {'{', '}'}; }
    static JsonValue list() { return {'[', ']'}; }

    template <class Items>
    static JsonValue list(const Items& items) {
        JsonValue result = list();
        for (const auto& item : items) result.push(item);
        return result;
    }

    JsonValue& push(JsonValue item);
    JsonValue& set(std::string_view key, JsonValue value);
    /// Adds each setting that has a value.
    JsonValue& set(const Settings& settings);

    /// The whole file, with its final newline.
    std::string file_text() const;

private:
    JsonValue(char opening, char closing) : text_(1, opening), closing_(closing) {}

    std::string on_one_line() const;
    void write(std::string& out, int indent) const;

    std::string key_;  ///< `"name": `, inside an object.
    std::string text_; ///< A single value, or the opening bracket.
    char closing_ = 0;
    std::vector<JsonValue> children_;
};

} // namespace cityloom
