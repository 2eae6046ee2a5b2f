#include "core/assist/example_values.h"
#include "core/assist/method_tree.h"
#include "core/assist/signature.h"
#include "core/catalogue/catalogue_file.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

class Methods : public testing::Test {
protected:
    void declare(const std::string& methods) {
        CatalogueDraft draft;
        Diagnostics problems;
        readCatalogue(
            makeSource("c.json", R"({"format": 1, "types": [{"name": "Unit", "fields": [{"name": "hp", "type": "int"}]},
            {"name": "Element", "values": ["Fire"]}], "methods": [)" +
                                     methods + "]}"),
            draft, problems);
        catalogue_ = buildCatalogue(draft, problems);
        ASSERT_THAT(problems, testing::IsEmpty());
    }

    MethodTree tree(Language language = Language::English) const {
        std::vector<const Method*> methods;
        for (const Method& method : catalogue_->methods()) {
            methods.push_back(&method);
        }
        return {methods, language};
    }

    static std::string outline(const MethodTree& tree, MethodTree::NodeId id = MethodTree::root) {
        std::string text;
        for (const MethodTree::NodeId child : tree.node(id).children) {
            text += (text.empty() ? "" : " ") + tree.node(child).label;
            text += tree.node(child).method == nullptr ? '(' + outline(tree, child) + ')' : "";
        }
        return text;
    }

    std::string found(std::string_view query) const {
        const MethodTree all = tree();
        std::string names;
        for (const MethodTree::NodeId id : all.search(query)) {
            names += all.node(id).method->name + ' ';
        }
        return names;
    }

    std::string signature(std::string_view name) const {
        return signatureOf(*catalogue_->findMethod(name), name, *catalogue_).text;
    }

    /// With the selection in square brackets.
    std::string call(std::string_view name) const {
        CallText text = callTextOf(*catalogue_->findMethod(name), name);
        return text.text.insert(text.selection.end, "]").insert(text.selection.begin, "[");
    }

    std::optional<Value> example(const std::string& name, std::string_view type) const {
        return exampleFor({.name = name, .type = catalogue_->parseType(type).value()}, *catalogue_);
    }

private:
    CataloguePtr catalogue_;
};

TEST_F(Methods, TreeHasFoldersFirstNumbersByValueAndChineseByPinyin) {
    declare(R"({"name": "Aaa"}, {"name": "Wave10", "path": "Z"}, {"name": "wave9", "path": " Z/"},
               {"name": "治疗", "path": "Z"}, {"name": "冰箭", "path": "Z"}, {"name": "火球", "path": "Z"},
               {"name": "Deep", "path": "Z//任务"}, {"name": "Cast", "path": "技能"})");
    const MethodTree all = tree();
    EXPECT_EQ(outline(all), "Z(任务(Deep) wave9 Wave10 冰箭 火球 治疗) 技能(Cast) Aaa");
    EXPECT_EQ(all.pathOf(all.find("Deep").value()), "Z/任务");
    EXPECT_EQ(all.pathOf(all.find("Aaa").value()), "");
    EXPECT_EQ(all.node(all.node(MethodTree::root).children[0]).methodCount, 6);
}

TEST_F(Methods, TreeUsesTheNameInTheReadersLanguage) {
    declare(
        R"({"name": "Burn", "aliases": ["Ignite", "燃烧"]}, {"name": "治疗", "aliases": ["Heal"]}, {"name": "Only"})");
    EXPECT_EQ(outline(tree()), "Burn Heal Only");
    EXPECT_EQ(outline(tree(Language::Chinese)), "Only 燃烧 治疗");
}

TEST_F(Methods, SearchRanksExactNameThenNamePathAndHelp) {
    declare(
        R"({"name": "Aura", "help": {"en": "Deals fire damage.", "zh": "造成火焰伤害"}}, {"name": "Burn", "path": "Z/Fire"},
               {"name": "CeaseFire"}, {"name": "Fireball", "aliases": ["创建火球"]}, {"name": "Shoot", "aliases": ["Fire"]})");
    EXPECT_EQ(found("fire"), "Shoot Fireball CeaseFire Burn Aura ");
    EXPECT_EQ(found("ＦＩＲＥ　ball"), "Fireball ");
    EXPECT_EQ(found("火"), "Fireball Aura ");
    EXPECT_EQ(found("ice"), "");
}

TEST_F(Methods, AFormStartsFromAnExampleObjectButNeverAnExampleNumber) {
    declare(R"({"name": "Level", "parameters": [], "returns": {"type": "int", "example": 9}},
               {"name": "Enemy", "parameters": [], "returns": {"type": "Unit", "example": {"hp": 1}}},
               {"name": "自己", "aliases": ["Self"], "parameters": [],
                "returns": {"type": "Unit", "example": {"hp": 2}}})");
    EXPECT_EQ(example("target", "Unit"), Value(Record{"Unit", {{"hp", 1}}}));
    EXPECT_EQ(example("self", "Unit"), Value(Record{"Unit", {{"hp", 2}}}));
    EXPECT_EQ(example("level", "int"), std::nullopt);
}

TEST(Values, ReadAsADesignerWouldWriteThem) {
    const Record unit{"Unit",
                      {{"name", "哥\"布林"}, {"at", Vector{0, 1.5F, 0}}, {"element", EnumValue{"Element", "Fire"}}}};
    EXPECT_EQ(describeValue(std::vector<Value>{unit, 3, true, Value()}),
              R"([Unit {name: "哥\"布林", at: (0, 1.5, 0), element: Fire}, 3, true, [NULL]])");
}

TEST_F(Methods, SignaturesAndInsertedCalls) {
    declare(R"({"name": "燃烧", "parameters": [{"name": "秒", "type": "float"}, {"name": "damage", "type": "int"},
                 {"name": "element", "type": "Element", "default": "Fire"}], "returns": {"type": "list<Unit>"}},
               {"name": "OnHit", "parameters": [{"name": "then", "type": "action",
                 "parameters": [{"name": "attacker", "type": "Unit"}]}]},
               {"name": "Say", "parameters": [{"name": "words", "type": "any", "variadic": true}]},
               {"name": "Rest", "parameters": []}, {"name": "Mystery"})");
    EXPECT_EQ(signature("燃烧"), "燃烧(秒: float, damage: int, element: Element = Fire): list<Unit>");
    EXPECT_EQ(signature("OnHit"), "OnHit(then: action(attacker: Unit))");
    EXPECT_EQ(signature("Say"), "Say(words…: any)");
    EXPECT_THAT(signature("Mystery"), testing::StartsWith("Mystery(…)"));
    EXPECT_EQ(call("燃烧"), "燃烧([秒], damage)");
    EXPECT_EQ(call("OnHit"), "OnHit({ [] })");
    EXPECT_EQ(call("Say"), "Say([])");
    EXPECT_EQ(call("Rest"), "Rest()[]");
    EXPECT_EQ(call("Mystery"), "Mystery([])");
}

} // namespace
} // namespace cantrip
