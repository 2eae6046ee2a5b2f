// Formats every case, as it is and with its layout spoilt at random, and runs it before and after.
#include "core/base/random.h"
#include "core/graph/format_machine.h"
#include "core/syntax/lexer.h"
#include "core/syntax/parser.h"
#include "tests/cases/case_runner.h"

#include <gmock/gmock.h>

#include <array>

namespace cantrip {
namespace {

/// All of a run but the places of its messages.
std::string whatItDid(const Transcript& run) {
    std::string did = run.output;
    for (const std::vector<std::string>* messages : {&run.errors, &run.warnings, &run.failures}) {
        for (const std::string& message : *messages) {
            did += message.substr(message.rfind(' '));
        }
        did += '\n';
    }
    return did;
}

/// With space, comments and full-width marks strewn between and over its tokens.
std::string disordered(std::string_view text, Random& random) {
    static constexpr auto fillers = std::to_array<std::string_view>(
        {"  ", "\t", "　", "\n", "\n\n\n", "\r\n", "/* a */", " // 注释，b\n", "\n// c\n", "\n/* d\n e */", "/* f */\n",
         " /* a comment that is long enough to push what follows it past the margin of the page */ "});
    const std::uint64_t rarity = 2 + random.below(20);
    std::string result;
    Lexer lexer(text);
    std::uint32_t done = 0;
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
        result += text.substr(done, token.range.begin - done);
        while (random.below(rarity) == 0) {
            result += fillers.at(random.below(fillers.size()));
        }
        if (token.range.size() == 1 && random.below(rarity) == 0) {
            appendCodePoint(result, static_cast<char32_t>(text[token.range.begin]) - U'!' + U'！');
        } else {
            result += text.substr(token.range.begin, token.range.size());
        }
        done = token.range.end;
    }
    return result;
}

std::vector<std::string> commentsOf(const std::string& text) {
    const SyntaxTree tree = parse(makeSource("", text));
    std::vector<std::string> comments;
    for (const Token& each : tree.comments()) {
        comments.push_back(normalised(tree.source()->text(each.range)));
        comments.back().erase(comments.back().find_last_not_of(" \t") + 1);
    }
    return comments;
}

TEST(Formatting, ChangesNothingThatACaseDoes) {
    int changed = 0;
    for (const Case& before : allCases()) {
        Case after = before;
        for (auto& [name, text] : after.sections) {
            if (name.ends_with(".pseudo") || name.ends_with(".fsm.json")) {
                const auto format = name.ends_with(".pseudo") ? formatScript : formatMachine;
                text = format(makeSource(name, text)).text;
                ASSERT_EQ(format(makeSource(name, text)).text, text) << before.name;
            }
        }
        if (after.sections != before.sections) {
            const auto run = [](const Case& given) {
                const bool isMachine = given.sections.contains("main.fsm.json");
                return whatItDid(isMachine ? performMachine(given, false) : perform(prepare(given), false));
            };
            ASSERT_EQ(run(after), run(before)) << before.name;
            ++changed;
        }
    }
    EXPECT_GT(changed, 200);
}

TEST(Formatting, KeepsTheMeaningAndCommentsOfAnyLayoutAndIsTheSameTwice) {
    Random random(5);
    const Limits limits{.steps = 2000, .stringBytes = 4096, .listItems = 1000, .heapBytes = 1U << 20U};
    const Case withCatalogue{.sections = {{"main.pseudo", ""}, {"args", "--catalogue catalogue.json"}}};
    const auto library = std::make_shared<const Library>(prepare(withCatalogue).library->sharedCatalogue(),
                                                         std::vector<SourcePtr>(), LibraryOptions{limits});
    const auto run = [&](const std::string& text) {
        return whatItDid(perform({.library = library, .script = makeSource("a", text), .dt = 1, .ticks = 12}, false));
    };
    int sound = 0;
    for (int round = 0; round < 8000; ++round) {
        const std::string text = disordered(allCases()[random.below(allCases().size())].section("main.pseudo"), random);
        const Formatted once = formatScript(makeSource("a", text));
        if (!parse(makeSource("a", text)).diagnostics().empty()) {
            ASSERT_EQ(once.text, text);
            ASSERT_FALSE(once.mistakes.empty());
            continue;
        }
        ASSERT_TRUE(once.mistakes.empty()) << text;
        ASSERT_EQ(formatScript(makeSource("a", once.text)).text, once.text) << text;
        ASSERT_EQ(commentsOf(once.text), commentsOf(text)) << text;
        ASSERT_EQ(run(once.text), run(text)) << text;
        sound += once.text != text ? 1 : 0;
    }
    EXPECT_GT(sound, 3000);
}

} // namespace
} // namespace cantrip
