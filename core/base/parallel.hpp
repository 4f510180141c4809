#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace cityloom {

/// Calls `work(0)` to `work(count - 1)` on up to `threads` threads; 0 means one for each core.
template <class Work>
void parallel_for(int count, int threads, Work work) {
    if (threads == 0) threads = static_cast<int>(std::thread::hardware_concurrency());
    std::atomic<int> next = 0;
    const auto take_turns = [&] {
        for (int index = next++; index < count; index = next++) work(index);
    };
    std::vector<std::jthread> helpers;
    for (int started = 1; started < std::min(threads, count); ++started) helpers.emplace_back(take_turns);
    take_turns();
}

} // namespace cityloom
