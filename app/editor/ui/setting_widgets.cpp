#include "app/editor/ui/setting_widgets.hpp"

#include "app/editor/ui/widgets.hpp"

#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <cmath>

namespace cityloom::editor {
namespace {

/// A thin track with a round knob, over the invisible body of ImGui's own slider.
bool slim_slider(double& value, const SliderRange& range, float width) {
    for (const ImGuiCol part : {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_SliderGrab,
                                ImGuiCol_SliderGrabActive, ImGuiCol_Border})
        ImGui::PushStyleColor(part, 0);
    ImGui::SetNextItemWidth(width);
    const bool changed = ImGui::SliderScalar("##slider", ImGuiDataType_Double, &value, &range.min, &range.max, "",
                                             ImGuiSliderFlags_NoRoundToFormat | ImGuiSliderFlags_NoInput);
    ImGui::PopStyleColor(6);
    if (changed && range.step > 0) value = range.min + std::round((value - range.min) / range.step) / (1 / range.step);

    const float radius = em(0.38);
    const float y = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
    const float left = ImGui::GetItemRectMin().x + radius;
    const float right = ImGui::GetItemRectMax().x - radius;
    const double share =
        range.max > range.min ? std::clamp((value - range.min) / (range.max - range.min), 0.0, 1.0) : 1;
    const float knob = left + static_cast<float>(share) * (right - left);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled({left, y - em(0.12)}, {right, y + em(0.12)}, palette::hovered, radius);
    draw.AddRectFilled({left, y - em(0.12)}, {knob, y + em(0.12)}, palette::accent, radius);
    draw.AddCircleFilled({knob, y}, radius,
                         ImGui::IsItemHovered() || ImGui::IsItemActive() ? palette::text : palette::bright);
    return changed;
}

class SettingWidget {
public:
    SettingWidget(const Setting& setting, std::optional<SliderRange> slider) : setting_(setting), slider_(slider) {}

    bool operator()(bool* value) const { return ImGui::Checkbox("##value", value); }
    bool operator()(std::string* value) const { return text_field("##value", *value); }
    bool operator()(std::uint64_t* value) const { return ImGui::InputScalar("##value", ImGuiDataType_U64, value); }
    bool operator()(double* value) const { return number(*value, false); }
    bool operator()(glm::dvec2* value) const { return numbers({glm::value_ptr(*value), 2}); }
    bool operator()(glm::dvec3* value) const { return numbers({glm::value_ptr(*value), 3}); }
    bool operator()(Spot* value) const { return (*this)(&value->point); }

    bool operator()(int* value) const {
        double wide = *value;
        const bool changed = number(wide, true);
        *value = static_cast<int>(std::round(wide));
        return changed;
    }

    template <class Number>
    bool operator()(std::optional<Number>* value) const {
        bool given = value->has_value();
        const bool toggled = ImGui::Checkbox("##given", &given);
        if (toggled) *value = given ? std::optional(static_cast<Number>(first_value())) : std::nullopt;
        ImGui::SameLine();
        if (*value) return (*this)(&**value) || toggled;
        text("not set", palette::muted);
        return toggled;
    }

    bool operator()(const Choice& choice) const {
        int chosen = choice.get();
        const bool changed = tab_strip(choice.names, chosen, true);
        choice.set(chosen);
        return changed;
    }

private:
    SliderRange range(bool whole) const {
        return slider_.value_or(SliderRange{setting_.min, setting_.usual_max, whole ? 1 : 0.05});
    }

    /// What an optional number starts from when it is switched on.
    double first_value() const {
        const SliderRange usual = range(true);
        return usual.max > 0 ? usual.min + std::round((usual.max - usual.min) / 4 / usual.step) * usual.step
                             : std::max(setting_.min, 1.0);
    }

    bool number(double& value, bool whole) const {
        if (setting_.usual_max == 0) return numbers({&value, 1}, whole);
        return number_slider(value, range(whole), whole ? "%.0f" : "%.9g") && clamp({&value, 1});
    }

    bool numbers(std::span<double> values, bool whole = false) const {
        const std::string unit = setting_.unit.empty() || setting_.unit == "°" ? std::string(setting_.unit)
                                                                               : " " + std::string(setting_.unit);
        ImGui::SetNextItemWidth(-1);
        return ImGui::DragScalarN("##value", ImGuiDataType_Double, values.data(), static_cast<int>(values.size()),
                                  whole || !unit.empty() ? 1 : 0.01F, nullptr, nullptr,
                                  ((whole ? "%.0f" : "%.7g") + unit).c_str()) &&
               clamp(values);
    }

    bool clamp(std::span<double> values) const {
        for (double& value : values)
            value = std::isnan(value) ? setting_.min : std::clamp(value, setting_.min, setting_.max);
        return true;
    }

    const Setting& setting_;
    std::optional<SliderRange> slider_;
};

} // namespace

bool number_slider(double& value, const SliderRange& range, const char* format) {
    const float box = em(range.max < 1e6 ? 3.9 : 5.6);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const bool slid = slim_slider(value, range, std::max(ImGui::GetContentRegionAvail().x - box - gap, em(1)));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(box - 1);
    return ImGui::InputDouble("##number", &value, 0, 0, format) || slid;
}

bool setting_row(const Setting& setting, bool at_fault, std::optional<SliderRange> slider) {
    const IdScope scope(setting.key);
    const std::string help =
        std::string(setting.help) + (setting.unit.empty() ? "" : " Unit: " + std::string(setting.unit) + ".");
    if (!std::holds_alternative<Choice>(setting.field)) // its choices speak for themselves, and need the room
        form_label(setting.label, help, at_fault ? palette::error : palette::muted);
    ImGui::BeginGroup();
    ImGui::SetNextItemWidth(-1);
    const bool changed = std::visit(SettingWidget(setting, slider), setting.field);
    ImGui::EndGroup();
    if (std::holds_alternative<Choice>(setting.field)) tooltip(help);
    return changed;
}

} // namespace cityloom::editor
