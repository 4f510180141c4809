#include "core/base/json_reader.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <ranges>
#include <set>

namespace cityloom {
namespace {

/// A first pass that builds nothing. It stops at what the parser would let through silently or at great cost.
class StructureCheck final : public nlohmann::json_sax<Json> {
public:
    explicit StructureCheck(std::string_view text) : text_(text) {}

    const Error& fault() const { return fault_; }

    bool null() override { return next_value(); }
    bool boolean(bool) override { return next_value(); }
    bool number_integer(number_integer_t) override { return next_value(); }
    bool number_unsigned(number_unsigned_t) override { return next_value(); }
    bool number_float(number_float_t, const string_t&) override { return next_value(); }
    bool string(string_t&) override { return next_value(); }
    bool binary(binary_t&) override { return next_value(); }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        Level& level = levels_.back();
        level.key = name;
        if (!level.keys.insert(name).second)
            return stop(bad_input(fmt::format("the key \"{}\" is given twice", name), "Keep one").at(place()));
        if (level.keys.size() > max_keys)
            return stop(bad_input("one object has more than " + counted(max_keys, "key"), "Use fewer").at(place()));
        return true;
    }

    bool parse_error(std::size_t offset, const std::string&, const Json::exception& failure) override {
        const std::string_view before = text_.substr(0, offset > 0 ? offset - 1 : 0);
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        std::string_view detail = failure.what();
        detail.remove_prefix(detail.contains(" - ") ? detail.find(" - ") + 3 : detail.find("] ") + 2);
        detail = detail.substr(0, detail.find("; last read"));
        return stop(bad_input(fmt::format("not valid JSON: {}", detail),
                              "Save it as UTF-8, with straight double quotes, forward slashes in paths, and commas "
                              "only between items")
                        .at(fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1, column)));
    }

private:
    static constexpr int max_depth = 32;
    static constexpr int max_keys = 20'000;

    struct Level {
        std::set<std::string> keys;
        std::string key;
        int values = 0;
    };

    bool next_value() {
        if (!levels_.empty()) ++levels_.back().values;
        return true;
    }

    bool enter() {
        next_value();
        levels_.emplace_back();
        return count_of(levels_) <= max_depth ||
               stop(
                   bad_input(fmt::format("brackets nest more than {} deep", max_depth), "Check that this is the file"));
    }

    bool leave() {
        levels_.pop_back();
        return true;
    }

    bool stop(Error error) {
        fault_ = std::move(error);
        return false;
    }

    std::string place() const {
        std::string path;
        for (const Level& level : levels_)
            path += (path.empty() ? "" : ".") + (level.keys.empty() ? std::to_string(level.values - 1) : level.key);
        return path;
    }

    std::string_view text_;
    std::vector<Level> levels_;
    Error fault_;
};

Result<Json*> step_into(Json& parent, const std::string& key) {
    if (parent.is_object() || parent.is_null()) return &parent[key];
    if (!parent.is_array())
        return bad_input(fmt::format("there is nothing called \"{}\" inside a single value", key), "Shorten the key");
    std::size_t index = 0;
    const auto [end, failure] = std::from_chars(key.data(), key.data() + key.size(), index);
    if (failure != std::errc{} || end != key.data() + key.size() || index >= parent.size())
        return bad_input(fmt::format("there is no item \"{}\" in a list of {}", key, parent.size()),
                         "Give its position, counting from 0");
    return &parent[index];
}

} // namespace

bool has_comments(std::string_view text) {
    return !Json::accept(text);
}

Result<JsonReader> JsonReader::parse(std::string_view text, const Path& file) {
    constexpr bool allow_comments = true;
    StructureCheck check(text);
    if (!Json::sax_parse(text, &check, Json::input_format_t::json, true, allow_comments))
        return Error(check.fault()).in(file);
    return JsonReader(std::make_shared<Json>(Json::parse(text, nullptr, false, allow_comments)), file);
}

Result<JsonReader> JsonReader::open(const Path& file) {
    const Result<std::string> text = read_file(file);
    RETURN_IF_FAILED(text);
    return parse(*text, full_path(file));
}

std::string JsonReader::format() const {
    const auto found = json_->find("format");
    return found != json_->end() && found->is_string() ? found->get<std::string>() : "";
}

Result<> JsonReader::expect_format(std::string_view name, int newest_version) {
    if (const std::string found = format(); found != name)
        return bad_input(found.empty() ? "the file does not name its format"
                                       : fmt::format("this is a \"{}\" file", found),
                         fmt::format(R"(Give a file that has "format": "{}")", name))
            .at("format")
            .in(file_);
    const JsonNode node = root().required("version");
    if (const int version = node.integer(); version > newest_version)
        node.fail(bad_input(fmt::format("version {} is newer than this Cityloom, which reads up to version {}", version,
                                        newest_version),
                            "Update Cityloom"));
    else if (version < 1)
        node.fail(bad_input("versions start at 1", fmt::format("Write {} here", newest_version)));
    return finish();
}

Result<> JsonReader::apply(std::string_view assignment) {
    const std::string place = fmt::format("--set {}", assignment);
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos || equals == 0)
        return bad_input("this is not KEY=VALUE", "Write it like districts.0.maze.loops=2").at(place);

    const std::string_view path = assignment.substr(0, equals);
    Json* target = json_.get();
    for (const auto key : std::views::split(path, '.')) {
        const Result<Json*> inner = step_into(*target, std::string(key.begin(), key.end()));
        if (!inner) return Error(inner.error()).at(place).in(file_);
        target = *inner;
    }
    // Shells strip quotes, so a bare word is a text, and so is anything that replaces one.
    const std::string_view text = assignment.substr(equals + 1);
    Json value = Json::parse(text, nullptr, false);
    const bool is_text = value.is_discarded() || (target->is_string() && !value.is_string());
    *target = is_text ? Json(text) : std::move(value);
    assigned_.emplace_back(path);
    return {};
}

Result<> JsonReader::finish() const {
    if (!fault_) return {};
    Error error = *fault_;
    if (std::ranges::find(assigned_, error.place) != assigned_.end()) error.place = "--set " + error.place;
    return std::move(error).in(file_);
}

} // namespace cityloom
