#include "app/editor/state/generator.hpp"

#include "core/base/maths.hpp"
#include "core/layout/district_scene.hpp"
#include "core/layout/overlaps.hpp"

#include <chrono>
#include <utility>

namespace cityloom::editor {
namespace {

constexpr std::chrono::milliseconds pause_before_details{80};

std::shared_ptr<const BuiltDistrict> build(const std::shared_ptr<const District>& district,
                                           const std::shared_ptr<const KitModels>& models) {
    std::vector<int> counts(district->table->kit().prototypes.size());
    for (const wfc::VariantId tile : district->tiles)
        if (tile != wfc::undecided) ++counts[district->table->variants()[tile].prototype];
    return std::make_shared<const BuiltDistrict>(
        BuiltDistrict{district, models, chunks_of(district, models), std::move(counts)});
}

} // namespace

Generator::Generator(std::function<void()> wake) : wake_(std::move(wake)), worker_([this] { work(); }) {}

Generator::~Generator() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
        stop_.request_stop();
    }
    changed_.notify_all();
    worker_.join();
}

int Generator::request(Request request) {
    const std::scoped_lock lock(mutex_);
    pending_ = std::move(request);
    stop_.request_stop();
    changed_.notify_all();
    return ++requests_;
}

std::shared_ptr<const Generated> Generator::generated() const {
    const std::scoped_lock lock(mutex_);
    return generated_;
}

std::shared_ptr<const Details> Generator::details() const {
    const std::scoped_lock lock(mutex_);
    return details_;
}

void Generator::wait_until_idle() const {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !pending_ && !busy_; });
}

void Generator::work() {
    std::unique_lock lock(mutex_);
    const auto interrupted = [this] { return pending_ || closing_; };
    const auto unlocked = [&lock](const auto& task) {
        lock.unlock();
        auto result = task();
        lock.lock();
        return result;
    };
    while (true) {
        busy_ = false;
        changed_.notify_all();
        changed_.wait(lock, interrupted);
        if (closing_) return;
        const Request request = *std::exchange(pending_, std::nullopt);
        const int number = requests_;
        stop_ = {};
        const std::stop_token stop = stop_.get_token();
        busy_ = true;

        const auto result = unlocked([&] { return generate(request, number, stop); });
        if (!result) continue;
        generated_ = result;
        wake_();
        if (changed_.wait_for(lock, pause_before_details, interrupted)) continue;
        const auto details = unlocked([&] { return elaborate(request, *result, stop); });
        if (stop.stop_requested()) continue;
        details_ = details;
        wake_();
    }
}

std::shared_ptr<const Generated> Generator::generate(const Request& request, int number, const std::stop_token& stop) {
    const auto began = std::chrono::steady_clock::now();
    const std::vector<DistrictEntry>& entries = request.document.project.districts;
    const std::vector<DistrictOutcome> outcomes = pipeline_.run(request.document, request.seed, {.stop = stop});
    if (std::ranges::any_of(
            outcomes, [](const auto& outcome) { return outcome.error && outcome.error->kind == ErrorKind::Cancelled; }))
        return nullptr;

    if (std::exchange(document_number_, request.document_number) != request.document_number) previous_.clear();
    const bool meshes_changed = std::exchange(mesh_revision_, request.mesh_revision) != request.mesh_revision;
    if (meshes_changed) library_.forget();

    auto result = std::make_shared<Generated>(Generated{number, request.seed});
    std::vector<PlacedDistrict> placed;
    bool generated_anything = false;
    for (int i = 0; i < count_of(entries); ++i) {
        const DistrictOutcome& outcome = outcomes[i];
        DistrictResult& district = result->districts[entries[i].id] = previous_[entries[i].id];
        if (outcome.district != district.outcome.district || meshes_changed) {
            district.models = outcome.district ? library_.models_for(*outcome.district->table) : nullptr;
            if (!outcome.error) district.last_good = build(outcome.district, district.models);
            generated_anything = true;
        }
        district.outcome = outcome;
        placed.push_back({entries[i].name, entries[i].placement, outcome.district});
    }
    previous_ = result->districts;
    for (Overlap& overlap : find_overlaps(placed))
        result->overlaps.emplace_back(entries[overlap.district].id, std::move(overlap.warning));
    result->mesh_files = library_.sources();
    result->milliseconds =
        generated_anything ? std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count()
                           : generated()->milliseconds;
    return result;
}

std::shared_ptr<const Details> Generator::elaborate(const Request& request, const Generated& result,
                                                    const std::stop_token& stop) const {
    const DistrictEntry* entry = request.selected ? request.document.find_district(*request.selected) : nullptr;
    if (!entry) return nullptr;
    const DistrictResult& selected = result.districts.at(entry->id);
    const std::shared_ptr<const District>& district = selected.outcome.district;
    if (!district || district->grid.cell_count == 0) return nullptr;
    if (auto old = details();
        old && old->district_id == entry->id && old->district == district && old->models == selected.models)
        return old;

    Details made{request.document_number, entry->id, district, selected.models};
    if (!district->plan.roles.empty())
        if (Result<wfc::Problem> problem = district->problem())
            made.trace = std::make_shared<const wfc::Trace>(
                wfc::Trace::record(std::make_shared<const wfc::Problem>(std::move(*problem)), stop));
    if (entry->settings.mode == Mode::Maze)
        if (const Result<StepRange> range = route_range_of(entry->settings, *district, stop)) made.route_range = *range;
    return std::make_shared<const Details>(std::move(made));
}

} // namespace cityloom::editor
