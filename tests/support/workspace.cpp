#include "tests/support/workspace.hpp"

#include "core/kit/kit_file.hpp"
#include "core/kit_tools/blocks_kit.hpp"
#include "core/project/project_file.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <random>

namespace cityloom::test {
namespace fs = std::filesystem;

Path source_folder() {
    return full_path(CITYLOOM_SOURCE);
}

std::string program() {
    return CITYLOOM_PROGRAM;
}

Process::Process(const std::vector<std::string>& command, const std::map<std::string, std::string>& environment,
                 const Path& folder, const Path& log)
    : id_(fork()) {
    if (id_ != 0) return;
    for (const auto& [name, value] : environment) setenv(name.c_str(), value.c_str(), 1);
    for (const auto& [stream, ending] : {std::pair{STDOUT_FILENO, ".out"}, std::pair{STDERR_FILENO, ".err"}})
        if (const int file = creat((log.string() + ending).c_str(), S_IRUSR | S_IWUSR); file >= 0) dup2(file, stream);
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    if (chdir(folder.c_str()) == 0) execvp(arguments[0], arguments.data());
    _exit(127);
}

Process::~Process() {
    stop(SIGTERM);
}

bool Process::is_running() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) status_ = status;
    return !status_;
}

int Process::wait() {
    if (int status = 0; !status_ && waitpid(id_, &status, 0) == id_) status_ = status;
    const int status = status_.value_or(0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

int Process::stop(int signal) {
    if (id_ > 0 && is_running()) kill(id_, signal);
    return wait();
}

Workspace::Workspace()
    : folder_(full_path(fs::temp_directory_path()) / ("cityloom-" + std::to_string(std::random_device{}()))) {
    fs::create_directories(folder_ / ".logs");
}

Workspace::~Workspace() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

Path Workspace::write(std::string_view name, std::string_view content) const {
    Path file = *this / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

std::string Workspace::read(std::string_view name) const {
    return read_file(*this / name).value_or("");
}

Path Workspace::write_project(Document document) const {
    Kit kit = **document.kits.begin()->second;
    kit.border_prefabs.clear();
    for (Prototype& prototype : kit.prototypes) prototype.prefabs.clear();
    const Path kit_file = write("kit.json", kit_text(kit));
    for (DistrictEntry& district : document.project.districts) district.kit = kit_file;
    return write("city.json", project_text(document.project, *this / "city.json"));
}

Path Workspace::write_blocks_kit() const {
    for (const auto& [name, content] : blocks_kit_files()) write("kit/" + name, content);
    return *this / "kit/kit.json";
}

Outcome Workspace::run(const std::vector<std::string>& command,
                       const std::map<std::string, std::string>& environment) const {
    const int status = Process(command, environment, folder_, *this / ".logs/run").wait();
    return {status, read(".logs/run.out"), read(".logs/run.err")};
}

Outcome Workspace::cityloom(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), program());
    return run(arguments, {{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}});
}

} // namespace cityloom::test
