// Plays each language case in a game made of cantrip.h, and expects what the case expects of the command line. Those
// that are about what only the command line does are left out, and counted by reason.
#include "core/json/json.h"
#include "tests/cases/case_file.h"
#include "tests/core/bindings/c/c_fixture.h"

#include <format>
#include <fstream>
#include <map>
#include <print>
#include <ranges>
#include <sstream>

namespace cantrip {
namespace {

constexpr double longestSeconds = 600;
constexpr const char* noAnswer = "a method has no answer, and a game always has one";
constexpr const char* notGiven = "a common parameter or a field is left out, and a game has them all";
/// What this game answers where the catalogue has no example.
constexpr const char* anyAnswer = "(any answer)";

std::span<const Json> itemsOf(const Json& object, std::string_view key) {
    return object.find(key) != nullptr ? std::span(object.find(key)->items) : std::span<const Json>();
}

std::string textIn(const Json& object, std::string_view key) {
    return object.find(key) != nullptr ? object.find(key)->text : "";
}

/// Its objects are records, and its methods give their examples.
class CaseGame : public CGame {
public:
    explicit CaseGame(const Case& given) : CGame({.seed = std::stoull(option(given, "--seed", "0"))}), case_(given) {
        onReport = [this](const CantripProblem& problem) {
            const std::string part = problem.part.size > 0 ? problem.part.data + std::string(":") : "";
            // A run's warnings are among its failures.
            messages.at(static_cast<std::size_t>(isPlaying_ ? CANTRIP_FAILURE : problem.severity))
                .push_back(std::format("{}{}:{} {}", part, problem.line, problem.column, problem.code.data));
        };
    }

    void play() {
        for (const auto& [name, text] : case_.sections) {
            for (const auto line : std::views::split(text, '\n')) {
                if (std::string_view(line).starts_with("standin ")) {
                    standIns_.emplace_back(std::string_view(line));
                }
            }
        }
        const Json& project = parse(case_.sections.contains("cantrip.json") ? case_.section("cantrip.json") : "{}");
        for (const Json& file : itemsOf(project, "catalogues")) {
            declare(file.text);
        }
        std::ranges::for_each(options(case_, "--catalogue"), [this](const std::string& file) { declare(file); });
        std::vector<CantripSource> modules;
        for (const Json& module : itemsOf(project, "modules")) {
            if (textIn(module, "enabled") != "false") {
                modules.push_back(sourceOf(textIn(module, "file")));
            }
        }
        // A module's errors come again with the script's own.
        cantrip_set_modules(runtime, modules.data(), static_cast<std::int32_t>(modules.size()));
        messages = {};
        case_.sections.contains("main.fsm.json") ? playMachine() : playScript(project);
        const bool hasRun = messages[CANTRIP_ERROR].empty();
        if (hasRun && !standIns_.empty()) {
            needsNoGame = "a stand-in is the subject, and a game ignores those";
        }
    }

    /// By severity.
    std::array<Lines, 3> messages;
    /// Why it cannot be compared, if it turned out to be about what only happens with no game.
    std::string needsNoGame;

private:
    static Lines options(const Case& given, std::string_view name) {
        const Lines words = given.arguments();
        Lines found;
        for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
            if (words[index] == name) {
                found.push_back(words[index + 1]);
            }
        }
        return found;
    }
    static std::string option(const Case& given, std::string_view name, const char* fallback) {
        return options(given, name).empty() ? fallback : options(given, name).back();
    }

    const Json& parse(const std::string& text) {
        Diagnostics problems;
        return parsed_.emplace_back(parseJson(makeSource("json", text), problems).value_or(Json()));
    }
    CantripSource sourceOf(const std::string& file) const {
        const auto& [name, text] = *case_.sections.find(file);
        return {name.c_str(), text.data(), text.size()};
    }

    void declare(const std::string& file) {
        std::stringstream shared;
        shared << std::ifstream(casesFolder() / "catalogue.json").rdbuf();
        const std::string text = case_.sections.contains(file) ? case_.section(file) : shared.str();
        const auto spelt = [&](const Json& entry) { return text.substr(entry.range.begin, entry.range.size()); };
        const Json& catalogue = parse(text);
        for (const Json& entry : itemsOf(catalogue, "types")) {
            std::string json = R"({"name": )" + quoteJson(textIn(entry, "name"));
            for (const char* key : {"extends", "values"}) {
                json += entry.find(key) != nullptr ? std::format(R"(, "{}": {})", key, spelt(*entry.find(key))) : "";
            }
            const CantripType id = type(json + '}');
            types_[textIn(entry, "name")] = {id, &entry};
            for (const Json& field : itemsOf(entry, "fields")) {
                const auto access = [this, &field](Arguments given, CantripValue& result) {
                    return accessField(field, given, result);
                };
                EXPECT_OK(cantrip_add_field(runtime, id, spelt(field).c_str(), call,
                                            textIn(field, "writable") == "true" ? call : nullptr, keep(access)));
            }
        }
        for (const Json& entry : itemsOf(catalogue, "domains")) {
            EXPECT_OK(cantrip_add_domain(runtime, spelt(entry).c_str()));
            domains_[textIn(entry, "name")] = &entry;
        }
        for (const Json& entry : itemsOf(catalogue, "methods")) {
            const std::string json = R"({"takesNull": true, )" + spelt(entry).substr(1);
            if (Twin twin = takeTwin(textIn(entry, "name"))) {
                simple(json, std::move(twin));
            } else {
                simple(json, [this, &entry](Arguments) { return answer(entry); });
            }
        }
    }

    using Twin = std::function<CantripValue(Arguments)>;

    /// Game code that does what the method's stand-in does, where that only plays the game's part.
    Twin takeTwin(const std::string& method) {
        const auto found = std::ranges::find_if(
            standIns_, [&](const auto& line) { return line.starts_with("standin " + method + '('); });
        Twin twin = found != standIns_.end() ? twinOf(found->substr(found->find('{'))) : nullptr;
        if (twin) {
            standIns_.erase(found);
        }
        return twin;
    }

    Twin twinOf(const std::string& body) {
        const auto element = [this](int place) { return cantrip_enum(types_.at("Element").first, place); };
        const auto doing = [](std::function<void(Arguments)> work) -> Twin {
            return [work](Arguments given) { return work(given), CantripValue{}; };
        };
        const auto hitting = [=, this](std::vector<CantripValue> rest) {
            return doing([=, this](Arguments given) { invoke(given[1], element(1), rest); });
        };
        const std::map<std::string, Twin> twins{
            {"{ Invoke(then, Element.Ice, 4) }", hitting({cantrip_int(4)})},
            {R"({ Invoke(then, Element.Ice, 4, "spare") })", hitting({cantrip_int(4), cantrip_string("spare")})},
            {R"({ Invoke(then, Element.Ice, "many") })", hitting({cantrip_string("many")})},
            {"{ Parallel(Invoke(then, Element.Ice, 40), Invoke(then, Element.Fire, 7)) }",
             doing([=, this](Arguments given) {
                 invoke(given[1], element(1), {cantrip_int(40)});
                 invoke(given[1], element(0), {cantrip_int(7)});
             })},
            {R"({ SetGlobal("flying", Append(GetGlobal("flying", List()), then)) })",
             doing([this](Arguments given) { appendToGlobal("flying", given[1]); })},
            {"{ Print(e) }", doing([this](Arguments given) { printed.push_back(format(given[2])); })},
            {R"({ Print(amount, " ", element == Element.Ice) })", doing([this](Arguments given) {
                 printed.push_back(std::format("{} {}", given[1].as.integer, given[2].as.integer == 1));
             })},
            {"{ Print(s == School.Fire) }",
             doing([this](Arguments given) { printed.push_back(std::format("{}", given[0].as.integer == 0)); })},
            {"{ Print(first, rest) }",
             doing([this](Arguments given) { printed.push_back(textOf(given[0]) + format(given[1])); })},
            {"{ unit.hp -= amount }", doing([this](Arguments given) { hurt(given[0], given[1]); })},
            {"{ return target }", [this](Arguments /*given*/) { return commons_.at(1); }},
            {"{ return 30 + level * 5 }",
             [this](Arguments /*given*/) { return cantrip_int(30 + (commons_.at(2).as.integer * 5)); }},
            {"{ Wait(0.5); 目标.hp -= 伤害 }", doing([this](Arguments given) { land(given[1], given[2], 0.5); })},
            {"{ return a and b }",
             [](Arguments given) { return cantrip_bool(given[0].as.integer + given[1].as.integer == 2 ? 1 : 0); }},
            {"{ Print(line); return true }",
             [this](Arguments given) { return printed.push_back(textOf(given[0])), cantrip_bool(1); }},
        };
        return twins.contains(body) ? twins.at(body) : nullptr;
    }

    void invoke(const CantripValue& block, const CantripValue& first, std::vector<CantripValue> values) {
        values.insert(values.begin(), first);
        CantripOutcome outcome{};
        EXPECT_OK(cantrip_run_block(runtime, block.as.block, values.data(), std::int32_t(values.size()), &outcome));
        if (outcome.run != 0) {
            runs_.push_back(outcome.run);
        }
    }

    void appendToGlobal(const char* name, const CantripValue& item) const {
        CantripVariables globals = 0;
        CantripValue list{};
        EXPECT_OK(cantrip_globals(runtime, &globals));
        EXPECT_OK(cantrip_get_variable(runtime, globals, name, &list));
        std::vector<CantripValue> items(list.as.items, list.as.items + list.with.size);
        items.push_back(item);
        list = cantrip_list(items.data(), static_cast<std::uint32_t>(items.size()));
        EXPECT_OK(cantrip_set_variable(runtime, globals, name, &list));
    }

    void hurt(const CantripValue& unit, const CantripValue& amount) {
        const Json& hp = itemsOf(*types_.at("Unit").second, "fields").front();
        CantripValue left{};
        accessField(hp, {&unit, 1}, left);
        accessField(hp, std::array{unit, cantrip_int(left.as.integer - amount.as.integer)}, left);
    }

    void land(CantripValue unit, CantripValue amount, double time) {
        CantripPending pending = 0;
        EXPECT_OK(cantrip_defer(runtime, nullptr, nullptr, &pending));
        due_.emplace(time, [=, this] {
            hurt(unit, amount);
            EXPECT_OK(cantrip_finish(runtime, pending, nullptr));
        });
    }

    CantripValue answer(const Json& method) {
        const Json* returns = method.find("returns");
        if (returns != nullptr && returns->find("example") != nullptr) {
            return valueOf(*returns->find("example"), textIn(*returns, "type"));
        }
        if (returns != nullptr && textIn(*returns, "type") != "string") {
            needsNoGame = noAnswer;
        }
        return returns != nullptr || method.find("parameters") == nullptr ? cantrip_string(anyAnswer) : CantripValue{};
    }

    CantripStatus accessField(const Json& field, Arguments given, CantripValue& result) {
        const std::string name = textIn(field, "name");
        const std::string key = std::format("{}.{}", given[0].as.id, name);
        if (written_ == 0) {
            cantrip_create_variables(runtime, &written_);
        }
        if (given.size() == 2) {
            return cantrip_set_variable(runtime, written_, key.c_str(), &given[1]);
        }
        cantrip_get_variable(runtime, written_, key.c_str(), &result);
        if (const Json* first = records_.at(given[0].as.id - 1)->find(name); result.kind == CANTRIP_NOTHING) {
            needsNoGame = first == nullptr ? notGiven : needsNoGame;
            result = first != nullptr ? valueOf(*first, textIn(field, "type")) : result;
        }
        return CANTRIP_OK;
    }

    CantripValue valueOf(const Json& json, const std::string& typeName) {
        const auto declared = types_.find(typeName);
        switch (json.kind) {
        case Json::Kind::Null: return cantrip_null();
        case Json::Kind::Bool: return cantrip_bool(json.isTrue() ? 1 : 0);
        case Json::Kind::Number: return json.isWhole() ? cantrip_int(*json.toInt()) : cantrip_float(*json.toFloat());
        case Json::Kind::Object:
            records_.push_back(&json);
            return cantrip_object(types_.at(typeName).first, records_.size());
        case Json::Kind::String:
            if (declared != types_.end()) {
                const std::span<const Json> values = itemsOf(*declared->second.second, "values");
                return cantrip_enum(declared->second.first,
                                    std::ranges::find(values, json.text, &Json::text) - values.begin());
            }
            return cantrip_string(json.text.c_str());
        default: break;
        }
        if (typeName == "vector") {
            return cantrip_vector(*json.items[0].toFloat(), *json.items[1].toFloat(), *json.items[2].toFloat());
        }
        std::vector<CantripValue>& items = lists_.emplace_back();
        for (const Json& item : json.items) {
            items.push_back(
                valueOf(item, typeName.starts_with("list<") ? typeName.substr(5, typeName.size() - 6) : ""));
        }
        return cantrip_list(items.data(), static_cast<std::uint32_t>(items.size()));
    }

    std::vector<CantripValue> commonsOf(const std::string& domain) {
        if (domain.empty()) {
            return {};
        }
        std::vector<CantripValue> commons = commonsOf(textIn(*domains_.at(domain), "extends"));
        for (const Json& parameter : itemsOf(*domains_.at(domain), "parameters")) {
            const std::string typeName = textIn(parameter, "type");
            const std::string start = textIn(parameter, "name") + '=';
            std::string json;
            for (const std::string& given : options(case_, "--common")) {
                json = given.starts_with(start) ? given.substr(start.size()) : json;
            }
            if (json.empty()) {
                // A game has to give them all, which matters only to the cases about leaving one out.
                json = typeName == "int" || typeName == "float" ? "0" : "null";
                needsNoGame = case_.name.contains("parameter that was not given") ? notGiven : needsNoGame;
            }
            commons.push_back(valueOf(parse(json), typeName));
        }
        return commons;
    }
    std::vector<CantripValue> commonsFor(CantripHandle loaded) {
        CantripText domain{};
        EXPECT_OK(cantrip_domain_of(runtime, loaded, &domain));
        isPlaying_ = true;
        return commons_ = commonsOf(domain.data);
    }

    /// `goesOn` is told the number of the tick to come.
    void tickWhile(const std::function<bool(std::uint64_t)>& goesOn) {
        const double dt = options(case_, "--dt").empty() ? 1.0 / 60 : std::stod(option(case_, "--dt", ""));
        const std::string ticks = option(case_, "--ticks", "");
        for (std::uint64_t done = 0; std::to_string(done) != ticks && goesOn(done + 1); ++done) {
            if (ticks.empty() && static_cast<double>(done) * dt > longestSeconds) {
                needsNoGame = "the command line stops it after ten minutes, and a game does not";
                return;
            }
            tick(dt);
            while (!due_.empty() && due_.begin()->first <= static_cast<double>(done + 1) * dt) {
                due_.extract(due_.begin()).mapped()();
            }
        }
    }

    void playScript(const Json& project) {
        const CantripSource source = sourceOf("main.pseudo");
        const Json& rule = itemsOf(project, "scripts").empty() ? project : itemsOf(project, "scripts").front();
        CantripScript script = 0;
        if (cantrip_load(runtime, &source, textIn(rule, "domain").c_str(), textIn(rule, "returns").c_str(), &script) !=
            CANTRIP_OK) {
            return;
        }
        const std::vector<CantripValue> commons = commonsFor(script);
        CantripOutcome outcome{};
        EXPECT_OK(cantrip_run(runtime, script, commons.data(), std::int32_t(commons.size()), nullptr, &outcome));
        const CantripRun waiting = outcome.run;
        if (waiting != 0) {
            runs_.push_back(waiting);
        }
        const auto waits = [this](CantripRun each) {
            CantripOutcome now{};
            return cantrip_outcome(runtime, each, &now) == CANTRIP_OK && now.state == CANTRIP_RUN_WAITING;
        };
        if (!runs_.empty()) {
            tickWhile([&](std::uint64_t) { return std::ranges::any_of(runs_, waits); });
            EXPECT_OK(cantrip_cancel_all(runtime));
        }
        if (waiting != 0) {
            EXPECT_OK(cantrip_outcome(runtime, waiting, &outcome));
        }
        if (outcome.result.kind != CANTRIP_NOTHING) {
            printed.push_back("=> " + format(outcome.result));
        }
    }

    void playMachine() {
        const auto loader = [](void* self, CantripSource* file) -> CantripStatus {
            const CaseGame& game = *static_cast<CaseGame*>(self);
            return game.case_.sections.contains(file->name) ? (*file = game.sourceOf(file->name), CANTRIP_OK)
                                                            : CANTRIP_NOT_FOUND;
        };
        const CantripSource source = sourceOf("main.fsm.json");
        CantripMachineType loaded = 0;
        if (cantrip_load_machine(runtime, &source, loader, this, &loaded) != CANTRIP_OK) {
            return;
        }
        const std::vector<CantripValue> commons = commonsFor(loaded);
        CantripMachine made = 0;
        EXPECT_OK(cantrip_create_machine(runtime, loaded, commons.data(), std::int32_t(commons.size()), 0, &made));
        EXPECT_OK(cantrip_start(runtime, made, nullptr));
        tickWhile([&](std::uint64_t next) {
            CantripMachineInfo info{};
            EXPECT_OK(cantrip_machine_info(runtime, made, &info));
            return info.running != 0 && (giveInputs(made, std::to_string(next) + ':'), true);
        });
        EXPECT_OK(cantrip_stop(runtime, made));
        EXPECT_OK(cantrip_cancel_all(runtime));
    }

    void giveInputs(CantripMachine machine, const std::string& when) {
        for (const std::string& input : options(case_, "--set")) {
            if (input.starts_with(when)) {
                const std::string name = input.substr(when.size(), input.find('=') - when.size());
                std::string typeName;
                for (const Json& variable : itemsOf(parse(case_.section("main.fsm.json")), "variables")) {
                    typeName = textIn(variable, "name") == name ? textIn(variable, "type") : typeName;
                }
                const CantripValue value = valueOf(parse(input.substr(input.find('=') + 1)), typeName);
                CantripVariables board = 0;
                EXPECT_OK(cantrip_blackboard(runtime, machine, &board));
                EXPECT_OK(cantrip_set_variable(runtime, board, name.c_str(), &value));
            }
        }
        for (const std::string& input : options(case_, "--send")) {
            if (input.starts_with(when)) {
                const std::size_t open = std::min(input.find('('), input.size());
                const std::string inside = open < input.size() ? input.substr(open + 1, input.size() - open - 2) : "";
                const CantripValue list = valueOf(parse('[' + inside + ']'), "");
                EXPECT_OK(cantrip_send(runtime, machine, input.substr(when.size(), open - when.size()).c_str(),
                                       list.as.items, static_cast<std::int32_t>(list.with.size)));
            }
        }
    }

    const Case& case_;
    bool isPlaying_ = false;
    /// The lines of those that have no twin.
    Lines standIns_;
    std::vector<CantripValue> commons_;
    /// The script's and its blocks', if they have waited.
    std::vector<CantripRun> runs_;
    std::multimap<double, std::function<void()>> due_;
    std::deque<Json> parsed_;
    std::deque<std::vector<CantripValue>> lists_;
    std::map<std::string, std::pair<CantripType, const Json*>> types_;
    std::map<std::string, const Json*> domains_;
    /// By id, less one. The fields that scripts have set since are in `written_`.
    std::vector<const Json*> records_;
    CantripVariables written_ = 0;
};

testing::Matcher<Lines> areMessages(const Lines& wanted) {
    std::vector<testing::Matcher<std::string>> each;
    for (const std::string& message : wanted) {
        each.push_back(message.contains(' ') ? testing::Matcher<std::string>(message)
                                             : testing::EndsWith(' ' + message));
    }
    return testing::ElementsAreArray(each);
}

TEST(CCases, GiveWhatTheCommandLineGives) {
    std::size_t compared = 0;
    std::map<std::string, Lines> leftOut;
    for (const Case& each : allCases()) {
        const testing::ScopedTrace place(each.file.c_str(), each.line, each.name);
        CaseGame game(each);
        game.play();
        std::string output;
        for (const std::string& line : game.printed) {
            output += line + '\n';
        }
        output.erase(output.find_last_not_of('\n') + 1);
        if (game.needsNoGame.empty() &&
            (output.contains(anyAnswer) || each.section("failure").contains("no-stand-in"))) {
            game.needsNoGame = noAnswer;
        }
        if (!game.needsNoGame.empty()) {
            leftOut[game.needsNoGame].push_back(each.name);
            continue;
        }
        EXPECT_EQ(output, each.section("stdout")) << game.rendered;
        EXPECT_THAT(game.messages[CANTRIP_WARNING], areMessages(each.lines({"warnings"})));
        EXPECT_THAT(game.messages[CANTRIP_ERROR], areMessages(each.lines({"error", "later-errors"})));
        EXPECT_THAT(game.messages[CANTRIP_FAILURE], areMessages(each.lines({"failure", "later-failures"})));
        ++compared;
    }
    std::println("Compared {} of {} cases.", compared, allCases().size());
    for (const auto& [reason, names] : leftOut) {
        std::println("Left out {} in which {}: {}", names.size(), reason, names);
    }
    EXPECT_GT(compared, allCases().size() * 95 / 100);
}

} // namespace
} // namespace cantrip
