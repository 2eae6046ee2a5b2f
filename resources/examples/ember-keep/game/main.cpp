#include "practice.h"
#include "story.h"

#include "core/record/recorder.h"

#include <fstream>
#include <iostream>

namespace {

constexpr const char* usage =
    "Usage: ember-keep play BUNDLE                  plays a raid, from a file that cantrip export wrote\n"
    "       ember-keep play BUNDLE --record FILE    and records every run, for the debugger\n"
#ifndef CANTRIP_NO_LINK
    "       ember-keep play BUNDLE --link PROJECT   plays on in real time, linked to the studio\n"
#endif
    "       ember-keep catalogue PROJECT            writes the project's catalogue.json\n";

int writeCatalogue(const ember::Game& game, const std::filesystem::path& project) {
    cantrip::Diagnostics mistakes;
    const std::string text = game.registry.catalogueFile(mistakes);
    for (const cantrip::Diagnostic& mistake : mistakes) {
        std::cerr << mistake.text(cantrip::Language::English) << '\n';
    }
    const std::filesystem::path file = project / "catalogue.json";
    if (!(std::ofstream(file, std::ios::binary) << text << std::flush)) {
        std::cerr << file << " cannot be written.\n";
        return 2;
    }
    return mistakes.empty() ? 0 : 1;
}

int play(ember::Game& game, const std::filesystem::path& bundle,
         const std::function<void(ember::Game&)>& scene = ember::playStory) {
    if (game.scripts.open(bundle)) {
        scene(game);
    }
    for (const std::string& problem : game.scripts.problems()) {
        std::cerr << problem;
    }
    return game.scripts.problems().empty() ? 0 : 1;
}

int playAndRecord(ember::Game& game, const std::filesystem::path& bundle, const std::filesystem::path& recording) {
    std::ofstream file(recording, std::ios::binary);
    int status = 2;
    if (file) {
        // Flushed line by line, so that a crash leaves all that led up to it.
        const cantrip::Recorder recorder(game.scripts.runtime(),
                                         {.write = [&](std::string_view lines) { file << lines << std::flush; }});
        status = play(game, bundle);
    }
    if (!file) {
        std::cerr << recording << " cannot be written.\n";
    }
    return file ? status : 2;
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view command = argc == 3 ? argv[1] : "";
    ember::Game game(std::cout);
    if (argc == 5 && argv[1] == std::string_view("play") && argv[3] == std::string_view("--record")) {
        return playAndRecord(game, argv[2], argv[4]);
    }
#ifndef CANTRIP_NO_LINK
    if (argc == 5 && argv[1] == std::string_view("play") && argv[3] == std::string_view("--link")) {
        return play(game, argv[2], [&](ember::Game& opened) { practise(opened, argv[4]); });
    }
#endif
    if (command == "play") {
        return play(game, argv[2]);
    }
    if (command == "catalogue") {
        return writeCatalogue(game, argv[2]);
    }
    std::cerr << usage;
    return 2;
}
