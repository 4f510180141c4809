#pragma once

#include "core/layout/layout.hpp"
#include "core/project/document.hpp"

namespace cityloom {

struct PipelineOptions {
    int threads = 0; ///< 0 for one on each core. The result is the same with any number.
    std::stop_token stop{};
};

/// A district's run, whether it succeeded or not, with its errors placed in the project file.
struct DistrictOutcome {
    std::shared_ptr<const District> district{}; ///< Null if its kit could not be read; without tiles if it failed.
    std::optional<Error> error{};
};

/// Runs a document's stages. It keeps the last results, and reuses each while its inputs are unchanged, so renaming or
/// moving a district generates nothing.
class Pipeline {
public:
    /// An outcome for each district. `seed` stands in for the project's, which may be 0.
    std::vector<DistrictOutcome> run(const Document& document, Seed seed, const PipelineOptions& options = {});

private:
    struct Kept {
        DistrictSettings settings;
        std::shared_ptr<const Kit> kit;
        Seed seed = 0;
        std::shared_ptr<const DistrictRun> run;
    };

    std::vector<Kept> kept_;
};

/// The layout, or the gravest error: bad input before what cannot be met.
Result<Layout> assemble_layout(const Document& document, Seed seed, std::span<const DistrictOutcome> outcomes);

/// The whole pipeline, once. It draws a seed if the project's is 0.
Result<Layout> generate_layout(const Document& document, const PipelineOptions& options = {});

} // namespace cityloom
