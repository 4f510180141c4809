#pragma once

#include "app/editor/state/autosave.hpp"
#include "app/editor/state/file_watcher.hpp"
#include "core/project/history.hpp"

namespace cityloom::editor {

/// The open document, its history, and how it stands to the files on disk.
class Session {
public:
    explicit Session(const Path& autosave_folder) : autosave_(autosave_folder) {}

    const Document& document() const { return history_.current(); }
    const History& history() const { return history_; }
    /// Goes up whenever the document may have changed.
    int revision() const { return revision_; }

    /// Changes a copy and swaps it in, unless the change fails or leaves a value that no file could hold.
    Result<> edit(const std::string& label, const std::function<Result<>(Document&)>& change);
    void end_gesture() { history_.end_gesture(); }
    void cancel_gesture();
    void undo();
    void redo();

    void start_new();
    Result<> open(const Path& file);
    /// Takes up abandoned work as unsaved changes to its file.
    Result<> recover(const Rescued& rescued);

    bool is_modified() const;
    /// Whether the document has no file that it may be saved to: it is new, or a bundled example.
    bool needs_file() const;
    /// Saves the project and each edited kit. Returns a remark for each copy that it made on the way.
    Result<std::vector<std::string>> save(const Path& file);

    /// Reads again the kits that changed on disk, but for those with unsaved edits. Returns whether any did.
    bool reload_kits();

    /// Brings the autosave up to date, or removes it if nothing is unsaved.
    Result<> autosave();
    bool autosave_is_due() const { return autosaved_revision_ != revision_; }
    Autosave& autosaves() { return autosave_; }

private:
    struct KitOnDisk {
        LoadedKit kit;
        std::string text;
    };

    void replace(Document document);
    void note_kit(const Path& file);
    void note_new_kits();
    std::vector<Path> edited_kits() const;
    Result<Path> copy_bundled_kit(const Path& kit, const Path& folder);

    History history_;
    int revision_ = 0;
    Project saved_project_;
    std::string saved_text_;
    std::map<Path, KitOnDisk> kits_on_disk_;
    FileWatcher watcher_;
    Autosave autosave_;
    int autosaved_revision_ = 0;
};

} // namespace cityloom::editor
