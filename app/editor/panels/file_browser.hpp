#pragma once

#include "app/editor/ui/input_queue.hpp"

#include <functional>

namespace cityloom::editor {

/// The body of a dialog that picks a file to read or to write.
class FileBrowser {
public:
    struct Request {
        std::string title{};
        std::string verb{};
        std::vector<std::string> extensions{}; ///< The first is added to a new name that has none.
        Path folder{};
        std::optional<std::string> new_name{}; ///< Given when the file is to be written.
        std::function<Result<>(const Path&)> use{};
    };

    explicit FileBrowser(Request request);

    const std::string& title() const { return request_.title; }

    enum class Outcome : std::uint8_t { Open, Done, Cancelled };
    Outcome draw(const Input& input);

private:
    struct Entry {
        bool is_file;
        std::string sort_key;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    void go_to(const Path& folder);
    /// Returns whether a file was double-clicked.
    bool draw_entries();
    Outcome accept();

    Request request_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string complaint_;
    Path to_replace_; ///< A file that the user has been asked about once.
    bool wants_focus_ = true;
};

} // namespace cityloom::editor
