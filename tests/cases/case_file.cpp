#include "tests/cases/case_file.h"

#include <fstream>
#include <set>
#include <sstream>

namespace cantrip {
namespace {

void readCases(const std::filesystem::path& file, std::vector<Case>& cases) {
    std::ifstream in(file, std::ios::binary);
    std::string* section = nullptr;
    int number = 0;
    for (std::string line; std::getline(in, line);) {
        ++number;
        if (line.starts_with("=== ")) {
            section = &cases.emplace_back(Case{file, number, line.substr(4)}).sections["main.pseudo"];
        } else if (section != nullptr && line.starts_with("--- ")) {
            section = &cases.back().sections[line.substr(4)];
        } else if (section != nullptr) {
            *section += line + '\n';
        }
    }
}

} // namespace

std::string Case::section(const std::string& key) const {
    const auto found = sections.find(key);
    return found == sections.end() ? "" : found->second.substr(0, found->second.find_last_not_of('\n') + 1);
}

std::vector<std::string> Case::lines(std::initializer_list<const char*> keys) const {
    std::vector<std::string> all;
    for (const char* key : keys) {
        std::istringstream text(section(key));
        for (std::string each; std::getline(text, each);) {
            all.push_back(each);
        }
    }
    return all;
}

std::vector<std::string> Case::arguments() const {
    std::vector<std::string> words(1);
    bool quoted = false;
    for (const char each : section("args")) {
        if (each == '\'') {
            quoted = !quoted;
        } else if (each == ' ' && !quoted) {
            words.emplace_back();
        } else {
            words.back() += each;
        }
    }
    std::erase(words, "");
    return words;
}

std::filesystem::path casesFolder() {
    return CANTRIP_CASES_DIR;
}

std::vector<Case> casesIn(const std::filesystem::path& folder) {
    const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
    std::vector<Case> cases;
    for (const std::filesystem::path& file : files) {
        if (file.extension() == ".cases") {
            readCases(file, cases);
        }
    }
    return cases;
}

const std::vector<Case>& allCases() {
    static const std::vector<Case> all = casesIn(casesFolder());
    return all;
}

} // namespace cantrip
