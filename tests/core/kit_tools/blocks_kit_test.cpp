#include "app/bundled.hpp"
#include "core/base/maths.hpp"
#include "core/kit_tools/blocks_kit.hpp"
#include "core/kit_tools/kit_models.hpp"
#include "core/scene/top_raster.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/workspace.hpp"

namespace cityloom::test {
namespace {

TEST(BlocksKit, IsWhatItsGeneratorWrites) {
    const auto files = blocks_kit_files();
    const Path folder = default_kit().parent_path();
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), files.size());
    for (const auto& [name, content] : files) EXPECT_TRUE(read_file(folder / name).value_or("") == content) << name;
}

TEST(BlocksKit, HasEachOfThe81ArrangementsOnceIn24Prototypes) {
    const VariantTable table(blocks_kit());
    std::set<std::array<int, 6>> arrangements;
    for (const Variant& variant : table.variants()) arrangements.insert(variant.sockets);
    EXPECT_EQ(table.kit().prototypes.size(), 24);
    EXPECT_EQ(table.variants().size(), 81);
    EXPECT_EQ(arrangements.size(), 81);
}

TEST(BlocksKit, EveryMeshShowsAsphaltOnJustTheSidesWithAStreet) {
    const VariantTable table(blocks_kit());
    const auto models = ModelLibrary().models_for(table);
    ASSERT_EQ(models->errors.size() + models->warnings.size(), 0);
    const std::array<glm::ivec2, 4> near_edges{{{19, 8}, {8, 0}, {0, 8}, {8, 19}}};
    for (int i = 0; i < count_of(table.kit().prototypes); ++i) {
        for (const PrefabModel& prefab : models->prototypes[i]) {
            const Image image = draw_from_above(prefab.model->mesh, tile, 20);
            for (int side = 0; side < 4; ++side)
                EXPECT_EQ(image.at(near_edges[side].x, near_edges[side].y).r < 0x40,
                          table.kit().prototypes[i].sockets[side] == "street");
        }
    }
}

TEST(KitModels, ScaleAndPivotPutAMeshOnItsCell) {
    const Workspace work;
    work.write("slab.obj", "v 0 0 0\nv 300 0 0\nv 300 50 -300\nf 1 2 3\n");
    const KitPtr kit = changed(sparse_kit(1, 2, 1), [&](Kit& scaled) {
        scaled.file = work / "kit.json";
        scaled.mesh_scale = 0.1;
        scaled.mesh_pivot = {150, 0, -150};
        scaled.prototypes[0].prefabs = {"slab.obj"};
        scaled.prototypes[1].prefabs = {"gone.obj"};
    });
    const auto models = ModelLibrary().models_for(VariantTable(kit));
    EXPECT_EQ(models->prototypes[0][0].model->bounds.min, glm::dvec3(-15, -15, 0));
    EXPECT_EQ(models->prototypes[0][0].model->bounds.max, glm::dvec3(15, 15, 5));
    EXPECT_THAT(models->errors.at(0).message(), HasSubstr("gone.obj"));
    EXPECT_GT(models->prototypes[1][0].model->triangles, 0);
}

} // namespace
} // namespace cityloom::test
