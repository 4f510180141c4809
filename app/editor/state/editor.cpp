#include "app/editor/state/editor.hpp"

#include "app/bundled.hpp"
#include "core/export/layout_file.hpp"
#include "core/project/edits.hpp"

#include <utility>

namespace cityloom::editor {

Editor::Editor(const Path& state_folder, std::function<void()> wake)
    : session(state_folder / "autosave"), preferences(Preferences::load(state_folder / "preferences.json")),
      preferences_file_(state_folder / "preferences.json"), saved_preferences_(preferences),
      generator_(std::move(wake)) {}

Document Editor::document_to_generate() const {
    Document generating = document();
    generating.project.seed = seed();
    if (showing_ == Showing::Mockup)
        for (DistrictEntry& district : generating.project.districts) district.settings.mode = Mode::Mockup;
    return generating;
}

void Editor::update() {
    if (selection.district && !selected()) select(std::nullopt);
    if (const Kit* kit = selected() ? kit_of(*selected()) : nullptr)
        selection.prototype = std::min(selection.prototype, static_cast<int>(kit->prototypes.size()) - 1);

    const Inputs inputs{session.revision(), seed(), selection.district, showing_, mesh_revision_};
    if (std::exchange(requested_, inputs) != inputs)
        request_number_ =
            generator_.request({document_to_generate(), seed(), selection.district, document_number_, mesh_revision_});

    if (auto latest = generator_.generated(); latest != generated_ && latest->request >= first_request_of_document_) {
        generated_ = std::move(latest);
        for (const Path& file : generated_->mesh_files)
            if (!mesh_watcher_.knows(file)) mesh_watcher_.note(file);
    }
    std::shared_ptr<const Details> details = generator_.details();
    const bool is_wanted = details && details->district_id == selection.district && showing_ != Showing::Nothing &&
                           details->document_number == document_number_;
    timeline.show(is_wanted ? std::move(details) : nullptr);
}

void Editor::settle() {
    update();
    generator_.wait_until_idle();
    update();
}

bool Editor::do_chores() {
    bool has_news = session.reload_kits();
    if (std::ranges::count_if(generated_->mesh_files,
                              [this](const Path& file) { return mesh_watcher_.changed(file); }) > 0) {
        ++mesh_revision_;
        has_news = true;
    }
    Result<> saved = session.autosave_is_due() ? session.autosave() : Result<>{};
    if (saved && std::exchange(saved_preferences_, preferences) != preferences)
        saved = preferences.save(preferences_file_);
    if (!saved) report(saved.error());
    return has_news || !saved;
}

const DistrictEntry* Editor::selected() const {
    return selection.district ? document().find_district(*selection.district) : nullptr;
}

const DistrictResult* Editor::result_of(const DistrictEntry& district) const {
    const auto found = generated_->districts.find(district.id);
    return found == generated_->districts.end() ? nullptr : &found->second;
}

const District* Editor::shown(const DistrictEntry& district) const {
    const DistrictResult* result = result_of(district);
    return result && result->last_good && !district.hidden && showing_ != Showing::Nothing
               ? result->last_good->district.get()
               : nullptr;
}

const Kit* Editor::kit_of(const DistrictEntry& district) const {
    const LoadedKit& kit = document().kit_of(district);
    return kit ? kit->get() : nullptr;
}

double Editor::tile_size_of(const DistrictEntry& district) const {
    const Kit* kit = kit_of(district);
    return kit ? kit->tile_size : Kit{}.tile_size;
}

Seed Editor::seed() const {
    return document().project.seed != 0 ? document().project.seed : drawn_seed_;
}

bool Editor::edit(const std::string& label, const std::function<Result<>(Document&)>& change) {
    const Result<> edited = session.edit(label, change);
    notice = edited ? Notice{} : Notice{edited.error().explanation(), true};
    return edited.has_value();
}

void Editor::edit_selected(const std::string& label, const std::function<void(DistrictEntry&)>& change) {
    if (!selected()) return;
    edit(label, [&](Document& edited) -> Result<> {
        change(*edited.find_district(*selection.district));
        return {};
    });
}

bool Editor::edit_selected_kit(const std::string& label, const std::function<void(Kit&)>& change) {
    return selected() && edit(label, [&](Document& edited) {
               return edit_kit(edited, selected()->kit, [&](Kit& kit) -> Result<> {
                   change(kit);
                   return {};
               });
           });
}

void Editor::set_seed(Seed seed) {
    edit("Change the seed", [seed](Document& edited) -> Result<> {
        edited.project.seed = seed;
        return {};
    });
}

void Editor::select(std::optional<int> district, std::optional<Cell> cell) {
    selection.district = district;
    selection.cell = cell;
}

void Editor::frame(std::optional<int> only) {
    std::vector<glm::dvec3> points;
    for (const DistrictEntry& district : document().project.districts) {
        if (only ? district.id != *only : district.hidden) continue;
        const double rim = 1.5 * tile_size_of(district); // for the border
        for (const Point corner : district.settings.outline)
            for (const Point offset : {Point{rim, 0}, Point{0, rim}, Point{-rim, 0}, Point{0, -rim}})
                points.emplace_back(district.placement.to_world(corner) + offset, district.placement.elevation);
    }
    if (points.empty()) points = {{0, 0, 0}, {600, 0, 0}, {600, 600, 0}, {0, 600, 0}};
    if (camera.kind == ViewKind::Walk) camera = {.size = camera.size};
    camera.frame_points(points, 0.03);
    framed_ = {camera, only};
}

void Editor::frame_selection() {
    frame(selection.district);
}

void Editor::frame_all() {
    frame(std::nullopt);
}

void Editor::set_view(ViewKind kind, glm::dvec2 size) {
    if (kind == camera.kind && size == camera.size) return;
    const bool is_as_framed = camera == framed_.first;
    camera.kind = kind;
    camera.size = size;
    if (is_as_framed) frame(framed_.second);
}

void Editor::show(Showing what) {
    if (what != Showing::Nothing) drawn_seed_ = draw_seed();
    showing_ = what;
    timeline.leave();
}

void Editor::begin_document() {
    ++document_number_;
    first_request_of_document_ = request_number_ + 1;
    generated_ = std::make_shared<const Generated>();
    const std::vector<DistrictEntry>& districts = document().project.districts;
    selection = {districts.empty() ? std::nullopt : std::optional(districts.front().id)};
    notice = {};
    show(Showing::City);
    frame_all();
    if (!session.needs_file()) preferences.add_recent(document().file);
}

void Editor::start_new() {
    session.start_new();
    camera.kind = ViewKind::Top;
    begin_document();
}

Result<> Editor::open(const Path& file) {
    RETURN_IF_FAILED(session.open(file));
    begin_document();
    return {};
}

Result<> Editor::recover(const Rescued& rescued) {
    Result<> recovered = session.recover(rescued);
    begin_document();
    return recovered;
}

Result<> Editor::save(const Path& file) {
    const Result<std::vector<std::string>> remarks = session.save(file);
    RETURN_IF_FAILED(remarks);
    preferences.add_recent(document().file);
    notice = {"Saved " + utf8(file.filename())};
    for (const std::string& remark : *remarks) notice.text += ". " + remark;
    return {};
}

Result<> Editor::export_layout(const Path& file) {
    if (document().is_source(file) || is_bundled(full_path(file)))
        return bad_input("is a project or a kit, and would be overwritten", "Choose another name").in(file);
    const Result<Layout> layout = generate_layout(document_to_generate());
    RETURN_IF_FAILED(layout);
    RETURN_IF_FAILED(save_layout(*layout, file));
    notice = {(showing_ == Showing::Mockup ? "Exported the mockup to " : "Exported the layout to ") + utf8(file)};
    return {};
}

} // namespace cityloom::editor
