#include "core/layout/pipeline.hpp"

#include "core/base/maths.hpp"
#include "core/base/parallel.hpp"

namespace cityloom {

std::vector<DistrictOutcome> Pipeline::run(const Document& document, Seed seed, const PipelineOptions& options) {
    const std::vector<DistrictEntry>& entries = document.project.districts;
    std::vector<DistrictOutcome> outcomes(entries.size());
    std::vector<Kept> fresh(entries.size());

    parallel_for(count_of(entries), options.threads, [&](int index) {
        const DistrictEntry& entry = entries[index];
        const LoadedKit& kit = document.kit_of(entry);
        if (!kit) {
            outcomes[index].error = kit.error();
            return;
        }
        const auto same = std::ranges::find_if(kept_, [&](const Kept& kept) {
            return kept.kit == *kit && kept.seed == seed && kept.settings == entry.settings;
        });
        const auto run =
            same != kept_.end()
                ? same->run
                : std::make_shared<const DistrictRun>(run_district(entry.settings, *kit, seed, options.stop));
        if (!run->error || run->error->kind != ErrorKind::Cancelled) fresh[index] = {entry.settings, *kit, seed, run};
        outcomes[index].district = {run, &run->district};
        if (run->error) outcomes[index].error = Error(*run->error).under(district_place(index)).in(document.file);
    });
    kept_ = std::move(fresh);
    return outcomes;
}

Result<Layout> assemble_layout(const Document& document, Seed seed, std::span<const DistrictOutcome> outcomes) {
    const Error* gravest = nullptr;
    Layout layout{seed};
    for (int i = 0; i < count_of(outcomes); ++i) {
        const std::optional<Error>& error = outcomes[i].error;
        if (error && (!gravest || error->kind > gravest->kind)) gravest = &*error;
        const DistrictEntry& entry = document.project.districts[i];
        layout.districts.push_back({entry.name, entry.placement, outcomes[i].district});
    }
    if (gravest) return std::unexpected(*gravest);
    return layout;
}

Result<Layout> generate_layout(const Document& document, const PipelineOptions& options) {
    const Seed seed = document.project.seed != 0 ? document.project.seed : draw_seed();
    Result<Layout> layout = assemble_layout(document, seed, Pipeline().run(document, seed, options));
    if (!layout && layout.error().kind == ErrorKind::Unmet && document.project.seed == 0)
        layout.error().cause += " (with the drawn seed " + std::to_string(seed) + ")";
    return layout;
}

} // namespace cityloom
