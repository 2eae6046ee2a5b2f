// The editor's aids and the project's tools, on object scripts.
#include "core/assist/call_help.h"
#include "core/assist/completion.h"
#include "core/assist/format.h"
#include "core/assist/structure/rows.h"
#include "core/check/library.h"
#include "core/project/export.h"
#include "core/project/project_checker.h"
#include "core/refactor/catalogue_diff.h"
#include "core/refactor/usages.h"
#include "core/syntax/tree.h"
#include "tests/core/refactor/project_fixture.h"

namespace cantrip {
namespace {

class ObjectTools : public RefactorTest {
protected:
    /// With the caret at `‸`.
    ScriptContext at(std::string snippet) {
        const std::string_view mark = "‸";
        caret = static_cast<std::uint32_t>(std::min(snippet.find(mark), snippet.size()));
        folder.write("a.object", snippet.erase(caret, mark.size()));
        project = open();
        checked = project->check(*project->find({"a.object", {}}));
        return {checked.source->text(), *project->library(), checked, {}, Language::English, project.get()};
    }

    Completion offered(const std::string& snippet) {
        const ScriptContext script = at(snippet);
        return complete(script, Vocabulary(*project->library()), {caret, caret});
    }

    std::string accepted(const std::string& snippet) {
        const Completion found = offered(snippet);
        const TextEdit edit = accept(checked.source->text(), found.range, found.candidates.at(0)).insertion.edit;
        return edited(checked.source->text(), {&edit, 1});
    }

    std::vector<std::string> problems() const {
        std::vector<std::string> found;
        for (const Diagnostic& each : ProjectChecker().check(*open()).value_or(Diagnostics())) {
            found.push_back(each.source->label() + ' ' + std::string(each.code()));
        }
        return found;
    }

    std::uint32_t caret = 0;
    ProjectPtr project;
    CheckedSource checked;
};

TEST_F(ObjectTools, HighlightingKnowsTheShorthand) {
    const ScriptContext script = at("[note] Once: Move{up 2, Easing}; x = 1; x+ 2; Print(\"\"\"a\nb\"\"\")");
    std::map<std::string, Style> styles;
    for (const Span& span : highlight(script.text, {0, caret}, 0, checked.names, Dialect::Object).spans) {
        styles.try_emplace(std::string(checked.source->text(span.range)), span.style);
    }
    EXPECT_THAT(styles, testing::IsSupersetOf(std::map<std::string, Style>{{"[note]", Style::Comment},
                                                                           {"Once", Style::Keyword},
                                                                           {"up", Style::Keyword},
                                                                           {"Move", Style::GameMethod},
                                                                           {"Easing", Style::EnumValue},
                                                                           {"x", Style::Field},
                                                                           {"\"\"\"a\nb\"\"\"", Style::String}}));
}

TEST_F(ObjectTools, CompletionWritesTheShorthand) {
    EXPECT_EQ(accepted("Onc‸"), "Once: {  }");
    EXPECT_EQ(accepted("Once: Mov‸"), "Once: Move{by}");
    EXPECT_EQ(accepted("Move{up 2, Eas‸}"), "Move{up 2, Easing}");
    EXPECT_EQ(accepted("Move:{nor‸"), "Move:{north");
    EXPECT_EQ(accepted("OnClickL‸"), "OnClickLeft{  }");
    EXPECT_EQ(accepted("Find Door.Na‸"), "Find Door.Name");
    EXPECT_EQ(accepted("Find Door.Name = \"d\"\nup 1\nDoo‸"), "Find Door.Name = \"d\"\nup 1\nDoor");
    EXPECT_EQ(accepted("a = (From Object to up).dis‸"), "a = (From Object to up).distance");
    EXPECT_EQ(accepted("a = rota‸"), "a = rotate");
    EXPECT_EQ(accepted("Function:{F, {height(float)}, { up hei‸ }}"), "Function:{F, {height(float)}, { up height }}");
    EXPECT_EQ(accepted("chushi‸"), "初始执行: {  }");
    EXPECT_THAT(offered("[Mov‸]").candidates, IsEmpty());
}

TEST_F(ObjectTools, HelpNamesTheParameterThatAnArgumentFilled) {
    const ScriptContext script = at("Move{‸3, up 2}");
    EXPECT_THAT(hoverHelpAt(script, caret, nullptr).value_or(HoverHelp()).code.text, HasSubstr("seconds"));
    EXPECT_THAT(signatureHelpAt(script, caret).value_or(SignatureHelp()).signature.text, HasSubstr("Move("));
    EXPECT_THAT(literalNames(checked, nullptr), ElementsAre(testing::Field(&LiteralName::parameter, "seconds")));
    EXPECT_THAT(hoverHelpAt(script, caret + 3, nullptr).value_or(HoverHelp()).paragraphs, ElementsAre(HasSubstr("y+")));
}

TEST_F(ObjectTools, TheStructureShowsSectionsAndFilledParameters) {
    std::string shown;
    for (const StructureRow& row : structureOf(at("Once: { Move{3, up 2} }\nwait 1")).rows) {
        shown += row.kind == StructureRow::Kind::More ? "" : row.label + '=' + row.text + ' ';
    }
    EXPECT_EQ(shown, "=Once = =Move seconds=3 by=up 2 =Now =wait =1 ");
}

constexpr std::string_view tour = R"([a tour]
import b.Hop
Function:{Say, {text(string), n}, { Print(text, n) }}
OverrideFunction:{Move, {}, {}}
OnClickLeft{ up 1 }
Once: {
    Find All A.Name = "lamp"
    x+ 2
    Move:{From A to (1, 2, 3), , Easing} [slowly]
    wait until{?Meet{north, 10, , Object}}
    generate A at up -1
    Write """ x = 1
""" to A.Script.Now
}
Loop: rotate.x += 15
delete
)";

TEST_F(ObjectTools, FormatTidiesAndThenChangesNothing) {
    const auto formatted = [](std::string_view text) {
        const Formatted result = formatScript(makeSource("a.object", std::string(text)));
        return result.mistakes.empty() ? result.text : std::string(result.mistakes[0].code());
    };
    EXPECT_EQ(formatted(tour), tour);
    EXPECT_EQ(formatted("Once：Move ｛ 上2，，Easing ｝;x=1"), "Once: Move{上 2, , Easing};\nx = 1");
    std::string sum = "x = 1";
    for (int term = 0; term < 40; ++term) {
        sum += " + 1";
    }
    EXPECT_EQ(formatted(sum), sum);
}

TEST_F(ObjectTools, AnyDamagedTextIsCheckedAndShown) {
    folder.write("b.object", "function Hop() {}");
    at(std::string(tour));
    EXPECT_FALSE(hasErrors(checked.diagnostics));
    const Vocabulary vocabulary(*project->library());
    for (std::size_t cut = 0; cut < tour.size(); ++cut) {
        for (const std::size_t length : {std::size_t{1}, std::size_t{7}, tour.size()}) {
            const SourcePtr source = makeSource("a.object", std::string(tour).erase(cut, length));
            const CheckedSource damaged = checkScript(source, *project->library());
            ASSERT_EQ(damaged.tree->print(), source->text());
            const ScriptContext script{source->text(), *project->library(), damaged};
            const auto place = static_cast<std::uint32_t>(cut);
            EXPECT_LE(complete(script, vocabulary, {place, place}).range.end, source->text().size());
            EXPECT_THAT(structureOf(script).rows, Not(IsEmpty()));
            EXPECT_LE(occurrencesIn(damaged, *project).size(), damaged.tree->tokens().size());
            const Formatted formatted = formatScript(source);
            EXPECT_TRUE(formatted.mistakes.empty() || !damaged.tree->diagnostics().empty()) << source->text();
        }
    }
}

TEST_F(ObjectTools, RenameFollowsImportsAndFoundVariables) {
    folder.write("b.object", "import a.Hop\nOnce: Hop{2}");
    folder.write("c.object", "function Hop() {}\nOnce: Hop()");
    EXPECT_EQ(make(planRename(*open(), subjectIn("Function:{‸Hop, {n(int)}, { up n }}", "a.object"), "Jump")), "");
    EXPECT_EQ(folder.read("b.object"), "import a.Jump\nOnce: Jump{2}");
    EXPECT_EQ(folder.read("c.object"), "function Hop() {}\nOnce: Hop()");

    EXPECT_EQ(make(planRename(*open(), subjectIn("Find All A.x > 1\n‸A.x = Twice{A.y}", "c.object"), "Lamps")), "");
    EXPECT_EQ(make(planMethodRename(*open(), "Twice", "Double", {})), "");
    EXPECT_EQ(folder.read("c.object"), "Find All Lamps.x > 1\nLamps.x = Double{Lamps.y}");
    EXPECT_NE(make(planRename(*open(), subjectIn("‸a = 1\nPrint(a)", "c.object"), "x")), "");
    EXPECT_NE(make(planRename(*open(), subjectIn("‸a = 1\nPrint(a)", "c.object"), "up")), "");
    EXPECT_NE(make(planRename(*open(), subjectIn("‸x = 1", "c.object"), "b")), "");
}

TEST_F(ObjectTools, RenameReachesWrittenTextAndFindsAFunctionByName) {
    folder.write("a.object", R"x(function Hop() {}
Write """Twice{Twice(1)}; Hop{} [Twice]""" to this
Write "Print(\"Twice\", Twice(2))" to this)x");
    EXPECT_EQ(make(planMethodRename(*open(), "Twice", "Two", {})), "");
    EXPECT_EQ(make(planMethodRename(*open(), "Hop", "Jump", {})), "");
    EXPECT_EQ(folder.read("a.object"), R"x(function Jump() {}
Write """Two{Two(1)}; Jump{} [Twice]""" to this
Write "Print(\"Twice\", Two(2))" to this)x");
    folder.write("b.object", "function Jump() {}");
    EXPECT_THAT(make(planMethodRename(*open(), "Jump", "Leap", {})), HasSubstr("b.object"));
    EXPECT_EQ(make(planMethodRename(*open(), "Jump", "Leap", "b.object")), "");
}

TEST_F(ObjectTools, RenamingAVariableTellsOfWrittenTextThatHasIt) {
    folder.write("b.object", R"(Write "goal = 2" to this)");
    const Result<ProjectChange> change = planRename(*open(), subjectIn("Once: ‸goal = 1", "a.object"), "aim");
    ASSERT_TRUE(change);
    EXPECT_THAT(change->cautions, ElementsAre(testing::Field(&Refusal::arguments, ElementsAre("b.object", "goal"))));
}

TEST_F(ObjectTools, AFirstSceneIsNoNewsFromTheGame) {
    const ProjectPtr before = open();
    folder.write("a.scene.json", R"({"format": 1})");
    EXPECT_THAT(impactOf(*before, *open()).entries, IsEmpty());
    EXPECT_THAT(impactOf(*open(), *before).entries, IsEmpty());
}

TEST_F(ObjectTools, TheStageJoinsTheCatalogueOnlyWhenItIsNeeded) {
    EXPECT_EQ(open()->library()->find("Move"), nullptr);
    folder.write("rooms/a.scene.json",
                 R"({"format": 1, "objects": [{"name": "a", "script": "a.OBJECT", "machine": "none.fsm.json"}]})");
    folder.write("rooms/a.OBJECT", "Once: Mvoe{up}");
    folder.write("skills/s.pseudo", "Delete(null)");
    EXPECT_NE(open()->library()->find("Move"), nullptr);
    EXPECT_THAT(problems(), ElementsAre("rooms/a.scene.json unknown-name", "rooms/a.OBJECT unknown-method",
                                        "skills/s.pseudo domain"));
}

TEST_F(ObjectTools, OneFileIsCheckedWithWhatItImports) {
    folder.write("kit/b.object", "function Hop() {}\nOnce: broken(");
    folder.write("a.object", "import b.Hop\nOnce: Hop()");
    const ProjectPtr part = *Project::open(folder.path() / "a.object", {.scripts = OpenOptions::Scripts::UnderPath});
    EXPECT_THAT(ProjectChecker().check(*part), testing::Optional(IsEmpty()));
    EXPECT_THAT(part->library()->errors(), IsEmpty());
}

TEST_F(ObjectTools, ExportLeavesOutWhatOnlyTheStudiosStageRuns) {
    folder.write("cantrip.json", R"({"format": 1, "modules": [{"file": "rules.pseudo"}, {"file": "moon.pseudo"}]})");
    folder.write("moon.pseudo", "override function Force(object, force) {}");
    folder.write("a.object", "Once: up 1");
    folder.write("plain.pseudo", "Twice(1)");
    Diagnostics found;
    const Bundle bundle = bundleOf(*open(), found);
    EXPECT_THAT(found, IsEmpty());
    ASSERT_EQ(bundle.modules.size() + bundle.scripts.size(), 2U);
    EXPECT_EQ(bundle.modules[0]->label() + bundle.scripts[0].source->label(), "rules.pseudoplain.pseudo");

    folder.write("moon.pseudo", "override function Force(object, force) {}\nfunction Half(n) { return n / 2 }");
    folder.write("plain.pseudo", "Delete(Object)");
    bundleOf(*open(), found);
    EXPECT_EQ(found.size(), 2U);
}

} // namespace
} // namespace cantrip
