#include "app/editor/panels/commands.hpp"
#include "app/editor/panels/panels.hpp"
#include "app/editor/state/explanations.hpp"
#include "app/editor/ui/imgui_compat.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>

namespace cityloom::editor {
namespace {

/// Where the phases lie along the bar. The plan has few steps beside the collapse, so each gets a fixed share.
class Track {
public:
    Track(const Timeline& timeline, float left, float width) : timeline_(timeline) {
        std::array<float, all_phases.size()> shares{0.08F, 0.13F, 0.13F, 0.13F, 0.53F};
        float total = 0;
        for (const Phase phase : all_phases) total += shares[index(phase)] *= steps_in(phase) > 0 ? 1.0F : 0.0F;
        edges_[0] = left;
        for (const Phase phase : all_phases)
            edges_[index(phase) + 1] = edges_[index(phase)] + width * shares[index(phase)] / total;
    }

    float left_of(Phase phase) const { return edges_[index(phase)]; }
    float width_of(Phase phase) const { return edges_[index(phase) + 1] - left_of(phase); }

    float x_of(Timeline::Step step) const {
        float x = edges_[0];
        for (const Phase phase : all_phases)
            if (steps_in(phase) > 0)
                x += width_of(phase) *
                     static_cast<float>(
                         std::clamp(static_cast<double>(step - timeline_.begin_of(phase)) / steps_in(phase), 0.0, 1.0));
        return x;
    }

    Timeline::Step step_at(float x) const {
        double step = 0;
        for (const Phase phase : all_phases)
            if (steps_in(phase) > 0)
                step += steps_in(phase) * std::clamp((x - left_of(phase)) / width_of(phase), 0.0F, 1.0F);
        return std::llround(step);
    }

private:
    static int index(Phase phase) { return static_cast<int>(phase); }
    double steps_in(Phase phase) const {
        return static_cast<double>(timeline_.end_of(phase) - timeline_.begin_of(phase));
    }

    const Timeline& timeline_;
    std::array<float, all_phases.size() + 1> edges_{};
};

void draw_scrubber(Timeline& timeline) {
    ImGui::InvisibleButton("scrubber", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight()});
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (!timeline.details()) {
        draw.AddRectFilled(min, max, palette::well, em(0.25));
        return;
    }
    const Track track(timeline, min.x, max.x - min.x);
    if (ImGui::IsItemActive()) timeline.seek(track.step_at(ImGui::GetMousePos().x));

    const float head = track.x_of(timeline.position());
    for (const Phase phase : all_phases) {
        const float left = track.left_of(phase);
        const float right = left + track.width_of(phase) - 2;
        if (right <= left) continue;
        draw.AddRectFilled({left, min.y}, {right, max.y}, palette::control, em(0.25));
        if (timeline.engaged() && head > left)
            draw.AddRectFilled({left, min.y}, {std::min(head, right), max.y}, palette::selected, em(0.25));
        draw_centred(fitted(timeline.name_of(phase), right - left), {(left + right) / 2, (min.y + max.y) / 2},
                     timeline.engaged() && phase == timeline.phase() ? palette::text : palette::muted);
    }
    if (const wfc::Trace* trace = timeline.details()->trace.get()) {
        for (const wfc::StepNumber step : trace->contradiction_marks()) {
            const float x = track.x_of(timeline.begin_of(Phase::Collapse) + step);
            draw.AddRectFilled({x - 1, max.y - em(0.35)}, {x + 1, max.y}, palette::error);
        }
    }
    draw.AddRectFilled({head - em(0.14), min.y - em(0.14)}, {head + em(0.14), max.y + em(0.14)}, palette::bright, 2);
}

void draw_breakpoints(Workbench& bench) {
    Editor& editor = bench.editor;
    Breakpoints& breaks = editor.timeline.breakpoints;
    const int set = (breaks.cell ? 1 : 0) + (breaks.prototype.empty() ? 0 : 1) + (breaks.contradiction ? 1 : 0);
    if (ImGui::Button(
            fmt::format("{}  Break on{}###breaks", icon::breakpoint, set > 0 ? fmt::format(" ({})", set) : "…")
                .c_str()))
        ImGui::OpenPopup("breakpoints");
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y - em(0.3)}, ImGuiCond_Always, {0, 1});
    if (!ImGui::BeginPopup("breakpoints")) return;
    text("Playing stops at", palette::muted);
    ImGui::Checkbox("A contradiction", &breaks.contradiction);

    const std::optional<Cell> cell = breaks.cell ? breaks.cell : editor.selection.cell;
    bool on_cell = breaks.cell.has_value();
    ImGui::BeginDisabled(!cell);
    if (ImGui::Checkbox(
            ((cell ? "A change to cell " + readable(*cell) : "A change to the selected cell") + "###cell").c_str(),
            &on_cell))
        breaks.cell = on_cell ? cell : std::nullopt;
    ImGui::EndDisabled();

    const Kit* kit = editor.selected() ? editor.kit_of(*editor.selected()) : nullptr;
    std::vector<std::string> names = kit ? kit->prototype_names() : std::vector<std::string>{};
    names.insert(names.begin(), "No prototype");
    ImGui::SetNextItemWidth(em(15));
    if (const auto picked = choose("##prototype", breaks.prototype.empty() ? names[0] : breaks.prototype, names))
        breaks.prototype = *picked == 0 ? "" : names[*picked];
    tooltip("Stop when a cell becomes this prototype.");
    if (bench.input.pressed(GLFW_KEY_ESCAPE)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace

void draw_timeline(Workbench& bench) {
    Timeline& timeline = bench.editor.timeline;
    command_buttons(bench, {"To the start", "Previous collapse", "One step back", "Play or pause", "One step on",
                            "Next collapse", "To the end"});
    ImGui::SameLine(0, em(0.9));
    command_buttons(bench, {"Next contradiction"});
    ImGui::SameLine();
    draw_breakpoints(bench);
    ImGui::SameLine();
    constexpr double slowest = 1;
    constexpr double fastest = 1e6;
    ImGui::SetNextItemWidth(std::clamp(ImGui::GetContentRegionAvail().x, em(2), em(11)));
    ImGui::SliderScalar("##speed", ImGuiDataType_Double, &timeline.steps_per_second, &slowest, &fastest, "%.0f steps/s",
                        ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    tooltip("How fast the run plays.");
    ImGui::Spacing();
    draw_scrubber(timeline);
    ImGui::Spacing();

    if (timeline.engaged()) {
        text(fmt::format("Step {} of {}", readable(static_cast<double>(timeline.position())),
                         readable(static_cast<double>(timeline.length()))),
             palette::muted);
        ImGui::SameLine(0, em(1));
        clipped_text(describe_last_step(timeline));
    } else if (!timeline.details()) {
        clipped_text("Select a generated district to step through its run.", palette::muted);
    } else {
        clipped_text(timeline.details()->district->tiles.empty()
                         ? "This run failed. Press End to go to where it stopped, and step back from there."
                         : "Play, step or drag along the bar to see how the district was made.",
                     palette::muted);
    }
}

} // namespace cityloom::editor
