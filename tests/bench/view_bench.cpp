#include "app/editor/state/scene_builder.hpp"
#include "core/layout/district_scene.hpp"
#include "render/headless.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/workspace.hpp"

#include <benchmark/benchmark.h>

#include <thread>

namespace cityloom::test {
namespace {

/// An editor with no window, on an open maze of the blocks kit.
struct OpenMaze {
    explicit OpenMaze(std::int64_t side) {
        DistrictSettings settings =
            maze(static_cast<int>(side), static_cast<int>(side), static_cast<double>(side * side) / 4);
        settings.border = false;
        editor.camera.size = {1280, 720};
        editor.edit("Set up", [&](Document& document) -> Result<> {
            document = document_of(settings, blocks_kit());
            return {};
        });
        editor.select(0);
        editor.frame_all();
        editor.settle();
    }

    Workspace work;
    editor::Editor editor{work.folder(), [] {}};
    editor::SceneBuilder builder;
};

/// From moving a corner, through the worker, until every chunk's instances exist.
void edit_to_instances(benchmark::State& state) {
    OpenMaze open(state.range(0));
    double shift = tile;
    for ([[maybe_unused]] auto round : state) {
        open.editor.edit_selected("Drag", [&](DistrictEntry& district) { district.settings.outline[1].x += shift; });
        shift = -shift;
        for (open.editor.update(); open.editor.is_generating(); open.editor.update()) std::this_thread::yield();
        open.builder.update(open.editor);
        for (const Chunk& chunk : open.builder.scene().groups[0].chunks) benchmark::DoNotOptimize(chunk.batches());
    }
}

/// To a random step, until the scene of that step exists.
void seek(benchmark::State& state) {
    OpenMaze open(state.range(0));
    Random random(1);
    for ([[maybe_unused]] auto round : state) {
        open.editor.timeline.seek(random.below(static_cast<int>(open.editor.timeline.length())));
        open.builder.update(open.editor);
    }
}

/// One 1280 x 720 frame with shadows, on whatever OpenGL driver there is. The second argument is the cells in view.
void frame(benchmark::State& state) {
    OpenMaze open(state.range(0));
    open.builder.update(open.editor);
    const auto context = HeadlessContext::create().value();
    const auto renderer = Renderer::create().value();
    RenderTarget target;
    const double middle = static_cast<double>(state.range(0)) * tile / 2;
    const double half = static_cast<double>(state.range(1)) * tile / 2;
    open.editor.camera.frame({{middle - half, middle - half, 0}, {middle + half, middle + half, 0}});
    const auto draw = [&] {
        const DrawCounts counts =
            renderer->draw(open.builder.scene(), open.editor.camera, open.builder.options(), target);
        glFinish();
        return counts;
    };
    state.counters["draw_calls"] = draw().draw_calls;
    for ([[maybe_unused]] auto round : state) draw();
}

BENCHMARK(edit_to_instances)->Arg(20)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(seek)->Arg(200)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(frame)
    ->Args({20, 20})
    ->Args({1000, 1000})
    ->Args({1000, 100})
    ->Args({1000, 20})
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

} // namespace
} // namespace cityloom::test
