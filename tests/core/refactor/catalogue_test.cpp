#include "core/assist/method_tree.h"
#include "core/catalogue/catalogue_file.h"
#include "core/refactor/catalogue_diff.h"
#include "core/reference/method_filter.h"
#include "core/reference/site.h"
#include "tests/core/refactor/project_fixture.h"

namespace cantrip {
namespace {

using Offer = CatalogueImpact::Offer;

/// Each letter is an int parameter, and a capital has the default 9.
std::string method(const std::string& name, std::string_view letters) {
    std::string parameters;
    for (const char letter : letters) {
        parameters += std::string(parameters.empty() ? "" : ",") + R"({"type": "int", "name": ")" +
                      static_cast<char>(std::tolower(letter)) + (letter < 'a' ? R"(", "default": 9})" : "\"}");
    }
    return R"({"name": ")" + name + R"(", "returns": {"type": "int"}, "parameters": [)" + parameters + "]}";
}

class Regenerated : public RefactorTest {
protected:
    void regenerate(const std::string& from, const std::string& to, std::string_view script) {
        folder.write("a.pseudo", script);
        folder.write("catalogue.json", catalogueWith(from));
        before = open();
        folder.write("catalogue.json", catalogueWith(to));
    }

    /// Until none is left.
    std::string takeOffers() {
        for (int round = 0; round < 5; ++round) {
            const CatalogueImpact impact = impactOf(*before, *open());
            const auto next =
                std::ranges::find_if(impact.entries, [](const auto& each) { return each.offer != Offer::None; });
            if (next == impact.entries.end()) {
                return folder.read("a.pseudo");
            }
            const CatalogueChange& change = next->change;
            EXPECT_EQ(make(next->offer == Offer::Rename ? planMethodRename(*open(), change.name, change.successor)
                                                        : planRearrangement(*before, *open(), *change.arguments)),
                      "");
        }
        return "the offers never end";
    }

    std::string mended(std::string_view from, std::string_view to, std::string_view script) {
        regenerate(method("F", from), method("F", to), script);
        return takeOffers();
    }

    ProjectPtr before;
};

TEST_F(Regenerated, WhileClosedArgumentsMoveOnlyInScriptsThatAreAsTheyWere) {
    regenerate(method("F", "ab"), method("F", "ba"), "F(1, 2)");
    const auto entry = [&] {
        const ProjectPtr now = open();
        const EarlierProject earlier =
            recall(*now, writeCatalogue(before->library()->catalogue()), fingerprintsOf(*before)).value();
        return impactOf(*earlier.project, *now, nullptr, earlier.unknown).entries.at(0);
    };
    folder.write("other.pseudo", "Print(1)");
    EXPECT_EQ(entry().offer, Offer::Rearrange);
    folder.write("a.pseudo", "F(2, 1)");
    EXPECT_EQ(entry().offer, Offer::None);
    EXPECT_TRUE(entry().needsReview);
    EXPECT_FALSE(recall(*open(), "{", {}));
}

TEST_F(Regenerated, SaysWhatChangedAndWhatThatBreaks) {
    folder.write("old.pseudo", "Nonsense()");
    regenerate(method("Burn", "ab") + ',' + method("Gone", "abc") + ',' + method("Heal", "a"),
               method("Ignite", "ab") + ',' + method("Heal", "ab") + R"(, {"name": "Fresh", "path": "New"})",
               "Burn(1, 2)\nHeal(3)");
    const CatalogueImpact impact = impactOf(*before, *open());
    std::vector<std::string> lines;
    for (const auto& entry : impact.entries) {
        lines.push_back(entry.change.name + ' ' + std::to_string(entry.uses.size()) + ' ' +
                        entry.change.details[0].text(Language::English));
    }
    EXPECT_THAT(lines, ElementsAre("Burn 1 Probably renamed to Ignite.", "Gone 0 Removed.",
                                   "Heal 1 (a: int): int is now (a: int, b: int): int.", "Fresh 0 New."));
    ASSERT_EQ(impact.broken.size(), 2U);
    EXPECT_EQ(impact.broken[1].code(), "argument-count");
    EXPECT_EQ(takeOffers(), "Ignite(1, 2)\nHeal(3, 0)");
    EXPECT_THAT(impactOf(*before, *open()).broken, IsEmpty());
}

TEST_F(Regenerated, ArgumentsAreAddedDroppedAndReordered) {
    EXPECT_EQ(mended("ab", "ba", "F(F(1, 2), /* why */ F(3, 4))"), "F(F(4, 3), /* why */ F(2, 1))");
    EXPECT_EQ(mended("ab", "acb", "F（1，2）"), "F（1，0, 2）");
    EXPECT_EQ(mended("", "a", "Print(F, F())"), "Print(F(0), F(0))");
    EXPECT_EQ(mended("abc", "ac", "F(1,\r\n  2, // two\r\n  3)"), "F(1,\r\n  3 // two\r\n)");
    EXPECT_EQ(mended("aB", "ba", "F(1)"), "F(9, 1)");
    EXPECT_EQ(mended("a", "aB", "F(1)"), "F(1)");
    EXPECT_EQ(mended("ab", "ax", "F(1, 2)"), "F(1, 2)");
    EXPECT_EQ(mended("ab", "ba", "F(1, 2); F(3,"), "F(2, 1); F(3,");
    EXPECT_EQ(mended("ab", "ba", "override function F(x, y: int) { return base(x, y) }"),
              "override function F(y: int, x) { return base(y, x) }");
}

TEST_F(Regenerated, CallsThatAreMendedAlreadyAreLeftAlone) {
    regenerate(method("F", "ab"), method("F", "ba"), "F(1, 2); F(3, 4)");
    folder.write("a.pseudo", "F(2, 1); F( 3,4 )");
    EXPECT_EQ(takeOffers(), "F(2, 1); F( 4,3 )");
}

TEST_F(Regenerated, OneOfferDoesNotHideAnother) {
    regenerate(method("Old", "") + ',' + method("G", "a") + ',' + method("F", "ab"),
               method("New", "") + ',' + method("G", "ab") + ',' + method("F", "ba"), "F(Old(), G(1))");
    EXPECT_EQ(takeOffers(), "F(G(1, 0), New())");
}

class Reference : public RefactorTest {
protected:
    Reference() {
        folder.write("catalogue.json", catalogueWith(R"(
            {"name": "创建火球", "path": "技能/飞弹", "domain": "Skill", "help": "</p><script>alert(\"x\")</script> & ember",
             "parameters": [], "returns": {"type": "Boss"}},
            {"name": "Advance", "aliases": ["重来"], "domain": "Quest", "parameters": []})"));
    }
};

TEST_F(Reference, SearchGoesByPinyinPathAndHelp) {
    const ProjectPtr project = open();
    const MethodTree tree(project->library()->methods(), Language::English);
    for (const char* query : {"cjhq", "huoqiu", "创建hq", "feidan", "ember", "jineng 火球"}) {
        ASSERT_THAT(tree.search(query), Not(IsEmpty())) << query;
        EXPECT_EQ(tree.node(tree.search(query)[0]).label, "创建火球") << query;
    }
    EXPECT_EQ(tree.node(tree.search("chonglai").at(0)).label, "Advance");
}

TEST_F(Reference, FiltersGoByDomainMachineAndResult) {
    const ProjectPtr project = open();
    const auto kept = [&](const MethodFilter& filter) {
        std::vector<std::string> names{"创建火球", "Advance", "GoTo"};
        std::erase_if(names, [&](const std::string& name) {
            return !filter.accepts(*project->library()->find(name), project->library()->catalogue());
        });
        return names;
    };
    EXPECT_THAT(kept({{{"Skill", true}}}), ElementsAre("创建火球"));
    EXPECT_THAT(kept({{{"Quest", true, true}}}), ElementsAre("Advance", "GoTo"));
    EXPECT_THAT(kept({{{"", false}}}), ElementsAre("创建火球", "Advance"));
    EXPECT_THAT(kept({.result = "Unit"}), ElementsAre("创建火球"));
    EXPECT_THAT(kept({.result = ""}), ElementsAre("Advance", "GoTo"));
}

TEST_F(Reference, TheSiteKeepsHelpAsTextAndReplacesOnlyItself) {
    folder.write("<b>.pseudo", "Print(创建火球(), \"<i>\")");
    ASSERT_TRUE(writeSite(*open(), folder / "site", Language::English));
    const std::string site = folder.read("site/index.html");
    EXPECT_THAT(site, HasSubstr("&lt;/p&gt;&lt;script&gt;alert(&quot;x&quot;)&lt;/script&gt; &amp; ember"));
    EXPECT_THAT(site, HasSubstr("Uses in the project: 1"));
    EXPECT_THAT(site, HasSubstr("&lt;b&gt;.pseudo:1"));
    for (const char* markup : {"<script>alert", "<b>", "<i>"}) {
        EXPECT_THAT(site, Not(HasSubstr(markup)));
    }
    EXPECT_TRUE(writeSite(*open(), folder / "site", Language::Chinese));
    folder.write("site/index.html", "mine");
    EXPECT_FALSE(writeSite(*open(), folder / "site", Language::English));
    EXPECT_EQ(folder.read("site/index.html"), "mine");
}

} // namespace
} // namespace cantrip
