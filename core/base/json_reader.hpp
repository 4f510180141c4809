#pragma once

#include "core/base/files.hpp"
#include "core/base/settings.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>

namespace cityloom {

using Json = nlohmann::ordered_json;

/// A place in a JSON file. A read that fails returns a neutral value and records the first fault in the file's
/// reader, so that code can read straight through and check once at the end.
class JsonNode {
public:
    JsonNode(const Json* value, std::string place, std::optional<Error>* fault)
        : value_(value), place_(std::move(place)), fault_(fault) {}

    /// Whether the value is there. `null` counts as left out.
    explicit operator bool() const { return value_ != nullptr; }

    JsonNode optional(std::string_view key) const;
    JsonNode required(std::string_view key) const;
    /// The entries of a list; none if it is left out.
    std::vector<JsonNode> items() const;
    /// The keys and values of an object; none if it is left out.
    std::vector<std::pair<std::string, JsonNode>> members() const;

    bool flag() const;
    double number() const;
    int integer() const;
    std::uint64_t natural() const;
    std::string text() const;
    std::vector<std::string> texts() const;
    glm::dvec2 point() const;
    /// A list of `least` to `most` entries, described to the user by `example`. The result has `most` entries.
    std::vector<JsonNode> tuple(int least, int most, std::string_view example) const;

    /// Refuses any key that is neither a setting nor in `other_keys`, then reads the settings and checks their ranges.
    void read(const Settings& settings, const std::vector<std::string>& other_keys = {}) const;

    void fail(Error error) const;

private:
    bool expect(bool matches, std::string_view wanted) const;
    JsonNode child(const Json* value, std::string_view key) const;

    const Json* value_;
    std::string place_;
    std::optional<Error>* fault_;
};

/// For a text that JsonReader accepts.
bool has_comments(std::string_view text);

class JsonReader {
public:
    /// Parses text that came from `file`. A byte order mark and comments are allowed; a key given twice is not.
    static Result<JsonReader> parse(std::string_view text, const Path& file);
    static Result<JsonReader> open(const Path& file);

    const Path& file() const { return file_; }
    JsonNode root() { return {json_.get(), "", &fault_}; }
    /// The value of "format", or nothing.
    std::string format() const;
    /// Refuses another format, or a version newer than `newest_version`.
    Result<> expect_format(std::string_view name, int newest_version);
    /// Applies "districts.0.maze.loops=2" to the parsed file, before it is read.
    Result<> apply(std::string_view assignment);
    /// The first fault that any node met.
    Result<> finish() const;

private:
    JsonReader(std::shared_ptr<Json> json, Path file) : json_(std::move(json)), file_(std::move(file)) {}

    std::shared_ptr<Json> json_;
    Path file_;
    std::optional<Error> fault_;
    std::vector<std::string> assigned_;
};

} // namespace cityloom
