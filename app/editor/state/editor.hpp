#pragma once

#include "app/editor/state/preferences.hpp"
#include "app/editor/state/session.hpp"
#include "app/editor/state/timeline.hpp"
#include "render/camera.hpp"

namespace cityloom::editor {

/// What the Generate, Mockup and Clear commands leave in the viewport. None of them changes the document.
enum class Showing : std::uint8_t { City, Mockup, Nothing };

enum class Overlay : std::uint8_t { None, Roles, Order };
inline constexpr std::array<std::string_view, 3> overlay_names{"No overlay", "Roles", "Order of collapse"};

struct Selection {
    std::optional<int> district{}; ///< An id. With none, the project itself is selected.
    std::optional<Cell> cell{};
    int prototype = 0;
};

/// A line for the status bar: how the last command went.
struct Notice {
    std::string text{};
    bool is_error = false;
};

/// All the editor's state, with no window. Tools and panels change it, and call update.
class Editor {
public:
    /// `wake` is called from another thread when there are new results.
    Editor(const Path& state_folder, std::function<void()> wake);

    /// Sends the document to the generator if it has changed, and takes in what has come back.
    void update();
    /// As update, but waits for the results.
    void settle();
    bool is_generating() const { return generated_->request != request_number_; }
    /// Reloads what has changed on disk, and autosaves. Returns whether there is anything new to show.
    bool do_chores();

    const Document& document() const { return session.document(); }
    const Generated& generated() const { return *generated_; }
    /// Null when the project is selected.
    const DistrictEntry* selected() const;
    /// Null until the district has been generated.
    const DistrictResult* result_of(const DistrictEntry& district) const;
    /// The district whose tiles are on screen, or null.
    const District* shown(const DistrictEntry& district) const;
    /// Null if it could not be read.
    const Kit* kit_of(const DistrictEntry& district) const;
    double tile_size_of(const DistrictEntry& district) const;
    /// The project's seed, or the one drawn for it if that is 0.
    Seed seed() const;

    /// These report a failure in the notice.
    bool edit(const std::string& label, const std::function<Result<>(Document&)>& change);
    void edit_selected(const std::string& label, const std::function<void(DistrictEntry&)>& change);
    bool edit_selected_kit(const std::string& label, const std::function<void(Kit&)>& change);
    void set_seed(Seed seed);
    void report(const Error& error) { notice = {error.message(), true}; }

    void select(std::optional<int> district, std::optional<Cell> cell = std::nullopt);
    /// The selected district, or else all of them.
    void frame_selection();
    void frame_all();
    /// What was framed stays framed, unless the camera has been moved since.
    void set_view(ViewKind kind, glm::dvec2 size);

    Showing showing() const { return showing_; }
    void show(Showing what);

    void start_new();
    Result<> open(const Path& file);
    Result<> recover(const Rescued& rescued);
    Result<> save(const Path& file);
    /// Generates afresh, so that a last good result is never exported in place of what the settings ask.
    Result<> export_layout(const Path& file);

    Session session;
    Preferences preferences;
    Timeline timeline;
    Camera camera;
    Selection selection;
    Notice notice;
    Overlay overlay = Overlay::None;
    bool shows_figure = false;

private:
    Document document_to_generate() const;
    void begin_document();
    void frame(std::optional<int> only);

    Path preferences_file_;
    Preferences saved_preferences_;
    std::pair<Camera, std::optional<int>> framed_;
    Showing showing_ = Showing::City;
    Seed drawn_seed_ = draw_seed();
    int document_number_ = 0;
    int mesh_revision_ = 0;
    FileWatcher mesh_watcher_;

    using Inputs = std::tuple<int, Seed, std::optional<int>, Showing, int>;
    std::optional<Inputs> requested_;
    int request_number_ = 0;
    int first_request_of_document_ = 0;
    std::shared_ptr<const Generated> generated_ = std::make_shared<const Generated>();
    Generator generator_;
};

} // namespace cityloom::editor
