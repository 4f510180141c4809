#include "core/scene/obj_reader.hpp"
#include "core/scene/top_raster.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/workspace.hpp"

namespace cityloom::test {
namespace {

constexpr std::string_view corners = "v 1 0 0\nv 0 0 0\nv 0 0 -1\nv -1 0 -1\nv -1 0 1\nv 1 0 1\n";
constexpr Rgba teal = rgb(0x0080ff);

class ObjTest : public testing::Test {
protected:
    Result<ObjFile> read(const std::string& text) {
        TextureCache textures;
        return read_obj(work.write("tile.obj", text), textures);
    }

    /// The mesh is an L that leaves the north-east quarter empty.
    void expect_teal_l(const std::string& text) {
        const Result<ObjFile> file = read(text);
        ASSERT_EQ(verdict(file), "done") << text;
        EXPECT_EQ(file->warnings.size(), 0) << text;
        EXPECT_THAT(shrunk(draw_from_above(file->mesh, 2, 8), 4).pixels, ElementsAre(teal, Rgba{}, teal, teal)) << text;
    }

    Workspace work;
    std::string vertices{corners};
};

TEST_F(ObjTest, ReadsAConcaveFaceHoweverItIsSpelt) {
    work.write("two words.mtl", "\xEF\xBB\xBFnewmtl  sea blue \r\n\tKd 0 0.5 1\r\nnewmtl sea\r\nKd 1 0 0\r\n");
    const std::string head = "mtllib two words.mtl\n" + vertices + "usemtl sea blue\n";
    expect_teal_l(head + "f 1 2 3 4 5 6\n");
    expect_teal_l("\xEF\xBB\xBF" + head + "f 1 2 3 4 5 6 1");
    expect_teal_l(head + "# a note \\\nf 1 2 3 \\\r\n  4 5 6\r\n");
    expect_teal_l(head + "f -6 -5 -4 -3 -2 -1\n");
    expect_teal_l(head + "vn 0 1 0\nf 6//1 5//1 4//1 3//1 2//1 1//1\n");
}

TEST_F(ObjTest, ATextureIsFoundBesideItsLibraryAndShowsWithoutKd) {
    ASSERT_EQ(verdict(save_png({1, 1, {teal}}, work / "sea paint.png")), "done");
    work.write("tile.mtl", "newmtl sea\nmap_Kd C:\\Art\\sea paint.png\n");
    expect_teal_l("mtllib tile.mtl\n" + vertices + "vt 0.5 0.5\nusemtl sea\nf 1/1 2/1 3/1 4/1 5/1 6/1\n");
}

TEST_F(ObjTest, AMissingMaterialIsAWarningAndShowsMagenta) {
    const Result<ObjFile> file = read("mtllib gone.mtl\n" + vertices + "usemtl sea\nf 1 2 3 4 5 6\n");
    ASSERT_EQ(verdict(file), "done");
    EXPECT_THAT(file->warnings.at(0).message(), HasSubstr("gone.mtl"));
    EXPECT_EQ(draw_from_above(file->mesh, 2, 2).at(0, 1), rgb(0xff00ff));
}

TEST_F(ObjTest, BrokenMeshesAreRefusedByName) {
    EXPECT_THAT(verdict(read(vertices)), is_bad_input("tile.obj: has no faces"));
    EXPECT_THAT(verdict(read(vertices + "f 1 2 9\n")), is_bad_input("tile.obj: has a face with an index out of range"));
    EXPECT_THAT(verdict(read(vertices + "f 1 2 -9\n")), is_bad_input("tile.obj"));
    EXPECT_THAT(verdict(read(vertices + "f 0 1 2\n")), is_bad_input("tile.obj"));
}

} // namespace
} // namespace cityloom::test
