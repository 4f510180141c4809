#include "core/layout/pipeline.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/workspace.hpp"

#include <csignal>
#include <sstream>
#include <thread>

namespace cityloom::test {
namespace {

/// The real program on a 1280 x 720 virtual screen, driven by mouse and keys. It takes events strictly in order, so a
/// test sends a burst and then waits for the effect of the last.
class RealWindow : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(eventually([this] { return work.read(".logs/screen.out").ends_with('\n'); }))
            << work.read(".logs/screen.err");
        environment = {{"DISPLAY", ":" + std::to_string(std::stoi(work.read(".logs/screen.out")))},
                       {"WAYLAND_DISPLAY", ""},
                       {"XDG_SESSION_TYPE", "x11"},
                       {"XDG_STATE_HOME", utf8(work / "state")},
                       {"HOME", utf8(work.folder())}};
    }

    /// The patience is for a loaded machine. Nothing here is judged by its speed.
    bool eventually(const std::function<bool()>& holds) {
        for (int tries = 0; tries < 1200; ++tries) {
            if (holds()) return true;
            if (editor && !editor->is_running()) return false;
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
        return false;
    }

    /// xdotool commands, with semicolons between them.
    void send(const std::string& script) {
        std::istringstream commands(script);
        for (std::string command; std::getline(commands, command, ';');) {
            std::istringstream words("xdotool " + command);
            ASSERT_EQ(work.run({std::istream_iterator<std::string>(words), {}}, environment).status, 0) << command;
        }
    }

    bool is_titled(const std::string& name) {
        return work.run({"xdotool", "search", "--name", "Cityloom$", "getwindowname"}, environment).out ==
               name + " - Cityloom\n";
    }

    void await_title(const std::string& name) {
        ASSERT_TRUE(eventually([&] { return is_titled(name); })) << name << '\n' << work.read(".logs/editor.err");
    }

    void start(const std::vector<std::string>& arguments, const std::string& title) {
        std::vector<std::string> command{program()};
        command.insert(command.end(), arguments.begin(), arguments.end());
        editor.emplace(command, environment, work.folder(), work / ".logs/editor");
        await_title(title);
        send("mousemove 570 300");
    }

    /// Saves with a new seed, which shows in the file that all the events before it have been handled.
    DistrictSettings save(const std::string& file) {
        const Seed next = load_document(work / file).value().project.seed + 1;
        send("key period ctrl+s");
        EXPECT_TRUE(eventually([&] { return load_document(work / file).value().project.seed == next; }));
        return load_document(work / file).value().project.districts.at(0).settings;
    }

    std::vector<Path> autosaves() const {
        std::error_code ignored;
        std::vector<Path> files;
        for (const auto& entry : std::filesystem::directory_iterator(work / "state/cityloom/autosave", ignored))
            if (entry.path().extension() == ".json") files.push_back(entry.path());
        return files;
    }

    Workspace work;
    Process screen{{"Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"},
                   {},
                   work.folder(),
                   work / ".logs/screen"};
    std::map<std::string, std::string> environment;
    std::optional<Process> editor;
};

TEST_F(RealWindow, DrawsUndoesSavesSurvivesAKillAndExports) {
    start({}, "demo.json");
    send("key ctrl+n g 2; mousemove 400 450 click 1; mousemove 750 450 click 1; mousemove 750 160 click 1; mousemove "
         "400 160 click 1");
    send("key Return ctrl+s; type town; key Return");
    await_title("town.json");
    const DistrictSettings drawn = save("town.json");
    ASSERT_EQ(drawn.outline.size(), 4);

    const std::string drag_corner = "mousemove 750 450 mousedown 1; mousemove 790 470; mousemove 850 500 mouseup 1";
    send(drag_corner + "; key ctrl+z");
    EXPECT_EQ(save("town.json"), drawn);

    send(drag_corner);
    ASSERT_TRUE(eventually([&] {
        const std::vector<Path> files = autosaves();
        return !files.empty() && is_titled("town.json*");
    }));
    send("key F2; type Rescued");
    ASSERT_TRUE(eventually([&] { return read_file(autosaves().at(0)).value_or("").contains("Rescued"); }));
    ASSERT_EQ(editor->stop(SIGKILL), -SIGKILL);

    start({}, "demo.json");
    send("key Return");
    await_title("town.json*");
    const DistrictSettings recovered = save("town.json");
    EXPECT_NEAR((recovered.outline[1].x - drawn.outline[0].x) / (drawn.outline[1].x - drawn.outline[0].x), 450.0 / 350,
                0.01);
    EXPECT_THAT(work.read("town.json"), HasSubstr("Rescued"));

    send("key F7 F5 ctrl+e Return ctrl+q");
    EXPECT_EQ(editor->wait(), 0);
    EXPECT_THAT(autosaves(), IsEmpty());
    ASSERT_EQ(work.cityloom({"generate", "town.json", "-o", "expected.json"}).status, 0);
    EXPECT_TRUE(work.read("town.layout.json") == work.read("expected.json"));
}

TEST_F(RealWindow, StepsThroughTheCollapseAndForcesAVariant) {
    DistrictSettings mockup = plain(9, 9, Mode::Mockup);
    work.write_project(document_of(mockup, streets_kit()));
    start({"city.json"}, "city.json");
    send("key t; mousemove 572 324 click 1");
    ASSERT_TRUE(eventually([&] { // the run is recorded in the background
        send("key p");
        return is_titled("city.json*");
    }));
    send("key ctrl+z");

    // After the first collapse, which is in a corner, the middle cell has no tile to pin; at the end it has.
    send("key Home Right Right Right shift+Left shift+Right p");
    EXPECT_THAT(save("city.json").pins, IsEmpty());
    send("mousemove 1248 195 click 1");
    const std::vector<Pin> forced = save("city.json").pins;
    ASSERT_EQ(forced.size(), 1);
    EXPECT_EQ(forced[0].cell, (Cell{4, 4}));
    EXPECT_EQ(forced[0].prototype, "dead_end");

    send("key Delete");
    EXPECT_THAT(save("city.json").pins, IsEmpty());
    send("key End p");
    EXPECT_EQ(save("city.json").pins.size(), 1);
}

TEST_F(RealWindow, EditsSettingsAndTheKitInThePanels) {
    work.write_project(document_of(maze(9, 9, 30), streets_kit()));
    start({"city.json"}, "city.json");
    send("mousemove 1081 186 click 1; mousemove 1230 214 click 1; key ctrl+a; type 12; key Return");
    const DistrictSettings edited = save("city.json");
    EXPECT_FALSE(edited.border);
    EXPECT_EQ(edited.unreachable, 12);

    send("mousemove 1110 42 click 1; mousemove 1070 74 click 1; mousemove 1080 157 click 1; key ctrl+a; type road; key "
         "Return");
    save("city.json");
    EXPECT_THAT(work.read("kit.json"), AllOf(HasSubstr(R"("east": "road")"), Not(HasSubstr(R"("street")"))));
}

TEST_F(RealWindow, SetsASocketByClickingASideOfThePreview) {
    work.write_project(document_of(maze(9, 9, 30), blocks_kit()));
    start({"city.json"}, "city.json");
    send("mousemove 1110 42 click 1; mousemove 1068 110 click 1; mousemove 1215 443 click 1; mousemove 1160 464 click "
         "1");
    save("city.json");
    const KitPtr kit = load_shared_kit(work / "kit.json").value();
    EXPECT_THAT(kit->prototypes.at(kit->find_prototype("corner")).sockets,
                ElementsAre("buildings", "street", "buildings", "buildings", "", ""));
}

TEST_F(RealWindow, AsksBeforeUnsavedChangesAreLost) {
    work.write_project(document_of(maze(9, 9), streets_kit()));
    const std::string before = work.read("city.json");
    start({"city.json"}, "city.json");
    send("key r ctrl+q Escape ctrl+n Escape");
    await_title("city.json*");
    send("key ctrl+z");
    await_title("city.json");
    send("key r ctrl+q d");
    EXPECT_EQ(editor->wait(), 0);
    EXPECT_EQ(work.read("city.json"), before);
    EXPECT_THAT(autosaves(), IsEmpty());

    start({"city.json"}, "city.json");
    send("key period ctrl+q Return");
    EXPECT_EQ(editor->wait(), 0);
    EXPECT_EQ(load_document(work / "city.json").value().project.seed, 2);
}

} // namespace
} // namespace cityloom::test
