#include "app/editor/state/scene_builder.hpp"

#include "core/base/hasher.hpp"
#include "core/base/maths.hpp"
#include "core/layout/cell_tints.hpp"
#include "core/layout/district_scene.hpp"

#include <cmath>
#include <utility>

namespace cityloom::editor {
namespace {

constexpr Rgba empty_cell = rgb(0x9aa3ad, 200);
constexpr Rgba dead_cell = rgb(0xd55e00);

Legend role_legend(const District& district) {
    Legend legend{"Roles"};
    for (int number = 1; number < count_of(role_names); ++number)
        if (const auto role = static_cast<Role>(number);
            std::ranges::find(district.plan.roles, role) != district.plan.roles.end())
            legend.entries.push_back({colour_of(role), std::string(name_of(role))});
    return legend;
}

/// Cells that are undecided at `position` get `otherwise`.
template <class Otherwise>
Tint order_tint(const District& district, const wfc::Trace& trace, wfc::StepNumber position, Otherwise otherwise) {
    return cell_tint(district.grid, [&](int cell) {
        const wfc::StepNumber step = trace.decided_at()[cell];
        if (step == 0 || step > position) return otherwise(cell);
        Rgba colour = heat_colour(static_cast<double>(step) / static_cast<double>(trace.step_count()));
        colour.a = 200;
        return colour;
    });
}

Legend order_legend() {
    return {"Order of collapse", {{{}, "first"}, {{}, "last"}}, true};
}

/// A person 1.8 m tall, in a colour that no tile has.
Mesh figure_mesh() {
    const Material clothes{"clothes", colour_of(rgb(0xff3d9a))};
    const Material skin{"skin", colour_of(rgb(0xe8b48c))};
    Mesh mesh;
    for (const float side : {-1.0F, 1.0F}) {
        mesh.add_box({side * 0.11F - 0.08F, -0.09F, 0}, {side * 0.11F + 0.08F, 0.09F, 0.88F}, clothes, clothes);
        mesh.add_box({side * 0.28F - 0.05F, -0.06F, 0.8F}, {side * 0.28F + 0.05F, 0.06F, 1.48F}, clothes, clothes);
    }
    mesh.add_box({-0.21F, -0.11F, 0.88F}, {0.21F, 0.11F, 1.52F}, clothes, clothes);
    mesh.add_box({-0.1F, -0.11F, 1.54F}, {0.1F, 0.11F, 1.8F}, skin, skin);
    return mesh;
}

} // namespace

void SceneBuilder::draw_run(const Timeline& timeline, Overlay overlay, Layer& layer) {
    const Details& details = *timeline.details();
    const District& district = *details.district;
    if (timeline.position() == 0) return;
    if (timeline.phase() != Phase::Collapse) {
        std::vector<bool> planned(district.grid.size());
        for (const int cell : timeline.planned()) planned[cell] = true;
        layer.tint = cell_tint(district.grid, [&](int cell) {
            Rgba colour = planned[cell] ? colour_of(district.plan.roles[cell]) : empty_cell;
            colour.a = 240;
            return colour;
        });
        if (!district.plan.roles.empty()) layer.legend = role_legend(district);
        return;
    }

    const wfc::Playback& playback = *timeline.playback();
    layer.chunks = chunks_of(details.district, details.models, std::make_shared<const wfc::Tiles>(playback.tiles()));
    int most = 3;
    for (const wfc::VariantSet& options : playback.trace().problem().option_sets)
        most = std::max(most, options.count());
    std::vector<Rgba> heat{dead_cell, {}};
    for (int count = 2; count <= most; ++count)
        heat.push_back(heat_colour(std::log(count / 2.0) / std::log(most / 2.0)));
    const auto by_options = [&](int cell) {
        if (playback.tiles()[cell] == wfc::undecided)
            return heat[playback.option_count(district.grid.box.cell_at(cell))];
        return overlay == Overlay::Roles ? colour_of(district.plan.roles[cell]) : Rgba{};
    };
    if (overlay == Overlay::Order) {
        layer.tint = order_tint(district, playback.trace(), playback.position(), [](int) { return empty_cell; });
        layer.legend = order_legend();
    } else {
        layer.tint = cell_tint(district.grid, by_options);
        layer.legend = {"Options left", {{{}, "2"}, {{}, std::to_string(most)}}, true};
    }
}

const SceneBuilder::Layer* SceneBuilder::layer_of(const Editor& editor, const DistrictEntry& entry) {
    const Timeline& timeline = editor.timeline;
    const bool has_run = timeline.details() && entry.id == editor.selection.district;
    const bool steps = has_run && timeline.engaged();
    if (entry.hidden || (!steps && !editor.shown(entry))) return nullptr;
    const std::shared_ptr<const BuiltDistrict> built = steps ? nullptr : editor.result_of(entry)->last_good;
    const bool in_order =
        !steps && has_run && editor.overlay == Overlay::Order && timeline.details()->district == built->district;

    Layer& layer = layers_[entry.id];
    const decltype(layer.inputs) inputs{steps || in_order ? std::shared_ptr<const void>(timeline.details()) : built,
                                        editor.overlay, steps ? timeline.position() : -1};
    if (inputs == layer.inputs) return &layer;
    layer = {inputs};
    ++revisions_;
    if (steps) {
        draw_run(timeline, editor.overlay, layer);
        return &layer;
    }
    layer.chunks = built->chunks;
    if (editor.overlay == Overlay::Roles) {
        layer.tint = role_tint(*built->district);
        layer.legend = role_legend(*built->district);
    } else if (in_order) {
        const wfc::Trace& trace = *timeline.details()->trace;
        layer.tint = order_tint(*built->district, trace, trace.step_count(), [](int) { return Rgba{}; });
        layer.legend = order_legend();
    }
    return &layer;
}

void SceneBuilder::add_reference(Editor& editor) {
    const std::optional<ReferenceImage>& reference = editor.document().project.reference;
    const Path file = reference ? reference->image : Path{};
    if (std::exchange(reference_file_, file) != file) {
        reference_ = nullptr;
        ++revisions_;
        if (Result<Image> image = reference ? load_image(file) : Result<Image>{}; !image)
            editor.report(image.error());
        else if (reference)
            reference_ = std::make_shared<const Image>(std::move(*image));
    }
    if (!reference_) return;
    const Point size = Point{reference_->width, reference_->height} * (reference->width / reference_->width);
    scene_.groups.push_back({frame_at({reference->origin, 0}, 0),
                             {},
                             {reference_, {{}, size}, static_cast<float>(reference->opacity), true}});
}

void SceneBuilder::add_figure(const Editor& editor) {
    const DistrictEntry* district = editor.selected();
    if (!figure_) figure_ = std::make_shared<const Model>(figure_mesh());
    glm::dvec3 place = editor.camera.target;
    if (district && (editor.selection.cell || district->settings.maze)) {
        const double tile_size = editor.tile_size_of(*district);
        const Cell cell = editor.selection.cell ? *editor.selection.cell
                                                : cell_containing(district->settings.maze->start.point, tile_size);
        // Off the middle, where the Start marker and the walker's eye are.
        place = {district->placement.to_world(centre_of(cell, tile_size) + 0.1 * tile_size),
                 district->placement.elevation};
    }
    scene_.groups.push_back(group_of(figure_, frame_at(place, 0)));
}

void SceneBuilder::update(Editor& editor) {
    scene_ = {};
    legend_ = {};
    options_ = {.shadows = editor.preferences.shadows};
    std::erase_if(layers_, [&](const auto& entry) { return !editor.document().find_district(entry.first); });

    add_reference(editor);
    for (const DistrictEntry& entry : editor.document().project.districts) {
        options_.ground_height = std::min(options_.ground_height, entry.placement.elevation);
        const Layer* layer = layer_of(editor, entry);
        if (!layer) continue;
        scene_.groups.push_back({frame_of(entry.placement), layer->chunks, layer->tint});
        if (entry.id == editor.selection.district || legend_.title.empty()) legend_ = layer->legend;
    }
    if (editor.shows_figure) add_figure(editor);
    if (editor.preferences.grid) {
        const DistrictEntry* selected = editor.selected();
        options_.grid = selected ? Grid{frame_of(selected->placement), editor.tile_size_of(*selected)}
                                 : Grid{.spacing = Kit{}.tile_size};
    }
}

std::uint64_t SceneBuilder::fingerprint() const {
    Hasher hasher;
    hasher.add(revisions_);
    for (const SceneGroup& group : scene_.groups) {
        hasher.add(std::as_bytes(std::span(&group.to_world, 1))).add(group.chunks.size());
        hasher.add(group.tint.area.max.x).add(static_cast<double>(group.tint.opacity));
    }
    return hasher.value();
}

} // namespace cityloom::editor
