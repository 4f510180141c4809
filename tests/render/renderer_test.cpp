#include "core/base/maths.hpp"
#include "core/layout/cell_tints.hpp"
#include "core/layout/district_scene.hpp"
#include "render/headless.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/workspace.hpp"

namespace cityloom::test {
namespace {

class RendererTest : public testing::Test {
protected:
    Scene scene_for(const DistrictSettings& settings, const KitPtr& kit = blocks_kit(),
                    const Placement& placement = {}) {
        district = std::make_shared<const District>(generate_district(settings, kit, 1).value());
        return {{{frame_of(placement), chunks_of(district, library.models_for(*district->table))}}};
    }

    DrawCounts draw(const Scene& scene, const DrawOptions& options = {.shadows = false}) {
        const DrawCounts counts = renderer->draw(scene, camera, options, target);
        renderer->end_frame();
        image = target.read();
        return counts;
    }

    Rgba pixel_at(Point world, double height = 0) const {
        const glm::ivec2 pixel = camera.project({world, height}).value();
        return image.at(pixel.x, pixel.y);
    }

    std::unique_ptr<HeadlessContext> context = HeadlessContext::create().value();
    std::unique_ptr<Renderer> renderer = Renderer::create().value();
    RenderTarget target;
    ModelLibrary library;
    std::shared_ptr<const District> district;
    Camera camera{.kind = ViewKind::Top, .size = {480, 480}};
    Image image;
};

TEST_F(RendererTest, StreetsMeetAtEverySeamWhereverTheDistrictIsPlaced) {
    const Placement placement{{5e6, -3e6}, 30};
    const Scene scene = scene_for(maze(8, 8, 36), streets_kit(), placement);
    camera.frame(scene.bounds());
    draw(scene);
    district->for_each_tile([&](Cell cell, int index) {
        for (const Side side : compass) {
            const Point near_seam =
                centre_of(cell, tile) + rotated(Point{13.5, 2.5}, direction_of(90 * number_of(side)));
            EXPECT_EQ(pixel_at(placement.to_world(near_seam)).b < 80, district->is_open(index, side));
        }
    });
}

TEST_F(RendererTest, ATexturedTileLandsRightInAllEightPosesNearAndFar) {
    const Workspace work;
    Image paint{8, 8, std::vector(64, rgb(0x0000ff))};
    paint.at(6, 2) = paint.at(7, 2) = paint.at(6, 3) = paint.at(7, 3) = rgb(0xff0000); // east, and a little north
    ASSERT_EQ(verdict(save_png(paint, work / "paint.png")), "done");
    work.write("mark.mtl", "newmtl paint\nmap_Kd paint.png\n");
    work.write("mark.obj", "mtllib mark.mtl\nusemtl paint\nv -15 0 15\nv 15 0 15\nv 15 0 -15\nv -15 0 -15\n"
                           "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
    const KitPtr kit = changed(sparse_kit(1, 1, 1), [&](Kit& marked) {
        marked.file = work / "kit.json";
        marked.prototypes[0] = {
            .name = "mark", .sockets = {"c0", "c0", "c0", "c0"}, .mirror = true, .prefabs = {"mark.obj"}};
    });
    DistrictSettings settings = plain(4, 2, Mode::Mockup);
    for (int pose = 0; pose < 8; ++pose)
        settings.pins.push_back({{pose % 4, pose / 4}, "mark", pose % 4 * 90, pose >= 4});
    const Scene scene = scene_for(settings, kit);
    camera.frame(scene.bounds());

    for (const int triangle_budget : {1000, 0}) {
        EXPECT_EQ(draw(scene, {.shadows = false, .triangle_budget = triangle_budget}).far_chunks,
                  triangle_budget == 0 ? 1 : 0);
        for (const Pin& pin : settings.pins) {
            const auto colour_at = [&](Point own) {
                return pixel_at(centre_of(pin.cell, tile) +
                                rotated(own * Point{*pin.mirrored ? -1 : 1, 1}, direction_of(*pin.rotation)));
            };
            EXPECT_GT(colour_at({11.25, 3.75}).r, 200);
            EXPECT_LT(colour_at({11.25, -5}).r, 60);
        }
    }
}

TEST_F(RendererTest, BuildingsCastShadowsAndRolesTintTheirCells) {
    Scene scene = scene_for(maze(2, 2));
    camera.frame(scene.bounds(), 0.2);
    draw(scene, {.shadows = true});
    EXPECT_LT(pixel_at({40, 93}).g + 15, pixel_at({40, -33}).g);

    scene.groups[0].tint = role_tint(*district);
    draw(scene);
    const Rgba start = pixel_at({15, 15});
    EXPECT_GT(start.r, start.b + 60);
}

TEST_F(RendererTest, OnlyChunksInViewAreDrawnAndOnlyChangedOnesUploaded) {
    DistrictSettings settings = plain(128, 128, Mode::Mockup);
    settings.border = false;
    Scene scene = scene_for(settings);
    camera.frame(scene.bounds());
    const DrawCounts whole = draw(scene);
    EXPECT_EQ(std::pair(whole.near_chunks, whole.far_chunks), std::pair(0, 16));

    settings.pins = {{{120, 120}, "cross_barrier_enws"}};
    scene = scene_for(settings, blocks_kit(), {{7, 7}});
    EXPECT_EQ(draw(scene).uploaded_chunks, 1);

    camera.frame({{300, 300, 0}, {600, 600, 0}});
    const DrawCounts close = draw(scene);
    EXPECT_EQ(std::pair(close.near_chunks, close.far_chunks), std::pair(1, 0));
}

TEST(Camera, ZoomingAndPanningKeepTheGroundUnderThePointer) {
    for (const ViewKind kind : {ViewKind::Orbit, ViewKind::Top}) {
        Camera camera{.kind = kind, .target = {100, 50, 0}, .size = {800, 500}};
        const Point grabbed = camera.ground_at({620, 130}, 0).value();
        camera.zoom(0.4, {620, 130});
        EXPECT_NEAR(camera.project({grabbed, 0})->x, 620, 1e-3);
        camera.pan({620, 130}, {200, 400});
        EXPECT_NEAR(camera.project({grabbed, 0})->x, 200, 1e-3);
        EXPECT_NEAR(camera.project({grabbed, 0})->y, 400, 1e-3);
    }
}

} // namespace
} // namespace cityloom::test
