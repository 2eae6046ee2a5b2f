#include "core/bundle/row_json.h"
#include "core/catalogue/catalogue_file.h"
#include "core/record/checkpoint_json.h"
#include "core/record/entry.h"
#include "core/record/line_words.h"
#include "core/record/messages.h"
#include "core/record/recording_file.h"
#include "core/vm/tagged_json.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

namespace say = record_messages;
using record::Members;

/// The lines from one first line to the next. A game that appends to an old file starts another.
class Section {
public:
    explicit Section(SourcePtr file) : file_(std::move(file)) {}

    bool isClosed() const { return closed_; }

    /// Says false if the line is damaged.
    bool read(const Json& json, const Source& text) {
        Members line(json);
        const std::string what = line.text("is");
        if (what == "source" && json.find("text") != nullptr) {
            sources_.push_back(std::make_shared<const Source>(SourceId{line.text("document"), line.text("part")},
                                                              line.text("text"), line.text("cell")));
        } else if (what == "catalogue") {
            const Json* entries = line.find("entries", Json::Kind::Object);
            Diagnostics problems;
            return entries != nullptr &&
                   readCatalogue(makeSource(file_->id().document, std::string(text.text(entries->range))), draft_,
                                 problems) &&
                   !hasErrors(problems);
        } else if (what == "script") {
            readScript(line);
        } else if (what == "start") {
            readStart(line);
        } else if (what == "closed") {
            closed_ = true;
        } else {
            readEntry(line, what);
        }
        return line.isSound();
    }

    void finish(Recording& recording) {
        // They are all written again when the game has declared more.
        const auto dropRepeats = [](auto& drafts) {
            std::set<std::string> names;
            std::erase_if(drafts, [&](const auto& each) { return !names.insert(each.name).second; });
        };
        dropRepeats(draft_.types);
        dropRepeats(draft_.domains);
        const CataloguePtr catalogue = buildCatalogue(draft_, recording.problems);
        for (const auto& script : scripts_) {
            script->catalogue = catalogue;
        }
        for (Started& started : runs_) {
            std::vector<std::optional<Value>> commons;
            for (const Parameter& parameter : catalogue->commonParameters(catalogue->findDomain(started.domain))) {
                const auto given =
                    std::ranges::find(started.commons, parameter.name, [](const auto& each) { return each.first; });
                commons.push_back(given != started.commons.end() ? std::optional(given->second) : std::nullopt);
            }
            started.run.setCommons(std::move(commons));
            recording.runs.push_back(started.run.finish(!closed_));
        }
    }

private:
    struct Started {
        RunAssembler run;
        std::string domain;
        std::vector<std::pair<std::string, Value>> commons;
    };

    SourcePtr sourceAt(Members& line, std::int64_t number) const {
        if (number < 0 || static_cast<std::size_t>(number) >= sources_.size()) {
            line.spoil();
            return nullptr;
        }
        return sources_[static_cast<std::size_t>(number)];
    }

    void readScript(Members& line) {
        // A game may have raised its limits, but a file must not be able to make a replay run for ever.
        constexpr std::uint32_t mostTimesUsual = 10;
        RecordedScript script{sourceAt(line, line.number("source").value_or(INT32_MAX)),
                              {line.text("domain"), line.text("returns")}};
        for (const Value& number : line.values("modules")) {
            script.modules.push_back(sourceAt(line, number.asInt()));
        }
        for (const Value& name : line.values("methods")) {
            script.methods.push_back(name.asString());
        }
        if (const Json* cells = line.find("row", Json::Kind::Object)) {
            script.options.row = rowFromJson(*cells).value_or(TableRow());
            if (!script.options.row.table) {
                line.spoil();
            }
        }
        script.isMachine = line.flag("machine");
        for (const Value& number : line.values("subMachines")) {
            script.subMachines.push_back(sourceAt(line, number.asInt()));
        }
        script.withGame = !line.flag("noGame");
        Limits& limits = script.limits;
        limits.steps =
            std::min<std::int64_t>(line.number("steps").value_or(limits.steps), limits.steps * mostTimesUsual);
        limits.callDepth = std::min(line.number("depth").value_or(limits.callDepth), limits.callDepth * 2);
        if (line.isSound()) {
            scripts_.push_back(std::make_shared<RecordedScript>(std::move(script)));
        }
    }

    void readStart(Members& line) {
        const std::uint32_t script = line.number("script").value_or(INT32_MAX);
        if (script >= scripts_.size()) {
            return line.spoil();
        }
        std::shared_ptr<const Checkpoint> checkpoint;
        if (const Json* json = line.find("checkpoint", Json::Kind::Object)) {
            Members members(*json);
            checkpoint = std::make_shared<const Checkpoint>(record::readCheckpoint(members));
            if (!members.isSound() || !scripts_[script]->withGame) {
                line.spoil();
            }
        }
        Started started{RunAssembler({.script = scripts_[script],
                                      .startTime = line.seconds("time"),
                                      .dt = line.seconds("dt"),
                                      .withInstance = line.flag("instance"),
                                      .checkpoint = checkpoint,
                                      .beganAt = line.seconds("began")}),
                        scripts_[script]->options.domain};
        if (const Json* commons = line.find("commons", Json::Kind::Object)) {
            for (const Json& common : commons->items) {
                started.commons.emplace_back(common.key, line.value(common));
            }
        }
        if (line.isSound()) {
            runs_.push_back(std::move(started));
        }
    }

    void readEntry(Members& line, const std::string& what) {
        using Kind = RecordedEvent::Kind;
        Entry entry{.crossing = line.word("kind", line_words::crossings, CrossingKind::Method),
                    .source = line.word("by", line_words::sources, AnswerSource::Game),
                    .handsOver = what == line_words::standIn};
        entry.event = {.kind = entry.handsOver ? Kind::Answer : line.word("is", line_words::events, Kind::Gap),
                       .state = line.word("state", line_words::states, RunState::Finished),
                       .midTick = line.flag("midTick"),
                       .number = line.number("n").value_or(0),
                       .during = line.number("during"),
                       .time = line.seconds("time"),
                       .dt = line.seconds("dt"),
                       .text = line.text("text"),
                       .values = line.values("values")};
        if (entry.event.kind == Kind::Failure) {
            entry.failure = {line.text("code"),
                             {line.text("en"), line.text("zh")},
                             {line.text("document"), line.text("part")},
                             {line.number("begin").value_or(0), line.number("end").value_or(0)}};
        }
        const std::uint32_t run = line.number("run").value_or(INT32_MAX);
        if (what.empty() || !line.isSound() || run >= runs_.size() || !runs_[run].run.add(std::move(entry))) {
            line.spoil();
        }
    }

    SourcePtr file_;
    CatalogueDraft draft_;
    std::vector<SourcePtr> sources_;
    std::vector<std::shared_ptr<RecordedScript>> scripts_;
    std::vector<Started> runs_;
    bool closed_ = false;
};

class FileReader {
public:
    explicit FileReader(SourcePtr file) : file_(std::move(file)) {}

    Recording read() {
        const std::string_view text = file_->text();
        const std::size_t lastContent = text.find_last_not_of(blank);
        if (text.size() > largestRecordingBytes) {
            report(say::tooLarge, {}, {std::to_string(largestRecordingBytes >> 20U)});
        } else if (lastContent == std::string_view::npos) {
            report(say::empty, {});
        }
        bool readable = recording_.problems.empty();
        for (std::size_t begin = text.find_first_not_of(blank); readable && begin <= lastContent;) {
            const std::size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
            const Range range{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
            readable = readLine(range, end > lastContent);
            last_ = range;
            begin = text.find_first_not_of(blank, end);
        }
        endSection(last_);
        return std::move(recording_);
    }

private:
    /// A file system may leave zeros where a crash kept it from writing.
    static constexpr std::string_view blank{" \t\r\n\0", 5};

    void report(const Message& message, Range range, std::vector<std::string> arguments = {}) {
        if (recording_.problems.size() < maxDiagnosticsPerSource) {
            recording_.problems.push_back({&message,
                                           file_,
                                           {range.begin, range.begin},
                                           std::move(arguments),
                                           &message == &say::cut ? Severity::Warning : Severity::Error});
        }
    }

    void endSection(Range at, const Message& ifOpen = say::cut) {
        if (section_) {
            if (!section_->isClosed() || &ifOpen != &say::cut) {
                report(ifOpen, at);
            }
            section_->finish(recording_);
            section_.reset();
        }
    }

    /// Says whether there is any point in reading on.
    bool readLine(Range range, bool isLast) {
        std::string_view text = file_->text(range);
        // After a crash in mid-line, the next start of the game writes its first line straight after the stump.
        const std::size_t header = text.rfind(R"({"is":"cantrip-recording")");
        if (header != std::string_view::npos && header > 0 && started_) {
            endSection(range);
            text.remove_prefix(header);
        }
        if (started_ && !section_ && header == std::string_view::npos) {
            return true;
        }
        const SourcePtr line = makeSource({}, std::string(text));
        Diagnostics ignored;
        const std::optional<Json> json = parseJson(line, ignored);
        const Json* what = json ? json->find("is") : nullptr;
        if (what != nullptr && what->text == line_words::fileMark) {
            return beginSection(*json, range);
        }
        if (!started_) {
            report(say::foreign, range);
            return false;
        }
        if (section_ && (!json || !section_->read(*json, *line))) {
            endSection(range, isLast && !json ? say::cut : say::damaged);
        }
        return true;
    }

    bool beginSection(const Json& json, Range range) {
        endSection(last_);
        started_ = true;
        const std::uint32_t format = Members(json).number("format").value_or(0);
        if (format == 0) {
            report(say::foreign, range);
        } else if (format > recordingFormat) {
            report(say::newer, range, {std::to_string(format), std::to_string(recordingFormat)});
        } else {
            section_.emplace(file_);
        }
        return true;
    }

    SourcePtr file_;
    Recording recording_;
    std::optional<Section> section_;
    Range last_;
    bool started_ = false;
};

} // namespace

Recording readRecording(const SourcePtr& file) {
    return FileReader(file).read();
}

} // namespace cantrip
