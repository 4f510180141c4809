#include "app/editor/panels/file_browser.hpp"

#include "app/editor/ui/imgui_compat.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"
#include "core/base/system.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace cityloom::editor {
namespace fs = std::filesystem;

FileBrowser::FileBrowser(Request request) : request_(std::move(request)), name_(request_.new_name.value_or("")) {
    go_to(Path(request_.folder));
}

void FileBrowser::go_to(const Path& folder) {
    request_.folder = full_path(folder);
    entries_.clear();
    std::error_code failed;
    std::error_code ignored;
    for (fs::directory_iterator entry(request_.folder, failed); entry != fs::directory_iterator();
         entry.increment(failed)) {
        const std::string name = utf8(entry->path().filename());
        const bool is_folder = entry->is_directory(ignored);
        if (!name.starts_with('.') &&
            (is_folder || std::ranges::count(request_.extensions, lower_case(utf8(entry->path().extension()))) > 0))
            entries_.push_back({!is_folder, lower_case(name), name});
    }
    std::ranges::sort(entries_);
    complaint_ = failed ? "This folder cannot be read: " + failed.message() : "";
}

bool FileBrowser::draw_entries() {
    bool accepted = false;
    std::optional<Path> entered;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, palette::well);
    ImGui::BeginChild("entries", {0, std::min(em(18), ImGui::GetIO().DisplaySize.y * 0.45F)}, true);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (int i = 0; i < count_of(entries_); ++i) {
        const Entry& entry = entries_[i];
        if (!list_row(i, fmt::format("{}  {}", entry.is_file ? icon::file : icon::folder, entry.name),
                      entry.is_file && entry.name == name_))
            continue;
        if (entry.is_file)
            accepted = std::exchange(name_, entry.name) == entry.name && !request_.new_name;
        else
            entered = request_.folder / path_from_utf8(entry.name);
    }
    if (entries_.empty()) text("No folders, and no " + listed(request_.extensions, "or") + " files.", palette::muted);
    if (entered) ImGui::SetScrollY(0);
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (entered) go_to(*entered);
    return accepted;
}

FileBrowser::Outcome FileBrowser::accept() {
    wants_focus_ = true;
    if (name_.empty()) return Outcome::Open;
    Path file = name_.starts_with("~/") ? user_home_folder() / path_from_utf8(name_.substr(2))
                                        : request_.folder / path_from_utf8(name_);
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
        go_to(file);
        name_ = request_.new_name.value_or("");
        return Outcome::Open;
    }
    if (request_.new_name && !file.has_extension()) file += request_.extensions.front();
    if (request_.new_name && fs::exists(file, ignored) && std::exchange(to_replace_, file) != file) {
        complaint_ =
            fmt::format("{} is there already. Choose {} again to replace it.", utf8(file.filename()), request_.verb);
        return Outcome::Open;
    }
    const Result<> used = request_.use(file);
    if (used) return Outcome::Done;
    complaint_ = used.error().message();
    return Outcome::Open;
}

FileBrowser::Outcome FileBrowser::draw(const Input& input) {
    if (icon_button(icon::up, "The folder above", false, request_.folder.has_relative_path()))
        go_to(request_.folder.parent_path());
    ImGui::SameLine();
    if (icon_button(icon::home, "Your home folder")) go_to(user_home_folder());
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    clipped_text(utf8(request_.folder), palette::muted);
    bool accepted = draw_entries();

    form_label("Name or path");
    if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    text_field("##name", name_, ImGuiInputTextFlags_AutoSelectAll);
    if (!complaint_.empty()) paragraph(complaint_, palette::error);
    ImGui::Spacing();
    accepted = primary_button(request_.verb, em(6)) || accepted || input.pressed(GLFW_KEY_ENTER);
    ImGui::SameLine();
    if (ImGui::Button("Cancel", {em(6), 0}) || input.pressed(GLFW_KEY_ESCAPE)) return Outcome::Cancelled;
    return accepted ? accept() : Outcome::Open;
}

} // namespace cityloom::editor
