// Random scripts that draw on few names, so that those often hide and meet each other.
#include "core/debug/rehearsal.h"
#include "tests/core/refactor/project_fixture.h"

namespace cantrip {
namespace {

class TangleMaker {
public:
    explicit TangleMaker(std::uint32_t seed) : random_(seed) {}

    std::string script() {
        return "a = 1; b = 2; c = 3\n" + statements(3) + "Print(a, b, c)\nfunction F(a, b = 5) { c = 4; " +
               statements(1, false) + " return " + value(1, false) + " }\nfunction G() { return 11 }";
    }

    std::string pick(std::initializer_list<const char*> words) { return std::data(words)[below(words.size())]; }
    std::size_t below(std::size_t count) { return random_() % count; }

private:
    std::string name() { return pick({"a", "b", "c"}); }

    std::string value(int depth, bool calls) {
        switch (below(depth > 0 ? 8 : 4)) {
        case 0: return std::to_string(below(9));
        case 1: return "GetVar(\"" + name() + "\")";
        case 2: return pick({"G", "G()", "Power"});
        case 3: return name();
        case 4: return (calls ? "F(" : "Twice(") + value(depth - 1, calls) + ") % 100";
        default: return '(' + value(depth - 1, calls) + " + " + value(depth - 1, calls) + ") % 97";
        }
    }

    std::string statements(int depth, bool calls = true) {
        std::string text;
        for (std::size_t count = 1 + below(3); count > 0; --count) {
            const std::string variable = name();
            const std::string given = value(2, calls);
            const std::string block = depth > 0 ? "{ " + statements(depth - 1, calls) + " }" : "{}";
            const std::array forms{variable + " = " + given,
                                   "let " + variable + " = " + given,
                                   "SetVar(\"" + variable + "\", " + given + ')',
                                   "Print(" + given + ')',
                                   "if (" + given + " > 2) " + block,
                                   "for (" + variable + " in List(" + given + ", 1)) " + block,
                                   "Foreach(List(" + given + "), " + block + ", \"" + variable + "\")",
                                   "Loop(2, 0, 0.1, " + block + ", \"" + variable + "\")"};
            text += forms.at(below(forms.size())) + "; Print(" + name() + ");\n";
        }
        return text;
    }

    std::mt19937 random_;
};

std::string behaviourOf(const Project& project) {
    std::string printed;
    const RehearsalResult result =
        rehearse({.library = project.library(),
                  .script = project.find({"a.pseudo", {}})->source,
                  .print = [&](std::string_view line, double /*time*/) { printed.append(line).append("\n"); }});
    return printed + (result.outcome == RehearsalResult::Outcome::Finished ? "finished" : "failed");
}

TEST_F(RefactorTest, RenamingNeverChangesWhatAScriptDoes) {
    const ProjectPtr empty = open();
    int made = 0;
    int refused = 0;
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        TangleMaker maker(seed);
        const ProjectPtr project = empty->withUnsaved({{"a.pseudo", maker.script()}});
        const ProjectScript& script = *project->find({"a.pseudo", {}});
        const std::string expected = behaviourOf(*project);
        ASSERT_THAT(expected, testing::EndsWith("finished")) << script.source->text();
        std::vector<Occurrence> names = occurrencesIn(project->check(script), *project);
        std::erase_if(names, [](const Occurrence& each) {
            return each.symbol.kind == Symbol::Kind::Method && each.symbol.name != "Twice";
        });
        for (int attempt = 0; attempt < 8; ++attempt) {
            const Subject subject = *subjectAt(*project, script.id(), names[maker.below(names.size())].range.begin);
            const std::string name = maker.pick({"a", "b", "c", "F", "G", "Power", "Twice", "level", "新名"});
            const Result<ProjectChange> change = planRename(*project, subject, name);
            ASSERT_TRUE(change || name != "新名") << seed << ": " << change.refusal().text(Language::English);
            refused += change ? 0 : 1;
            if (change && !change->documents.empty()) {
                ++made;
                ASSERT_EQ(behaviourOf(*projectAfter(*project, *change)), expected)
                    << seed << ": " << subject.spelling << " to " << name << '\n'
                    << change->documents[0].after;
            }
        }
    }
    EXPECT_GT(made, 400);
    EXPECT_GT(refused, 200);
}

} // namespace
} // namespace cantrip
