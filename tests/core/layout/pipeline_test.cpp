#include "app/bundled.hpp"
#include "core/base/maths.hpp"
#include "core/layout/district_scene.hpp"
#include "core/layout/overlaps.hpp"
#include "core/layout/pipeline.hpp"
#include "core/project/edits.hpp"
#include "tests/support/matchers.hpp"

#include <fmt/core.h>

namespace cityloom::test {
namespace {

Document two_districts() {
    Document document = document_of(maze(10, 10, 40), blocks_kit());
    duplicate_district(document, 0);
    return document;
}

TEST(Pipeline, GeneratesOnlyWhatAnEditChanged) {
    Document document = two_districts();
    Pipeline pipeline;
    const auto before = pipeline.run(document, 1);
    document.project.districts[0].name = "Renamed";
    document.project.districts[0].placement = {{5, 5}, 30};
    document.project.districts[1].settings.border = false;
    const auto after = pipeline.run(document, 1);
    EXPECT_EQ(after[0].district, before[0].district);
    EXPECT_NE(after[1].district, before[1].district);
}

TEST(Pipeline, TheHashIsTheSameOnAnyNumberOfThreadsAndDiffersWithTheResult) {
    Document document = two_districts();
    const auto hash = [&](int threads) { return hash_of(generate_layout(document, {threads}).value()); };
    const std::uint64_t first = hash(1);
    EXPECT_EQ(hash(4), first);
    document.project.districts[1].settings.weights = {{"tee", 50}};
    EXPECT_NE(hash(1), first);
}

TEST(Pipeline, TheDemoKeepsItsHash) {
    // A saved seed is a saved city. If this changes, so do users' cities.
    EXPECT_EQ(fmt::format("{:016x}", hash_of(generate_layout(load_document(demo_project()).value()).value())),
              "9b36b74dcb26ee80");
}

TEST(Pipeline, EveryExampleGeneratesAndKeepsItsPromises) {
    int examples = 0;
    for (const auto& file : std::filesystem::directory_iterator(bundled_projects_folder())) {
        const Document document = load_document(file.path()).value();
        for (const DistrictEntry& district : document.project.districts)
            sound(district.settings, *document.kit_of(district), document.project.seed);
        EXPECT_EQ(find_overlaps(generate_layout(document).value().districts).size(), 0);
        ++examples;
    }
    EXPECT_GE(examples, 1);
}

TEST(Pipeline, BadInputIsReportedBeforeWhatCannotBeMet) {
    Document document = two_districts();
    document.project.districts[0].settings.unreachable = 1000;
    document.project.districts[1].settings.maze->start = spot(-4, 0);
    EXPECT_THAT(verdict(generate_layout(document)), is_bad_input("/city.json: districts.1.maze.start"));
}

TEST(Overlaps, DistrictsThatShareGroundAreReportedButNotThoseThatTouch) {
    Document document = two_districts();
    const auto overlaps_at = [&](const Placement& placement) {
        document.project.districts[1].placement = placement;
        return find_overlaps(generate_layout(document).value().districts).size();
    };
    EXPECT_EQ(overlaps_at({{300, 0}}), 0);
    EXPECT_EQ(overlaps_at({{290, 0}}), 1);
    EXPECT_EQ(overlaps_at({{310, 0}, 45}), 1);
    EXPECT_EQ(overlaps_at({{0, 0}, 0, 30}), 0);
}

TEST(DistrictScene, HasAnInstanceForEachTileAndBorderPieceInItsPose) {
    const auto district = std::make_shared<const District>(sound(maze(40, 35, 300)));
    std::size_t instances = 0;
    for (const Chunk& chunk : chunks_of(district, ModelLibrary().models_for(*district->table))) {
        for (const Batch& batch : chunk.batches()) {
            for (const Instance& instance : batch.instances) {
                ++instances;
                const Cell cell = cell_containing(chunk.origin + Point(instance.position), tile);
                if (!district->grid.contains(cell)) continue;
                const int rotation = district->variant_at(district->grid.box.index_of(cell)).rotation;
                ASSERT_EQ(instance.direction, glm::vec2(direction_of(rotation)));
            }
        }
    }
    EXPECT_EQ(instances, 42 * 37);
}

} // namespace
} // namespace cityloom::test
