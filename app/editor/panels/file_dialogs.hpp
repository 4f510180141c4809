#pragma once

#include "app/editor/panels/file_browser.hpp"
#include "app/editor/state/editor.hpp"

namespace cityloom::editor {

/// The file commands, with the questions that they may have to ask first. One dialog is open at a time.
class FileDialogs {
public:
    explicit FileDialogs(Editor& editor) : editor_(editor) {}

    void draw(const Input& input);
    bool is_open() const { return !std::holds_alternative<std::monostate>(dialog_); }
    bool may_quit() const { return may_quit_; }

    /// These four first offer to save unsaved changes.
    void start_new();
    void open();
    void open(const Path& file);
    void quit();

    void save(std::function<void()> then = {});
    void save_as(std::function<void()> then = {});
    void export_layout();
    /// Asks about the newest work that an editor left unsaved, if there is any.
    void offer_recovery();

    void choose_kit();
    void choose_prefab(bool for_border);
    void choose_reference();
    /// Does what suits the file: a project, a kit, a mesh or a picture.
    void accept_drop(const Path& file);

private:
    struct Question {
        struct Answer {
            std::string label;
            std::function<void()> act;
            int key = 0; ///< The first answer also takes Enter, and the last Escape.
        };

        std::string title;
        std::string text;
        std::vector<Answer> answers;
    };

    void unless_unsaved(const std::function<void()>& action);
    void browse(FileBrowser::Request request, std::function<void()> then = {});
    void complain(const std::string& title, const Error& error);
    void draw_question(const Input& input);
    Path home_of_document() const;
    std::string name_of_document() const;

    Editor& editor_;
    std::variant<std::monostate, Question, FileBrowser> dialog_;
    std::function<void()> after_browsing_;
    bool may_quit_ = false;
};

/// Starts a modal dialog of a fixed width, with its title, in the middle of the window. End it with ImGui::EndPopup.
bool begin_dialog(const char* id, std::string_view title, float width);

} // namespace cityloom::editor
