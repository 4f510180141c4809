#include "app/editor/ui/tile_pictures.hpp"

#include "app/editor/ui/imgui_compat.hpp"
#include "app/editor/ui/widgets.hpp"

#include <utility>

namespace cityloom::editor {
namespace {

constexpr int thumbnail_pixels = 128;
constexpr int renders_a_frame = 12;
constexpr std::size_t most_thumbnails = 2048;

} // namespace

void draw_picture(const RenderTarget& target, glm::vec2 corner, glm::vec2 size) {
    ImGui::GetWindowDrawList()->AddImage(compat::texture_id(target.texture()), to_imgui(corner),
                                         to_imgui(corner + size), {0, 1}, {1, 0});
}

bool TilePictures::end_frame() {
    if (thumbnails_.size() > most_thumbnails) thumbnails_.clear();
    return std::exchange(renders_left_, renders_a_frame) < 0;
}

const gl::Texture* TilePictures::texture_of(const ModelPtr& model, double tile_size) {
    const std::pair key{model->key, tile_size};
    if (const auto found = thumbnails_.find(key); found != thumbnails_.end()) return &found->second;
    if (--renders_left_ < 0) return nullptr;
    Camera camera{.kind = ViewKind::Top, .size = glm::dvec2(thumbnail_pixels)};
    camera.frame({{-tile_size / 2, -tile_size / 2, 0}, {tile_size / 2, tile_size / 2, 0}}, 0);
    renderer_.draw({{group_of(model, glm::dmat4(1))}}, camera, {.shadows = false, .backdrop = false}, scratch_);
    return &thumbnails_.emplace(key, gl::upload(scratch_.read(), gl::Sampling::Interface)).first->second;
}

bool TilePictures::thumbnail(const ModelPtr& model, double tile_size, float side, int rotation, bool mirrored,
                             bool selected) {
    const bool pressed = ImGui::InvisibleButton("##thumbnail", {side, side});
    if (!ImGui::IsItemVisible()) return pressed;
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(min, max, palette::well);
    if (const gl::Texture* texture = model ? texture_of(model, tile_size) : nullptr) {
        std::array<ImVec2, 4> uv{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}; // clockwise from the top left
        if (mirrored) uv = {uv[1], uv[0], uv[3], uv[2]};
        std::ranges::rotate(uv, uv.begin() + rotation / 90);
        draw.AddImageQuad(compat::texture_id(*texture), min, {max.x, min.y}, max, {min.x, max.y}, uv[0], uv[1], uv[2],
                          uv[3]);
    }
    if (selected || ImGui::IsItemHovered())
        draw.AddPolyline(std::array{min, ImVec2{max.x, min.y}, max, ImVec2{min.x, max.y}}.data(), 4,
                         selected ? palette::bright : palette::muted, ImDrawFlags_Closed, em(0.2));
    return pressed;
}

void TilePictures::draw_preview(const ModelPtr& model, const Camera& camera, glm::vec2 corner) {
    if (const std::pair wanted{model->key, camera}; std::exchange(previewed_, wanted) != wanted)
        renderer_.draw({{group_of(model, glm::dmat4(1))}}, camera, {.shadows = false, .backdrop = false}, preview_);
    draw_picture(preview_, corner, camera.size);
}

} // namespace cityloom::editor
