#include "app/editor/state/problems.hpp"

#include "core/base/maths.hpp"

namespace cityloom::editor {
namespace {

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

Problem in_district(Severity severity, int district, const Error& error) {
    const std::size_t after_index = error.place.find('.', std::string_view("districts.").size());
    return {severity, capitalised(error.explanation()), district,
            after_index == std::string::npos ? "" : error.place.substr(after_index + 1), error.cell};
}

Problem in_kit(Severity severity, int district, const Error& error, const Kit* kit) {
    Error brief = error;
    brief.file = error.file.filename();
    Problem problem{severity, brief.message(), district, "kit"};
    for (int i = 0; kit && i < count_of(kit->prototypes) && !problem.prototype; ++i)
        for (const std::string& prefab : kit->prototypes[i].prefabs)
            if (prefab.ends_with(utf8(brief.file))) problem.prototype = i;
    return problem;
}

} // namespace

std::vector<Problem> list_problems(const Editor& editor) {
    std::vector<Problem> problems;
    for (const DistrictEntry& entry : editor.document().project.districts) {
        const DistrictResult* result = editor.result_of(entry);
        if (!result) continue;
        const auto& [district, error] = result->outcome;
        if (error)
            problems.push_back(district ? in_district(Severity::Error, entry.id, *error)
                                        : in_kit(Severity::Error, entry.id, *error, nullptr));
        if (!district) continue;
        for (const Error& fault : result->models->errors)
            problems.push_back(in_kit(Severity::Error, entry.id, fault, editor.kit_of(entry)));
        for (const Error& fault : result->models->warnings)
            problems.push_back(in_kit(Severity::Warning, entry.id, fault, editor.kit_of(entry)));
        for (const std::string& note : district->plan.notes)
            problems.push_back({Severity::Note, capitalised(note) + ".", entry.id});
    }
    for (const auto& [district, warning] : editor.generated().overlaps)
        if (editor.document().find_district(district))
            problems.push_back(in_district(Severity::Warning, district, warning));
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

void select_cause(Editor& editor, const Problem& problem) {
    const bool is_elsewhere = editor.selection.district != problem.district;
    editor.select(problem.district, problem.cell);
    if (problem.prototype) editor.selection.prototype = *problem.prototype;
    const DistrictEntry* district = editor.selected();
    if (!district) return;
    if (is_elsewhere || editor.camera.kind == ViewKind::Walk) editor.frame_selection();
    if (problem.cell)
        editor.camera.target = {district->placement.to_world(centre_of(*problem.cell, editor.tile_size_of(*district))),
                                district->placement.elevation};
}

} // namespace cityloom::editor
