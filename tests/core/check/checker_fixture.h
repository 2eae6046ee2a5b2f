#pragma once

#include "core/catalogue/catalogue_file.h"
#include "core/check/library.h"

#include <gmock/gmock.h>

namespace cantrip {

class Checker : public testing::Test {
protected:
    static CataloguePtr smallCatalogue() {
        const SourcePtr file = makeSource("catalogue.json", R"({"format": 1,
            "types": [{"name": "Unit", "fields": [{"name": "hp", "type": "int"}]},
                      {"name": "Element", "values": ["Fire", "Ice"]}],
            "domains": [{"name": "Skill", "parameters": [{"name": "target", "type": "Unit"}]},
                        {"name": "Quest", "parameters": [{"name": "quest", "type": "int"}]}],
            "methods": [{"name": "创建火球", "aliases": ["Fireball"], "domain": "Skill"},
                        {"name": "Later", "parameters": [{"name": "then", "type": "action"}]},
                        {"name": "Damage", "parameters": [{"name": "amount", "type": "int"},
                                                          {"name": "element", "type": "Element", "default": "Fire"}]}]})");
        CatalogueDraft draft;
        Diagnostics problems;
        readCatalogue(file, draft, problems);
        CataloguePtr catalogue = buildCatalogue(draft, problems);
        EXPECT_THAT(problems, testing::IsEmpty());
        return catalogue;
    }

    CheckedSource check(std::string text) const { return checkScript(makeSource("test", std::move(text)), library); }

    const Library library{smallCatalogue(), {}};
};

} // namespace cantrip
