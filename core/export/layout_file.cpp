#include "core/export/layout_file.hpp"

#include "core/base/json_writer.hpp"
#include "core/base/maths.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <cmath>

namespace cityloom {
namespace {

class LayoutWriter {
public:
    explicit LayoutWriter(const WriteBytes& write) : write_(write) {}

    void write(const Layout& layout) {
        text(fmt::format(
            "{{\n  \"format\": \"cityloom-layout\",\n  \"version\": 1,\n  \"seed\": {},\n  \"districts\": [",
            layout.seed));
        for (const PlacedDistrict& placed : layout.districts) {
            text(&placed == layout.districts.data() ? "\n    {\n" : ",\n    {\n");
            district(placed);
            text("\n    }");
        }
        text("\n  ]\n}\n");
        flush();
    }

private:
    void text(std::string_view words) { buffer_.append(words); }

    void flush() {
        write_({buffer_.data(), buffer_.size()});
        buffer_.clear();
    }

    void begin_list(std::string_view key) {
        text(fmt::format(",\n      \"{}\": [", key));
        list_is_empty_ = true;
    }

    void begin_item() {
        if (buffer_.size() > 1 << 18) flush();
        text(list_is_empty_ ? "\n        " : ",\n        ");
        list_is_empty_ = false;
    }

    void end_list() { text(list_is_empty_ ? "]" : "\n      ]"); }

    void cell(Cell cell) {
        fmt::format_to(fmt::appender(buffer_), FMT_COMPILE("[{}, {}, {}]"), cell.x, cell.y, cell.z);
    }

    /// To the micrometre, which hides the last bits of a rotation.
    void metres(double value) {
        if (const auto whole = static_cast<std::int64_t>(value); static_cast<double>(whole) == value)
            fmt::format_to(fmt::appender(buffer_), FMT_COMPILE("{}"), whole);
        else
            fmt::format_to(fmt::appender(buffer_), FMT_COMPILE("{}"), std::round(value * 1e6) / 1e6 + 0.0);
    }

    void cell_and_position(const CellPositions& positions, Cell place) {
        const glm::dvec3 position = positions(place);
        begin_item();
        text("{\"cell\": ");
        cell(place);
        text(", \"position\": [");
        metres(position.x);
        text(", ");
        metres(position.y);
        text(", ");
        metres(position.z);
        text("], ");
    }

    void cell_list(std::string_view key, const CellBox& box, std::span<const int> cells) {
        begin_list(key);
        for (const int index : cells) {
            begin_item();
            cell(box.cell_at(index));
        }
        end_list();
    }

    /// For each variant and prefab, the keys that every such tile shares.
    static std::vector<std::vector<std::string>> tile_texts(const VariantTable& table) {
        std::vector<std::vector<std::string>> texts(table.variants().size());
        for (int index = 0; index < count_of(texts); ++index) {
            const Variant& variant = table.variants()[index];
            const Prototype& prototype = table.prototype_of(index);
            const std::string pose = fmt::format(R"("prototype": {}, "rotation": {}{})", json_string(prototype.name),
                                                 variant.rotation, variant.mirrored ? ", \"mirrored\": true" : "");
            for (const std::string& prefab : prototype.prefabs)
                texts[index].push_back(fmt::format(R"({}, "prefab": {}, "role": ")", pose, json_string(prefab)));
            if (prototype.prefabs.empty()) texts[index].push_back(pose + R"(, "role": ")");
        }
        return texts;
    }

    void tiles(const District& district, const CellPositions& positions) {
        const auto texts = tile_texts(*district.table);
        begin_list("tiles");
        district.for_each_tile([&](Cell place, int index) {
            const int variant = district.tiles[index];
            cell_and_position(positions, place);
            text(texts[variant][district.prefab_index(place, variant)]);
            text(name_of(district.plan.roles[index]));
            text("\"}");
        });
        end_list();
    }

    void district(const PlacedDistrict& placed) {
        const District& district = *placed.district;
        const Kit& kit = district.table->kit();
        const CellPositions positions(placed);
        text(fmt::format("      \"name\": {},\n      \"tile_size\": {}", json_string(placed.name), kit.tile_size));
        if (const Placement& at = placed.placement; at != Placement{})
            text(fmt::format(",\n      \"placement\": {{\"origin\": [{}, {}], \"rotation\": {}, \"elevation\": {}}}",
                             at.origin.x, at.origin.y, at.rotation, at.elevation));
        tiles(district, positions);
        if (!district.plan.route.empty()) {
            cell_list("route", district.grid.box, district.plan.route);
            cell_list("waypoints", district.grid.box, district.plan.waypoints);
        }
        begin_list("gates");
        for (const Gate& gate : district.gates) {
            begin_item();
            text("{\"cell\": ");
            cell(gate.cell);
            text(fmt::format(R"(, "side": "{}"}})", name_of(gate.side)));
        }
        end_list();
        begin_list("borders");
        for (const BorderPiece& piece : district.borders) {
            cell_and_position(positions, piece.cell);
            text(fmt::format(R"("rotation": {}, "prefab": {}}})", piece.rotation,
                             json_string(kit.border_prefabs[piece.prefab])));
        }
        end_list();
    }

    const WriteBytes& write_;
    fmt::memory_buffer buffer_;
    bool list_is_empty_ = true;
};

} // namespace

void write_layout(const Layout& layout, const WriteBytes& write) {
    LayoutWriter(write).write(layout);
}

Result<> save_layout(const Layout& layout, const Path& file) {
    return write_file(file, [&layout](const WriteBytes& write) { write_layout(layout, write); });
}

} // namespace cityloom
