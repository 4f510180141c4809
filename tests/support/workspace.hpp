#pragma once

#include "core/project/document.hpp"

#include <sys/types.h>

namespace cityloom::test {

Path source_folder();
std::string program();

/// A child process, ended with its owner if it is still running.
class Process {
public:
    /// Runs in `folder`, with its output in `log` + ".out" and ".err".
    Process(const std::vector<std::string>& command, const std::map<std::string, std::string>& environment,
            const Path& folder, const Path& log);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Its exit status; or minus the signal that ended it.
    int wait();
    int stop(int signal);
    bool is_running();

private:
    pid_t id_;
    std::optional<int> status_;
};

struct Outcome {
    int status = 0;
    std::string out{};
    std::string err{};
};

/// A temporary folder, removed afterwards.
class Workspace {
public:
    Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    const Path& folder() const { return folder_; }
    Path operator/(std::string_view name) const { return folder_ / path_from_utf8(name); }

    Path write(std::string_view name, std::string_view content) const;
    /// Empty if it is not there.
    std::string read(std::string_view name) const;
    /// The document's first kit as "kit.json" with no meshes, and the project as "city.json".
    Path write_project(Document document) const;
    /// A copy of the blocks kit with its meshes, in "kit/".
    Path write_blocks_kit() const;

    Outcome run(const std::vector<std::string>& command,
                const std::map<std::string, std::string>& environment = {}) const;
    /// Runs the program with no display.
    Outcome cityloom(std::vector<std::string> arguments) const;

private:
    Path folder_;
};

} // namespace cityloom::test
