#include "app/editor/state/session.hpp"

#include "app/bundled.hpp"
#include "core/kit/kit_edits.hpp"
#include "core/kit/kit_file.hpp"
#include "core/project/project_file.hpp"

#include <fmt/core.h>

namespace cityloom::editor {
namespace fs = std::filesystem;
namespace {

Result<> check_can_be_read_back(const Project& project) {
    for (const DistrictEntry& district : project.districts) {
        RETURN_IF_FAILED(check_ranges_of(district.placement));
        RETURN_IF_FAILED(check_ranges_of(district.settings));
        if (district.settings.maze) RETURN_IF_FAILED(check_ranges_of(*district.settings.maze));
    }
    if (project.reference) RETURN_IF_FAILED(check_ranges_of(*project.reference));
    return {};
}

/// `folder / (stem + ending)`, with a number after the stem if that is taken.
Path unused_path(const Path& folder, const std::string& stem, std::string_view ending) {
    std::error_code ignored;
    Path path = folder / path_from_utf8(fmt::format("{}{}", stem, ending));
    for (int number = 2; fs::exists(path, ignored); ++number)
        path = folder / path_from_utf8(fmt::format("{}-{}{}", stem, number, ending));
    return path;
}

/// Writes a file that was last seen to hold `known`. If that would lose another program's changes, or comments, the
/// old file is kept beside it.
Result<> overwrite(const Path& file, const std::string& known, const std::string& text,
                   std::vector<std::string>& remarks) {
    if (const Result<std::string> old = read_file(file); old && *old != text && (*old != known || has_comments(*old))) {
        const Path copy = unused_path(file.parent_path(), utf8(file.filename()), ".bak");
        RETURN_IF_FAILED(write_file(copy, *old));
        remarks.push_back(fmt::format("{} had {}, so its old contents are kept as {}", utf8(file.filename()),
                                      *old != known ? "changed on disk" : "comments", utf8(copy.filename())));
    }
    return write_file(file, text);
}

} // namespace

Result<> Session::edit(const std::string& label, const std::function<Result<>(Document&)>& change) {
    Document edited = document();
    RETURN_IF_FAILED(change(edited));
    RETURN_IF_FAILED(check_can_be_read_back(edited.project));
    edited.load_kits();
    if (history_.commit(std::move(edited), label)) ++revision_;
    note_new_kits();
    return {};
}

void Session::cancel_gesture() {
    history_.cancel_gesture();
    ++revision_;
}

void Session::undo() {
    history_.undo();
    ++revision_;
}

void Session::redo() {
    history_.redo();
    ++revision_;
}

void Session::replace(Document document) {
    saved_project_ = document.project;
    saved_text_ = read_file(document.file).value_or("");
    history_ = History(std::move(document));
    kits_on_disk_.clear();
    note_new_kits();
    ++revision_;
}

void Session::start_new() {
    replace({});
}

Result<> Session::open(const Path& file) {
    Result<Document> opened = load_document(file);
    RETURN_IF_FAILED(opened);
    replace(std::move(*opened));
    return {};
}

Result<> Session::recover(const Rescued& rescued) {
    if (!open(rescued.document.file)) replace({rescued.document.file});
    RETURN_IF_FAILED(edit("Recover", [&](Document& edited) -> Result<> {
        edited = rescued.document;
        return {};
    }));
    end_gesture();
    RETURN_IF_FAILED(autosave()); // the work is never without a copy on disk
    Autosave::discard(rescued.autosave);
    return {};
}

void Session::note_kit(const Path& file) {
    watcher_.note(file);
    kits_on_disk_.insert_or_assign(file, KitOnDisk{load_shared_kit(file), read_file(file).value_or("")});
}

void Session::note_new_kits() {
    for (const auto& [file, kit] : document().kits)
        if (!kits_on_disk_.contains(file)) note_kit(file);
}

std::vector<Path> Session::edited_kits() const {
    std::vector<Path> edited;
    for (const auto& [file, kit] : document().kits)
        if (kit && !same_kit(kit, kits_on_disk_.at(file).kit)) edited.push_back(file);
    return edited;
}

bool Session::is_modified() const {
    return document().project != saved_project_ || !edited_kits().empty();
}

bool Session::needs_file() const {
    return document().file.empty() || is_bundled(document().file);
}

Result<Path> Session::copy_bundled_kit(const Path& kit, const Path& folder) {
    const Path copy_folder = unused_path(folder, utf8(kit.parent_path().filename()) + "-kit", "");
    RETURN_IF_FAILED(make_folder(copy_folder));
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(kit.parent_path(), ignored)) {
        const Result<std::string> content = read_file(entry.path()); // not copied, as installed files are read-only
        RETURN_IF_FAILED(content);
        RETURN_IF_FAILED(write_file(copy_folder / entry.path().filename(), *content));
    }

    Path copy = copy_folder / kit.filename();
    history_.rewrite([&](Document& step) {
        if (auto entry = step.kits.extract(kit); entry && entry.mapped()) {
            Kit moved = **entry.mapped();
            move_kit(moved, copy);
            step.kits[copy] = std::make_shared<const Kit>(std::move(moved));
        }
        for (DistrictEntry& district : step.project.districts)
            if (district.kit == kit) district.kit = copy;
        step.load_kits();
    });
    note_kit(copy);
    ++revision_;
    return copy;
}

Result<std::vector<std::string>> Session::save(const Path& file) {
    end_gesture();
    const Path project_file = full_path(file);
    if (is_bundled(project_file))
        return bad_input("is among the files that come with Cityloom", "Save it in a folder of your own")
            .in(project_file);
    if (document().kits.contains(project_file))
        return bad_input("is one of the project's kits", "Choose another name").in(project_file);
    std::error_code ignored;
    if (!fs::is_directory(project_file.parent_path(), ignored))
        return bad_input("is in a folder that does not exist", "Choose another place").in(project_file);

    std::vector<std::string> remarks;
    for (Path kit : edited_kits()) {
        if (is_bundled(kit)) {
            const Result<Path> copy = copy_bundled_kit(kit, project_file.parent_path());
            RETURN_IF_FAILED(copy);
            kit = *copy;
            remarks.push_back(fmt::format("The edited kit is saved as a copy, {}", relative_path(kit, project_file)));
        }
        RETURN_IF_FAILED(overwrite(kit, kits_on_disk_.at(kit).text, kit_text(**document().kits.at(kit)), remarks));
        note_kit(kit);
    }
    const std::string text = project_text(document().project, project_file);
    RETURN_IF_FAILED(project_file == document().file ? overwrite(project_file, saved_text_, text, remarks)
                                                     : write_file(project_file, text));

    history_.rewrite([&](Document& step) { step.file = project_file; });
    saved_project_ = document().project;
    saved_text_ = text;
    ++revision_;
    autosave_.clear();
    return remarks;
}

bool Session::reload_kits() {
    const std::vector<Path> edited = edited_kits();
    const int revision_before = revision_;
    for (auto& [path, on_disk] : kits_on_disk_) {
        const Path file = path;
        if (std::ranges::count(edited, file) > 0 || !watcher_.changed(file)) continue;
        const LoadedKit old = on_disk.kit;
        note_kit(file);
        const LoadedKit fresh = on_disk.kit;
        history_.rewrite([&](Document& step) {
            if (const auto kit = step.kits.find(file); kit != step.kits.end() && same_kit(kit->second, old))
                kit->second = fresh;
        });
        ++revision_;
    }
    return revision_ != revision_before;
}

Result<> Session::autosave() {
    autosaved_revision_ = revision_;
    if (is_modified()) return autosave_.write(document(), edited_kits());
    autosave_.clear();
    return {};
}

} // namespace cityloom::editor
