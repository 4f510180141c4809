#include "core/export/layout_file.hpp"
#include "core/layout/pipeline.hpp"
#include "tests/support/samples.hpp"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace cityloom::test {
namespace {

/// The most that the process has held so far, which is why the large cases come in order of size.
double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// From settings and a loaded kit to tiles, gates and border, with a new seed each time.
void generate(benchmark::State& state, const DistrictSettings& settings, KitPtr (*kit)()) {
    Seed seed = 0;
    for ([[maybe_unused]] auto round : state)
        if (const Result<District> district = generate_district(settings, kit(), ++seed); !district) {
            state.SkipWithError(district.error().message().c_str());
            break;
        }
    state.counters["peak_MB"] = peak_megabytes();
}

/// Start and Finish lie a tenth of the way in, so that there are corridors to reserve.
DistrictSettings square_maze(int side, double share_on_route, bool border) {
    DistrictSettings settings = maze(side, side, share_on_route * side * side);
    settings.maze->start = spot(side / 10, side / 10);
    settings.maze->finish = spot(side - 1 - side / 10, side - 1 - side / 10);
    settings.border = border;
    return settings;
}

void refuse_length(benchmark::State& state) {
    const DistrictSettings settings = square_maze(static_cast<int>(state.range(0)), 0.999, true);
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(generate_district(settings, blocks_kit(), 1));
}

void write_million_tiles(benchmark::State& state) {
    const Layout layout = generate_layout(document_of(square_maze(1000, 0.1, false), blocks_kit())).value();
    std::int64_t bytes = 0;
    for ([[maybe_unused]] auto round : state)
        write_layout(layout, [&](std::string_view text) { bytes += static_cast<std::int64_t>(text.size()); });
    state.SetBytesProcessed(bytes);
}

constexpr auto ms = benchmark::kMillisecond;

BENCHMARK_CAPTURE(generate, maze_20_closed, square_maze(20, 0.25, true), blocks_kit)->Unit(ms);
BENCHMARK_CAPTURE(generate, maze_20_open, square_maze(20, 0.25, false), blocks_kit)->Unit(ms);
BENCHMARK_CAPTURE(generate, maze_20_open_80_percent, square_maze(20, 0.8, false), blocks_kit)->Unit(ms);
BENCHMARK_CAPTURE(generate, maze_100_open, square_maze(100, 0.25, false), blocks_kit)->Unit(ms);
BENCHMARK_CAPTURE(generate, connected_100, plain(100, 100, Mode::Connected), blocks_kit)->Unit(ms);
BENCHMARK_CAPTURE(generate, mockup_1000_16_variants, plain(1000, 1000, Mode::Mockup), streets_kit)->Unit(ms);
BENCHMARK_CAPTURE(generate, mockup_1000, plain(1000, 1000, Mode::Mockup), blocks_kit)->Unit(ms);
BENCHMARK_CAPTURE(generate, maze_1000_closed, square_maze(1000, 0.1, true), blocks_kit)->Unit(ms);
BENCHMARK_CAPTURE(generate, maze_1000_open, square_maze(1000, 0.1, false), blocks_kit)->Unit(ms);
BENCHMARK_CAPTURE(generate, maze_1000_open_80_percent, square_maze(1000, 0.8, false), blocks_kit)->Unit(ms);
BENCHMARK_CAPTURE(generate, connected_1000, plain(1000, 1000, Mode::Connected), blocks_kit)->Unit(ms);
BENCHMARK(refuse_length)->Arg(100)->Arg(1000)->Unit(ms);
BENCHMARK(write_million_tiles)->Unit(ms);

} // namespace
} // namespace cityloom::test
