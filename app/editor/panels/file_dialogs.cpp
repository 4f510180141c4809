#include "app/editor/panels/file_dialogs.hpp"

#include "app/bundled.hpp"
#include "app/editor/state/attachments.hpp"
#include "app/editor/ui/imgui_compat.hpp"
#include "app/editor/ui/widgets.hpp"

#include <fmt/core.h>

#include <utility>

namespace cityloom::editor {

bool begin_dialog(const char* id, std::string_view title, float width) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    if (!ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(width, screen.x - em(2)), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.2), em(0.9)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.5));
    const bool open = ImGui::BeginPopupModal(
        id, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(2);
    if (open) heading(title);
    return open;
}

Path FileDialogs::home_of_document() const {
    if (!editor_.session.needs_file()) return editor_.document().file.parent_path();
    const std::vector<Path>& recent = editor_.preferences.recent_files;
    return recent.empty() ? user_home_folder() : recent.front().parent_path();
}

std::string FileDialogs::name_of_document() const {
    return editor_.document().file.empty() ? "city" : utf8(editor_.document().file.stem());
}

void FileDialogs::browse(FileBrowser::Request request, std::function<void()> then) {
    if (request.folder.empty()) request.folder = home_of_document();
    dialog_.emplace<FileBrowser>(std::move(request));
    after_browsing_ = std::move(then);
}

void FileDialogs::complain(const std::string& title, const Error& error) {
    dialog_ = Question{title, error.message(), {{"Close", {}}}};
}

void FileDialogs::unless_unsaved(const std::function<void()>& action) {
    if (!editor_.session.is_modified()) {
        action();
        return;
    }
    dialog_ = Question{"Save your changes?",
                       "This project has changes that are not saved.",
                       {{"Save", [this, action] { save(action); }}, {"Discard", action, GLFW_KEY_D}, {"Cancel", {}}}};
}

void FileDialogs::start_new() {
    unless_unsaved([this] { editor_.start_new(); });
}

void FileDialogs::open() {
    unless_unsaved([this] {
        browse({.title = "Open a project", .verb = "Open", .extensions = {".json"}, .use = [this](const Path& file) {
                    return editor_.open(file);
                }});
    });
}

void FileDialogs::open(const Path& file) {
    unless_unsaved([this, file] {
        if (const Result<> opened = editor_.open(file); !opened) complain("The project was not opened", opened.error());
    });
}

void FileDialogs::quit() {
    unless_unsaved([this] { may_quit_ = true; });
}

void FileDialogs::save(std::function<void()> then) {
    if (editor_.session.needs_file())
        save_as(std::move(then));
    else if (const Result<> saved = editor_.save(Path(editor_.document().file)); !saved)
        dialog_ = Question{"The project was not saved",
                           saved.error().message(),
                           {{"Save as…", [this, then] { save_as(then); }}, {"Cancel", {}}}};
    else if (then)
        then();
}

void FileDialogs::save_as(std::function<void()> then) {
    browse({.title = is_bundled(editor_.document().file) ? "Save a copy of this example" : "Save the project",
            .verb = "Save",
            .extensions = {".json"},
            .new_name = name_of_document() + ".json",
            .use = [this](const Path& file) { return editor_.save(file); }},
           std::move(then));
}

void FileDialogs::export_layout() {
    browse({.title = editor_.showing() == Showing::Mockup ? "Export the mockup's layout" : "Export the layout",
            .verb = "Export",
            .extensions = {".json"},
            .new_name = name_of_document() + ".layout.json",
            .use = [this](const Path& file) { return editor_.export_layout(file); }});
}

void FileDialogs::offer_recovery() {
    for (const Path& autosave : editor_.session.autosaves().abandoned()) {
        const Result<Rescued> rescued = Autosave::read(autosave);
        if (!rescued) {
            editor_.report(rescued.error());
            continue;
        }
        const auto recover = [this, work = *rescued] {
            if (const Result<> recovered = editor_.recover(work); !recovered) editor_.report(recovered.error());
        };
        const auto discard = [this, autosave] {
            Autosave::discard(autosave);
            offer_recovery();
        };
        const Path& file = rescued->document.file;
        dialog_ = Question{
            "Recover unsaved work?",
            fmt::format("Cityloom ended with unsaved changes to {}.", file.empty() ? "a new project" : utf8(file)),
            {{"Recover", recover}, {"Discard", discard}, {"Later", {}}}};
        return;
    }
}

void FileDialogs::choose_kit() {
    browse({.title = "Choose a kit", .verb = "Choose", .extensions = {".json"}, .use = [this](const Path& file) {
                return attach_kit(editor_, file);
            }});
}

void FileDialogs::choose_prefab(bool for_border) {
    const Path kit = editor_.selected()->kit;
    browse({.title = for_border ? "Add a border prefab" : "Add a prefab",
            .verb = "Add",
            .extensions = {".obj"},
            .folder = is_bundled(kit) ? Path{} : kit.parent_path(),
            .use = [this, for_border](const Path& file) { return attach_prefab(editor_, file, for_border); }});
}

void FileDialogs::choose_reference() {
    browse({.title = "Choose a picture to trace",
            .verb = "Choose",
            .extensions = {".png", ".jpg", ".jpeg", ".bmp", ".tga"},
            .use = [this](const Path& file) { return attach_reference(editor_, file); }});
}

void FileDialogs::accept_drop(const Path& file) {
    const FileKind kind = kind_of_file(file);
    if (kind == FileKind::Project) {
        open(file);
        return;
    }
    const Result<> used = kind == FileKind::Kit    ? attach_kit(editor_, file)
                          : kind == FileKind::Mesh ? attach_prefab(editor_, file, false)
                                                   : attach_reference(editor_, file);
    if (!used) complain("The file was not used", used.error());
}

void FileDialogs::draw_question(const Input& input) {
    const Question question = std::get<Question>(dialog_);
    paragraph(question.text);
    ImGui::Dummy({0, em(0.4)});
    for (const Question::Answer& answer : question.answers) {
        const bool is_first = &answer == &question.answers.front();
        const bool is_last = &answer == &question.answers.back();
        const bool clicked =
            is_first ? primary_button(answer.label, em(6.5)) : ImGui::Button(answer.label.c_str(), {em(6.5), 0});
        if (!is_last) ImGui::SameLine();
        if (!clicked && !input.pressed(answer.key) && !(is_first && input.pressed(GLFW_KEY_ENTER)) &&
            !(is_last && input.pressed(GLFW_KEY_ESCAPE)))
            continue;
        dialog_ = {};
        if (answer.act) answer.act();
    }
}

void FileDialogs::draw(const Input& input) {
    FileBrowser* browser = std::get_if<FileBrowser>(&dialog_);
    if (!is_open() || !begin_dialog("file dialog", browser ? browser->title() : std::get<Question>(dialog_).title,
                                    em(browser ? 38 : 28)))
        return;
    if (!browser) {
        draw_question(input);
    } else if (const FileBrowser::Outcome outcome = browser->draw(input); outcome != FileBrowser::Outcome::Open) {
        dialog_ = {};
        if (const auto then = std::exchange(after_browsing_, {}); then && outcome == FileBrowser::Outcome::Done) then();
    }
    if (!is_open()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace cityloom::editor
