#pragma once

#include "core/kit_tools/kit_models.hpp"
#include "core/layout/pipeline.hpp"
#include "core/wfc/trace.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace cityloom::editor {

/// A district with all that it takes to draw it.
struct BuiltDistrict {
    std::shared_ptr<const District> district{};
    std::shared_ptr<const KitModels> models{};
    std::vector<Chunk> chunks{};
    std::vector<int> prototype_counts{};
};

struct DistrictResult {
    DistrictOutcome outcome{};
    std::shared_ptr<const KitModels> models{};        ///< Of the outcome's kit.
    std::shared_ptr<const BuiltDistrict> last_good{}; ///< The outcome, unless that failed.
};

struct Generated {
    int request = 0;
    Seed seed = 0;
    std::map<int, DistrictResult> districts{}; ///< By id.
    std::vector<std::pair<int, Error>> overlaps{};
    std::vector<Path> mesh_files{};
    double milliseconds = 0;
};

/// What is worked out for the selected district only, and only once the edits pause.
struct Details {
    int document_number = 0;
    int district_id = 0;
    std::shared_ptr<const District> district{};
    std::shared_ptr<const KitModels> models{};
    std::shared_ptr<const wfc::Trace> trace{}; ///< Null if the run did not get as far as the collapse.
    std::optional<StepRange> route_range{};
};

/// Generates on a thread of its own. A newer request cancels the one at work.
class Generator {
public:
    struct Request {
        Document document{};
        Seed seed = 0;
        std::optional<int> selected{};
        int document_number = 0; ///< When it changes, the last good results are forgotten.
        int mesh_revision = 0;   ///< When it changes, the meshes are read again.
    };

    /// `wake` is called on the worker's thread whenever there is something new.
    explicit Generator(std::function<void()> wake);
    Generator(const Generator&) = delete;
    Generator& operator=(const Generator&) = delete;
    ~Generator();

    /// Returns the request's number.
    int request(Request request);
    std::shared_ptr<const Generated> generated() const;
    std::shared_ptr<const Details> details() const;
    void wait_until_idle() const;

private:
    void work();
    std::shared_ptr<const Generated> generate(const Request& request, int number, const std::stop_token& stop);
    std::shared_ptr<const Details> elaborate(const Request& request, const Generated& result,
                                             const std::stop_token& stop) const;

    std::function<void()> wake_;

    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    std::optional<Request> pending_;
    int requests_ = 0;
    bool busy_ = false;
    bool closing_ = false;
    std::stop_source stop_;
    std::shared_ptr<const Generated> generated_ = std::make_shared<const Generated>();
    std::shared_ptr<const Details> details_;

    // The worker's own.
    Pipeline pipeline_;
    ModelLibrary library_;
    std::map<int, DistrictResult> previous_;
    int document_number_ = 0;
    int mesh_revision_ = 0;

    std::thread worker_;
};

} // namespace cityloom::editor
