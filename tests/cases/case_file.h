// The language's tests are data. In a `.cases` file, a case starts with `=== its name`, and the lines that follow are
// main.pseudo. `--- WORD` starts a section:
//
//   --- some.file        another file of the project; catalogue.json from this folder is always there
//   --- main.fsm.json    a machine, which runs in place of main.pseudo
//   --- args             arguments as for `cantrip run`: --catalogue, --common, --dt, --seed, --ticks, --set, --send
//   --- stdout           the exact output; none if the section is missing
//   --- error            `CODE` or `LINE:COLUMN CODE` of the first error
//   --- failure          the same, for a failure while running
//   --- later-errors, --- later-failures, --- warnings      the same, one a line
//
// A place in a machine's script is `PART:LINE:COLUMN`. A case fails on any message that it does not list.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace cantrip {

struct Case {
    std::filesystem::path file;
    int line = 0;
    std::string name;
    /// The script is the section "main.pseudo".
    std::map<std::string, std::string> sections;

    /// Without the line breaks at its end; empty if it is missing.
    std::string section(const std::string& key) const;
    /// The lines of these sections, one section after another.
    std::vector<std::string> lines(std::initializer_list<const char*> keys) const;
    /// Split at spaces, except inside single quotes.
    std::vector<std::string> arguments() const;
};

std::filesystem::path casesFolder();
/// Of every `.cases` file there, in order.
std::vector<Case> casesIn(const std::filesystem::path& folder);
/// Those of the language itself, which are directly in `casesFolder`.
const std::vector<Case>& allCases();

} // namespace cantrip
