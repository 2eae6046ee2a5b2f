// A small project on disk, with a caret marked `‸` in one of its scripts.
#pragma once

#include "core/refactor/rename.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace cantrip {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline std::string catalogueWith(std::string_view methods) {
    return R"({"format": 1,
        "types": [{"name": "Unit", "fields": [{"name": "hp", "type": "int"}]}, {"name": "Boss", "extends": "Unit"},
                  {"name": "Element", "values": ["Fire", "Ice"]}],
        "domains": [{"name": "Skill", "parameters": [{"name": "level", "type": "int"}]},
                    {"name": "Quest", "parameters": [{"name": "stage", "type": "int"}]}],
        "methods": [)" +
           std::string(methods) + "]}";
}

class RefactorTest : public testing::Test {
protected:
    RefactorTest() {
        folder.write("cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"],
            "modules": [{"file": "rules.pseudo"}], "scripts": [{"files": "skills/*.pseudo", "domain": "Skill"}]})");
        folder.write("catalogue.json", catalogueWith(R"(
            {"name": "Hit", "aliases": ["重击"], "parameters": [{"name": "damage", "type": "int"}]},
            {"name": "Power", "parameters": [], "returns": {"type": "int", "example": 7}},
            {"name": "OnHit", "parameters": [
                {"name": "then", "type": "action", "parameters": [{"name": "amount", "type": "int"}]}]})"));
        folder.write("rules.pseudo", "function Twice(n) { return n * 2 }");
    }

    ProjectPtr open() const { return *Project::open(folder.path()); }

    Subject subjectIn(std::string text, const std::string& document = "a.pseudo") const {
        const std::string_view caret = "‸";
        const std::size_t offset = text.find(caret);
        folder.write(document, text.erase(offset, caret.size()));
        return subjectAt(*open(), {document, {}}, static_cast<std::uint32_t>(offset)).value();
    }

    /// Why it was refused, or else "".
    std::string make(const Result<ProjectChange>& change) const {
        const Result<> written = change ? writeChanges(*open(), change->documents) : change.refusal();
        return written ? "" : written.refusal().text(Language::English);
    }

    /// The script afterwards, or why it was refused.
    std::string renamed(const std::string& text, std::string_view name,
                        const std::string& document = "a.pseudo") const {
        const Subject subject = subjectIn(text, document);
        const std::string refusal = make(planRename(*open(), subject, name));
        return refusal.empty() ? folder.read(document) : refusal;
    }

    static std::vector<std::string> placesOf(const std::vector<Usage>& usages) {
        std::vector<std::string> places;
        for (const Usage& usage : usages) {
            places.push_back(placeOf(*usage.source, usage.range) + ' ' + std::string(usage.source->text(usage.range)));
        }
        return places;
    }

    ScratchFolder folder;
};

} // namespace cantrip
