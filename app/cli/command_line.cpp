#include "app/cli/command_line.h"

#include "app/cli/messages.h"
#include "core/base/spelling.h"
#include "core/project/system_language.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <cmath>
#include <utility>

namespace cantrip {
namespace {

/// Much shorter ticks would make a script's waiting look like a hang.
constexpr double shortestDt = 0.00001;

/// Unlike CLI11's conversions, it does not read "010" as 8 or "-1" as a huge count.
template <class Number>
std::optional<Number> readNumber(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::optional<double> readDt(std::string_view text) {
    const std::size_t slash = text.find('/');
    const double above = readNumber<double>(text.substr(0, slash)).value_or(0);
    const double below = slash == std::string_view::npos ? 1 : readNumber<double>(text.substr(slash + 1)).value_or(0);
    const double dt = below > 0 ? above / below : 0;
    return std::isfinite(dt) && dt >= shortestDt ? std::optional(dt) : std::nullopt;
}

/// Looked for first, because the help and the parser's complaints are worded in it.
Language chosenLanguage(std::span<const char* const> arguments) {
    Language language = systemLanguage();
    std::string previous;
    for (const std::string argument : arguments) {
        const std::string option = previous == "--language" ? previous + '=' + argument : argument;
        if (option == "--language=zh" || option == "--language=en") {
            language = option.ends_with("zh") ? Language::Chinese : Language::English;
        }
        previous = argument;
    }
    return language;
}

class Parser {
public:
    explicit Parser(CommandLine& result) : language_(result.language), app_(worded(cli_messages::about), "cantrip") {
        app_.set_help_flag("-h,--help", worded(cli_messages::helpOption));
        app_.set_version_flag("--version", "cantrip " CANTRIP_VERSION, worded(cli_messages::versionOption));
        app_.footer(worded(cli_messages::exitStatuses));
        app_.allow_extras()->fallthrough()->require_subcommand(0, 1);
        app_.add_option("--language")
            ->description(worded(cli_messages::languageOption))
            ->type_name("TEXT")
            ->check(CLI::IsMember({"en", "zh"}));
        app_.add_flag("--verbose", result.verbose, worded(cli_messages::verboseOption));
        addNew();
        addCheck();
        addRun();
        addReplay();
        addTest();
        addFormat();
        addRename();
        addDocs();
        addExport();
        addTable();
    }

    Result<Request> parse(int argc, const char* const* argv) {
        std::vector<const char*> arguments(argv, argv + argc);
        const std::optional<std::string> cellText = takeCellText(arguments);
        try {
            app_.parse(argc, arguments.data());
        } catch (const CLI::CallForHelp&) {
            return Request(TextRequest{app_.help()});
        } catch (const CLI::CallForVersion&) {
            return Request(TextRequest{app_.version() + '\n'});
        } catch (const CLI::ParseError& error) {
            return Refusal{&cli_messages::wrongUsage, {error.what()}};
        }
        std::vector<std::string> extras = app_.remaining(true);
        std::erase(extras, "--");
        if (!extras.empty()) {
            return unexpected(extras.front());
        }
        if (cellText) {
            table_.text = *cellText;
            return Request(table_);
        }
        if (app_.got_subcommand("run")) {
            return runRequest();
        }
        return chosen_ ? Result<Request>(*chosen_) : Refusal{&cli_messages::needsCommand, {}};
    }

private:
    std::string worded(const Message& message) const { return message.format(language_); }

    /// `request` is what the command's options fill in.
    template <class Filled>
    CLI::App& addCommand(CLI::App& parent, const std::string& name, const Message& help, const Filled& request) {
        return *parent.add_subcommand(name, worded(help))->callback([this, &request] { chosen_ = request; });
    }

    void addCatalogues(CLI::App& command, std::vector<std::string>& catalogues) const {
        command.add_option("--catalogue", catalogues, worded(cli_messages::catalogueOption))
            ->type_name("FILE")
            ->allow_extra_args(false);
    }

    void addNew() {
        CLI::App& command = addCommand(app_, "new", cli_messages::newCommand, new_);
        command.add_option("DIR", new_.folder, worded(cli_messages::folderArgument))->type_name("")->required();
    }

    void addCheck() {
        CLI::App& command = addCommand(app_, "check", cli_messages::checkCommand, check_);
        command.add_option("PATH", check_.path, worded(cli_messages::pathArgument))->type_name("");
        command.add_option("--format", check_.format, worded(cli_messages::formatOption))
            ->check(CLI::IsMember({"text", "json"}));
        addCatalogues(command, check_.catalogues);
    }

    void addRun() {
        CLI::App& command = *app_.add_subcommand("run", worded(cli_messages::runCommand));
        const auto addText = [&](const std::string& name, std::optional<std::string>& text, const Message& help) {
            return command.add_option_function<std::string>(
                name, [&text](const std::string& given) { text = given; }, worded(help));
        };
        addText("FILE", run_.file, cli_messages::fileArgument)->type_name("");
        addText("-e", run_.text, cli_messages::textOption);
        addText("--dt", dt_, cli_messages::dtOption)->type_name("SECONDS");
        addText("--seed", seed_, cli_messages::seedOption)->type_name("N");
        addText("--ticks", ticks_, cli_messages::ticksOption)->type_name("N");
        command.add_option("--common", run_.commonParameters, worded(cli_messages::commonOption))
            ->type_name("NAME=JSON")
            ->allow_extra_args(false);
        command.add_option("--set", run_.sets, worded(cli_messages::setOption))
            ->type_name("TICK:NAME=JSON")
            ->allow_extra_args(false);
        command.add_option("--send", run_.sends, worded(cli_messages::sendOption))
            ->type_name("TICK:EVENT")
            ->allow_extra_args(false);
        addText("--record", run_.record, cli_messages::recordOption)->type_name("OUT");
        command.add_flag("--trace", run_.trace, worded(cli_messages::traceOption));
        addCatalogues(command, run_.catalogues);
    }

    void addReplay() {
        CLI::App& command = addCommand(app_, "replay", cli_messages::replayCommand, replay_);
        command.add_option("RECORDING", replay_.recording, worded(cli_messages::recordingArgument))
            ->type_name("")
            ->required();
        command
            .add_option_function<std::string>(
                "--script", [this](const std::string& given) { replay_.script = given; },
                worded(cli_messages::scriptOption))
            ->type_name("FILE");
        command.add_flag("--trace", replay_.trace, worded(cli_messages::traceOption));
        addCatalogues(command, replay_.catalogues);
    }

    void addTest() {
        CLI::App& command = addCommand(app_, "test", cli_messages::testCommand, test_);
        command.add_option("PATH", test_.path, worded(cli_messages::testPathArgument))->type_name("");
        addCatalogues(command, test_.catalogues);
    }

    void addFormat() {
        CLI::App& command = addCommand(app_, "format", format_messages::command, format_);
        command.add_option("PATH", format_.path, worded(format_messages::pathArgument))->type_name("");
        command.add_flag("--check", format_.check, worded(format_messages::checkOption));
    }

    void addRename() {
        CLI::App& command = addCommand(app_, "rename", cli_messages::renameCommand, rename_);
        command.add_option("OLD", rename_.oldName, worded(cli_messages::oldNameArgument))->type_name("")->required();
        command.add_option("NEW", rename_.newName, worded(cli_messages::newNameArgument))->type_name("")->required();
        command.add_option("PATH", rename_.path, worded(cli_messages::renamePathArgument))->type_name("");
        command.add_flag("--dry-run", rename_.dryRun, worded(cli_messages::dryRunOption));
        addCatalogues(command, rename_.catalogues);
    }

    void addDocs() {
        CLI::App& command = addCommand(app_, "docs", cli_messages::docsCommand, docs_);
        command.add_option("PATH", docs_.path, worded(cli_messages::docsPathArgument))->type_name("");
        command.add_option("-o", docs_.folder, worded(cli_messages::siteOption))->type_name("DIR")->required();
        addCatalogues(command, docs_.catalogues);
    }

    void addExport() {
        CLI::App& command = addCommand(app_, "export", table_help::exportCommand, export_);
        command.add_option("PATH", export_.path, worded(table_help::exportPath))->type_name("");
        command.add_option("-o", export_.bundle, worded(table_help::bundle))->type_name("FILE")->required();
        addCatalogues(command, export_.catalogues);
    }

    void addTable() {
        using enum TableRequest::Action;
        CLI::App& table = *app_.add_subcommand("table", worded(table_help::command))->require_subcommand(1);
        const auto add = [&](const std::string& name, const Message& help, TableRequest::Action action) {
            CLI::App& command = addCommand(table, name, help, table_);
            command.preparse_callback([this, action](std::size_t /*arguments*/) { table_.action = action; });
            command.add_option("FILE", table_.file, worded(table_help::file))->type_name("")->required();
            command.add_option("--sheet", table_.sheet, worded(table_help::sheet))->type_name("NAME");
            command.add_option("--encoding", table_.encoding, worded(table_help::encoding))->type_name("NAME");
            return &command;
        };
        add("cells", table_help::cells, Cells);
        add("detect", table_help::detect, Detect);
        add("clear-stale", table_help::clearStale, ClearStale);
        CLI::App& set = *add("set", table_help::set, Set);
        set.add_option("CELL", table_.cell, worded(table_help::cell))->type_name("")->required();
        set.add_option("TEXT", table_.text, worded(table_help::text))->type_name("")->required();
    }

    /// A cell's text may start with a dash or be empty, which the parser would take for an option or for nothing. So it
    /// is taken out first, and a plain word stands in for it.
    static std::optional<std::string> takeCellText(std::vector<const char*>& arguments) {
        std::vector<std::string_view> words;
        for (std::size_t index = 1; index < arguments.size(); ++index) {
            const std::string_view word = arguments[index];
            const std::string_view name = word.substr(0, word.find('='));
            if (name == "--sheet" || name == "--encoding" || name == "--language") {
                index += name == word ? 1 : 0;
            } else if (word != "--verbose" && word != "--" && word != "--help") {
                words.push_back(word);
            }
            if (words.size() == 5 && words[0] == "table" && words[1] == "set") {
                return std::exchange(arguments[index], "TEXT");
            }
        }
        return std::nullopt;
    }

    Result<Request> runRequest() {
        if (run_.file.has_value() == run_.text.has_value()) {
            return Refusal{&cli_messages::needsOneScript, {}};
        }
        if (dt_ && !(run_.dt = readDt(*dt_))) {
            return Refusal{&cli_messages::badDt, {*dt_}};
        }
        if (seed_ && !(run_.seed = readNumber<std::uint64_t>(*seed_))) {
            return Refusal{&cli_messages::badCount, {"--seed", *seed_}};
        }
        if (ticks_ && !(run_.ticks = readNumber<std::uint64_t>(*ticks_))) {
            return Refusal{&cli_messages::badCount, {"--ticks", *ticks_}};
        }
        return Request(run_);
    }

    Refusal unexpected(const std::string& word) const {
        std::vector<std::string> known;
        std::vector<const CLI::Option*> options = app_.get_options();
        for (const CLI::App* command : app_.get_subcommands(nullptr)) {
            if (command->parsed()) {
                std::ranges::copy(command->get_options(), std::back_inserter(options));
            } else if (app_.get_subcommands().empty()) {
                known.push_back(command->get_name());
            }
        }
        for (const CLI::Option* option : options) {
            if (option->nonpositional()) {
                known.push_back(option->get_name());
            }
        }
        const std::string meant(nearestName(word.substr(0, word.find('=')), known));
        return {meant.empty() ? &cli_messages::unexpectedWord : &cli_messages::misspeltWord, {word, meant}};
    }

    Language language_;
    CLI::App app_;
    NewRequest new_;
    CheckRequest check_;
    RunRequest run_;
    ReplayRequest replay_;
    TestRequest test_;
    FormatRequest format_;
    RenameRequest rename_;
    DocsRequest docs_;
    ExportRequest export_;
    TableRequest table_;
    std::optional<Request> chosen_;
    std::optional<std::string> dt_;
    std::optional<std::string> seed_;
    std::optional<std::string> ticks_;
};

} // namespace

CommandLine parseCommandLine(int argc, const char* const* argv) {
    CommandLine result{chosenLanguage({argv, static_cast<std::size_t>(argc)})};
    result.request = Parser(result).parse(argc, argv);
    return result;
}

} // namespace cantrip
