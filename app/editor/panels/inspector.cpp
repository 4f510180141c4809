#include "app/editor/panels/commands.hpp"
#include "app/editor/panels/panels.hpp"
#include "app/editor/tools/ruler_tool.hpp"
#include "app/editor/ui/setting_widgets.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"
#include "core/base/text.hpp"
#include "core/layout/summary.hpp"
#include "core/project/edits.hpp"

#include <fmt/core.h>

#include <utility>

namespace cityloom::editor {
namespace {

/// The form of one district. It edits a copy, and commits that at the end if any row changed it.
class DistrictForm {
public:
    explicit DistrictForm(Workbench& bench)
        : bench_(bench), editor_(bench.editor), district_(*bench.editor.selected()) {}

    void draw() {
        const IdScope scope(district_.id);
        draw_name();
        draw_kit();
        draw_streets();
        if (district_.settings.mode == Mode::Maze && district_.settings.maze) draw_maze();
        draw_shape();
        heading("Placement");
        explain("placement");
        for (const Setting& setting : settings_of(district_.placement)) row(setting, "placement.");
        draw_pins();
        if (!change_.empty()) editor_.edit_selected(change_, [this](DistrictEntry& district) { district = district_; });
    }

private:
    const Problem* problem_at(const std::string& place) const {
        const auto found = std::ranges::find_if(bench_.problems, [&](const Problem& problem) {
            return problem.district == district_.id && (problem.setting + ".").starts_with(place + ".");
        });
        return found == bench_.problems.end() ? nullptr : &*found;
    }

    void explain(const std::string& place) const {
        if (const Problem* problem = problem_at(place)) paragraph(problem->text, look_of(problem->severity).second);
    }

    void row(const Setting& setting, const std::string& prefix = "", std::optional<SliderRange> slider = std::nullopt) {
        const std::string place = prefix + std::string(setting.key);
        if (setting_row(setting, problem_at(place) != nullptr, slider)) change_ = "Change " + lower_case(setting.label);
        explain(place);
    }

    /// A line of text with a button to remove what it names.
    static bool removable(int id, const std::string& words, const std::string& tip) {
        const IdScope scope(id);
        const bool removed = icon_button(icon::remove, tip);
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        clipped_text(words);
        return removed;
    }

    void draw_name() {
        const Setting name = settings_of(district_).front();
        form_label(name.label, name.help);
        if (std::exchange(bench_.wants_rename, false)) {
            ImGui::SetWindowFocus();
            ImGui::SetKeyboardFocusHere();
        }
        if (text_field("##name", district_.name)) change_ = "Rename the district";
    }

    void draw_kit() {
        form_label("Kit", "The sockets and prototypes that fill the district.",
                   problem_at("kit") ? palette::error : palette::muted);
        const std::string name = utf8(district_.kit.parent_path().filename() / district_.kit.filename());
        if (ImGui::Button((fitted(name, ImGui::GetContentRegionAvail().x - em(1)) + "###kit").c_str(), {-1, 0}))
            bench_.dialogs.choose_kit();
        tooltip(utf8(district_.kit) + "\nClick to choose another.");
        explain("kit");
    }

    void draw_streets() {
        heading("Streets");
        DistrictSettings& settings = district_.settings;
        const Mode mode = settings.mode;
        for (const Setting& setting : settings_of(settings))
            if (setting.key != "smooth" && (setting.key != "levels" || mode == Mode::Mockup || settings.levels > 1))
                row(setting);
        if (settings.mode == Mode::Maze && !settings.maze) {
            explain("maze");
            if (ImGui::Button("Place Start and Finish")) change_ = "Place Start and Finish";
        }
        if (settings.mode != mode || change_ == "Place Start and Finish")
            set_mode(settings, settings.mode, editor_.tile_size_of(district_));
    }

    void draw_maze() {
        heading("Maze");
        const double tile_size = editor_.tile_size_of(district_);
        const std::shared_ptr<const Details>& details = editor_.timeline.details();
        const std::optional<StepRange> range = details ? details->route_range : std::nullopt;
        for (const Setting& setting : settings_of(*district_.settings.maze)) {
            if (setting.key != "solution_length") {
                row(setting, "maze.");
                continue;
            }
            const SliderRange metres =
                range ? SliderRange{range->shortest * tile_size, range->longest * tile_size, 2 * tile_size}
                      : SliderRange{0, setting.usual_max, tile_size};
            row(setting, "maze.", metres);
            paragraph(range ? fmt::format("{} to {} m can be met.", readable(metres.min), readable(metres.max))
                            : "The range is not known yet.",
                      palette::muted);
            if (const District* shown = editor_.shown(district_); shown && !shown->plan.route.empty())
                paragraph(fmt::format("Now {} m: {} on foot.", readable(route_length(*shown)),
                                      walking_time(route_length(*shown), editor_.preferences)),
                          palette::muted);
        }
    }

    void draw_shape() {
        heading("Shape");
        DistrictSettings& settings = district_.settings;
        explain("outline");
        explain("holes");
        const Settings all = settings_of(settings);
        row(*std::ranges::find(all, "smooth", &Setting::key));
        const IdScope scope("holes");
        for (int i = 0; i < count_of(settings.holes); ++i) {
            if (!removable(i, fmt::format("Hole {}, with {}", i + 1, counted(count_of(settings.holes[i]), "corner")),
                           "Fill this hole"))
                continue;
            settings.holes.erase(settings.holes.begin() + i);
            change_ = "Fill a hole";
        }
    }

    void draw_pins() {
        constexpr int most_listed = 200;
        std::vector<Pin>& pins = district_.settings.pins;
        if (pins.empty()) return;
        heading("Pins");
        explain("pins");
        const IdScope scope("pins");
        for (int i = 0; i < std::min(count_of(pins), most_listed); ++i) {
            const Pin& pin = pins[i];
            if (!removable(i,
                           fmt::format("{}  {}{}", readable(pin.cell), pin.prototype,
                                       pin.rotation ? fmt::format(" {}°", *pin.rotation) : ""),
                           "Unpin"))
                continue;
            pins.erase(pins.begin() + i);
            change_ = "Remove a pin";
        }
        if (count_of(pins) > most_listed) text("and " + counted(count_of(pins) - most_listed, "other"), palette::muted);
    }

    Workbench& bench_;
    Editor& editor_;
    DistrictEntry district_;
    std::string change_;
};

void draw_project_form(Workbench& bench) {
    Editor& editor = bench.editor;
    heading("Picture to trace");
    std::optional<ReferenceImage> reference = editor.document().project.reference;
    if (ImGui::Button(fmt::format("{}  Choose…", icon::picture).c_str()))
        run(command_called("Picture to trace…"), bench);
    if (reference) {
        ImGui::SameLine();
        const bool removed = icon_button(icon::remove, "Remove the picture");
        ImGui::SameLine();
        clipped_text(utf8(reference->image.filename()), palette::muted);
        for (const Setting& setting : settings_of(*reference)) setting_row(setting);
        if (removed) reference.reset();
    } else {
        paragraph("Lay a map or a drawing on the ground, and draw outlines over it.", palette::muted);
    }
    if (reference != editor.document().project.reference)
        editor.edit("Change the picture", [&](Document& document) -> Result<> {
            document.project.reference = reference;
            return {};
        });

    heading("Preferences");
    for (const Setting& setting : settings_of(editor.preferences)) setting_row(setting);
}

} // namespace

void draw_inspector(Workbench& bench) {
    if (bench.editor.selected())
        DistrictForm(bench).draw();
    else
        draw_project_form(bench);
}

} // namespace cityloom::editor
