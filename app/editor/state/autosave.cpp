#include "app/editor/state/autosave.hpp"

#include "core/base/json_writer.hpp"
#include "core/kit/kit_file.hpp"
#include "core/project/project_file.hpp"

#include <fmt/core.h>

#include <random>

namespace cityloom::editor {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view autosave_format = "cityloom-autosave";
constexpr int autosave_version = 1;

Path lock_of(Path autosave) {
    return autosave.replace_extension(".lock");
}

} // namespace

Autosave::Autosave(Path folder)
    : folder_(std::move(folder)), file_(folder_ / fmt::format("{:08x}.json", std::random_device{}())) {}

Result<> Autosave::write(const Document& document, std::span<const Path> edited_kits) {
    RETURN_IF_FAILED(make_folder(folder_));
    if (!lock_) lock_.emplace(lock_of(file_));
    JsonValue kits = JsonValue::object();
    for (const Path& kit : edited_kits) kits.set(utf8(kit), kit_text(**document.kits.at(kit)));
    return write_file(file_, JsonValue::object()
                                 .set("format", std::string(autosave_format))
                                 .set("version", autosave_version)
                                 .set("file", utf8(document.file))
                                 .set("project", project_text(document.project, file_))
                                 .set("kits", kits)
                                 .file_text());
}

void Autosave::clear() {
    if (lock_) discard(file_);
    lock_.reset();
}

std::vector<Path> Autosave::abandoned() const {
    std::error_code ignored;
    std::vector<Path> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored))
        if (entry.path().extension() == ".json" && FileLock(lock_of(entry.path())).held())
            found.push_back(entry.path());
    std::ranges::sort(found, std::greater{}, [&](const Path& file) { return fs::last_write_time(file, ignored); });
    return found;
}

Result<Rescued> Autosave::read(const Path& autosave) {
    Result<JsonReader> reader = JsonReader::open(autosave);
    RETURN_IF_FAILED(reader);
    RETURN_IF_FAILED(reader->expect_format(autosave_format, autosave_version));
    const JsonNode root = reader->root();
    Rescued rescued{{path_from_utf8(root.required("file").text())}, autosave};
    Result<JsonReader> project_reader = JsonReader::parse(root.required("project").text(), reader->file());
    const auto kits = root.required("kits").members();
    RETURN_IF_FAILED(reader->finish());
    RETURN_IF_FAILED(project_reader);
    Result<Project> project = read_project(*project_reader);
    RETURN_IF_FAILED(project);
    rescued.document.project = std::move(*project);

    for (const auto& [path, text] : kits) {
        Result<JsonReader> kit_reader = JsonReader::parse(text.text(), path_from_utf8(path));
        RETURN_IF_FAILED(kit_reader);
        Result<Kit> kit = read_kit(*kit_reader);
        RETURN_IF_FAILED(kit);
        rescued.document.kits[path_from_utf8(path)] = std::make_shared<const Kit>(std::move(*kit));
    }
    return rescued;
}

void Autosave::discard(const Path& autosave) {
    std::error_code ignored;
    fs::remove(autosave, ignored);
    fs::remove(lock_of(autosave), ignored);
}

} // namespace cityloom::editor
