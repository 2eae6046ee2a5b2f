// The studio's end of the live link as a process that a test can kill. It follows the project's files and writes a line
// for what each game sends. Each line of its input names a script to run again in the newest game.
#include "core/debug/link_server.h"

#include <poll.h>

#include <iostream>
#include <set>

namespace cantrip {
namespace {

void tell(const LinkNews& news) {
    if (const auto* hello = std::get_if<link::Hello>(&news.what)) {
        std::cout << "attached " << news.name << " with " << hello->catalogue.size() << " bytes of catalogue\n";
    } else if (const auto* reran = std::get_if<link::Reran>(&news.what)) {
        std::cout << (reran->outcome == link::Reran::Outcome::Ran ? "reran " : "could not rerun ")
                  << reran->script.document << '\n';
    } else if (std::holds_alternative<LinkNews::Left>(news.what)) {
        std::cout << "left " << news.name << '\n';
    }
}

void tellCalls(const LinkedGame& game, std::set<std::string>& told) {
    for (const LinkedRun& each : *game.runs) {
        for (const RecordedCall& call : each.run->calls) {
            std::string line = "game " + std::to_string(game.id) + " called " + call.name;
            for (const Value& argument : call.arguments) {
                line += ' ' +
                        (argument.kind() == Value::Kind::Int ? std::to_string(argument.asInt()) : argument.asString());
            }
            if (told.insert(line).second) {
                std::cout << line << '\n';
            }
        }
    }
}

void serve(const Path& folder) {
    const std::unique_ptr<LinkServer> server = std::move(*LinkServer::open(folder));
    SavedProject project(*Project::open(folder));
    std::set<std::string> told;
    for (pollfd input{.fd = 0, .events = POLLIN};; std::cout.flush()) {
        server->publish(project.look());
        for (const LinkNews& news : server->takeNews()) {
            tell(news);
        }
        const std::vector<LinkedGame> games = server->games();
        for (const LinkedGame& game : games) {
            tellCalls(game, told);
        }
        if (poll(&input, 1, 50) > 0) {
            std::string script;
            if (!std::getline(std::cin, script) || games.empty()) {
                return;
            }
            server->rerun(games.back().id, {script});
        }
    }
}

} // namespace
} // namespace cantrip

int main(int argc, char** argv) {
    if (argc != 2) {
        return 2;
    }
    cantrip::serve(argv[1]);
}
