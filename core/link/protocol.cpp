// Each struct's members are listed once, in `fieldsOf`, and go as a JSON list in that order.
#include "core/link/protocol.h"

#include "core/catalogue/catalogue_file.h"
#include "core/record/recording_file.h"
#include "core/vm/tagged_json.h"

#include <algorithm>
#include <cmath>

namespace cantrip::link {
namespace {

/// What stands in the first line for a `SentRun`.
struct RunHeading {
    std::uint64_t id = 0;
    std::uint64_t revision = 0;
    std::uint64_t pieces = 0;
};

template <class T, class Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

// clang-format off
auto fieldsOf(Is<SourceId> auto& it) { return std::tie(it.document, it.part); }
auto fieldsOf(Is<Position> auto& it) { return std::tie(it.line, it.column); }
auto fieldsOf(Is<Help> auto& it) { return std::tie(it.english, it.chinese); }
auto fieldsOf(Is<std::pair<std::string, std::string>> auto& it) { return std::tie(it.first, it.second); }
auto fieldsOf(Is<std::pair<std::string, std::uint64_t>> auto& it) { return std::tie(it.first, it.second); }
auto fieldsOf(Is<RunHeading> auto& it) { return std::tie(it.id, it.revision, it.pieces); }
auto fieldsOf(Is<Hello> auto& it) { return std::tie(it.name); }
auto fieldsOf(Is<StuckRun> auto& it) { return std::tie(it.method, it.source, it.position, it.seconds); }
auto fieldsOf(Is<ListedMachine> auto& it) { return std::tie(it.id, it.document, it.owner, it.state); }
auto fieldsOf(Is<MachineFile> auto& it) { return std::tie(it.document, it.count, it.before, it.after); }
auto fieldsOf(Is<Status> auto& it) {
    return std::tie(it.runsDropped, it.stuck, it.stuckCount, it.machines, it.machineCount, it.machineFiles, it.pageSize);
}
auto fieldsOf(Is<PickedLevel::Transition> auto& it) { return std::tie(it.from, it.index); }
auto fieldsOf(Is<PickedLevel> auto& it) {
    return std::tie(it.document, it.state, it.stateTime, it.stack, it.lastTransition, it.running, it.variables);
}
auto fieldsOf(Is<Picked> auto& it) { return std::tie(it.id, it.levels); }
auto fieldsOf(Is<ReloadError> auto& it) { return std::tie(it.source, it.position, it.message); }
auto fieldsOf(Is<Reloaded> auto& it) { return std::tie(it.reloaded, it.removed, it.refused, it.errors, it.restarted); }
auto fieldsOf(Is<Reran> auto& it) { return std::tie(it.script, it.outcome, it.missing, it.run); }
auto fieldsOf(Is<WantsEverything> auto& /*it*/) { return std::tie(); }
auto fieldsOf(Is<ReloadSet> auto& it) { return std::tie(it.hasModules, it.removed, it.allOthers); }
auto fieldsOf(Is<Pick> auto& it) { return std::tie(it.id); }
auto fieldsOf(Is<Rerun> auto& it) { return std::tie(it.script); }
auto fieldsOf(Is<Listing> auto& it) { return std::tie(it.filter, it.skipped); }
// clang-format on

template <class T>
void write(std::string& text, const T& value) {
    if constexpr (std::same_as<T, std::string>) {
        text += quoteJson(value);
    } else if constexpr (std::same_as<T, double>) {
        appendDouble(text, std::isfinite(value) ? value : 0);
    } else if constexpr (std::is_scalar_v<T>) {
        text += std::to_string(static_cast<std::uint64_t>(value));
    } else if constexpr (requires { value.has_value(); }) {
        value ? write(text, *value) : void(text += "null");
    } else {
        const auto add = [&text](const auto& item) { write(text += text.back() == '[' ? "" : ",", item); };
        text += '[';
        if constexpr (std::ranges::range<T>) {
            std::ranges::for_each(value, add);
        } else {
            std::apply([&](const auto&... fields) { (add(fields), ...); }, fieldsOf(value));
        }
        text += ']';
    }
}

template <class T>
bool read(const Json& json, T& value) {
    if constexpr (std::same_as<T, std::string>) {
        value = json.text;
        return json.kind == Json::Kind::String;
    } else if constexpr (std::same_as<T, double>) {
        value = doubleFromJson(json).value_or(0);
        return json.kind == Json::Kind::Number;
    } else if constexpr (std::same_as<T, Reran::Outcome>) {
        std::uint8_t number = 0;
        const bool isRead = read(json, number);
        value = static_cast<T>(number);
        return isRead && value <= Reran::Outcome::NoParameters;
    } else if constexpr (std::integral<T>) {
        const std::int64_t number = json.toInt().value_or(-1);
        value = static_cast<T>(number);
        return number >= 0 && static_cast<std::int64_t>(value) == number;
    } else if constexpr (requires { value.has_value(); }) {
        return json.kind == Json::Kind::Null || read(json, value.emplace(typename T::value_type{}));
    } else if constexpr (std::ranges::range<T>) {
        return json.kind == Json::Kind::List &&
               std::ranges::all_of(json.items, [&](const Json& item) { return read(item, value.emplace_back()); });
    } else {
        const auto readAll = [&json](auto&... fields) {
            [[maybe_unused]] auto item = json.items.begin();
            return json.items.size() == sizeof...(fields) && (read(*item++, fields) && ...);
        };
        return json.kind == Json::Kind::List && std::apply(readAll, fieldsOf(value));
    }
}

template <class T>
std::string lineOf(const T& value) {
    std::string text;
    write(text, value);
    return text + '\n';
}

template <class T>
std::string payloadOf(const T& message) {
    if constexpr (std::same_as<T, Runs>) {
        std::vector<RunHeading> headings;
        std::vector<RecordedRunPtr> pieces;
        for (const SentRun& run : message.runs) {
            headings.push_back({run.id, run.revision, run.pieces.size()});
            pieces.append_range(run.pieces);
        }
        return lineOf(headings) + writeRecording(pieces);
    } else if constexpr (std::same_as<T, Hello>) {
        return lineOf(message) +
               (message.catalogue.empty() && message.methods ? writeCatalogue(*message.methods) : message.catalogue);
    } else if constexpr (std::same_as<T, ReloadSet>) {
        return lineOf(message) + writeBundle(message.changed);
    } else {
        return lineOf(message);
    }
}

bool readRuns(const Json& line, std::string_view rest, Runs& message) {
    std::vector<RunHeading> headings;
    const Recording recording = readRecording(makeSource({}, std::string(rest)));
    std::span<const RecordedRunPtr> left = recording.runs;
    if (!read(line, headings) || hasErrors(recording.problems)) {
        return false;
    }
    for (const RunHeading& heading : headings) {
        if (heading.pieces == 0 || heading.pieces > left.size()) {
            return false;
        }
        message.runs.push_back({heading.id, heading.revision, {std::from_range, left.first(heading.pieces)}});
        left = left.subspan(heading.pieces);
    }
    return left.empty();
}

template <class T>
bool readPayload(const Json& line, std::string_view rest, T& message) {
    if constexpr (std::same_as<T, Runs>) {
        return readRuns(line, rest, message);
    } else if constexpr (std::same_as<T, Hello>) {
        message.catalogue = rest;
        return read(line, message);
    } else if constexpr (std::same_as<T, ReloadSet>) {
        Result<Bundle> bundle = readBundle(rest);
        message.changed = bundle ? std::move(*bundle) : Bundle();
        return bundle && read(line, message);
    } else {
        return rest.empty() && read(line, message);
    }
}

/// A frame's kind is a letter that counts its message's place in the variant, from `first`.
template <class Variant>
Frame encodeAny(const Variant& message, char first) {
    return {static_cast<char>(first + static_cast<char>(message.index())),
            std::visit([](const auto& each) { return payloadOf(each); }, message)};
}

template <class... Messages>
std::optional<std::variant<Messages...>> decodeAny(const Frame& frame, char first,
                                                   std::type_identity<std::variant<Messages...>> /*kinds*/) {
    std::optional<std::variant<Messages...>> message;
    char kind = first;
    ((frame.kind == kind++ ? void(message.emplace(Messages())) : void()), ...);
    const std::size_t end = frame.payload.find('\n');
    if (!message || end == std::string::npos) {
        return std::nullopt;
    }
    Diagnostics problems;
    const std::optional<Json> line = parseJson(makeSource({}, frame.payload.substr(0, end)), problems);
    const std::string_view rest = std::string_view(frame.payload).substr(end + 1);
    if (!line || !std::visit([&](auto& each) { return readPayload(*line, rest, each); }, *message)) {
        return std::nullopt;
    }
    return message;
}

} // namespace

Frame encode(const FromGame& message) {
    return encodeAny(message, 'a');
}

Frame encode(const FromStudio& message) {
    return encodeAny(message, 'A');
}

std::optional<FromGame> decodeFromGame(const Frame& frame) {
    return decodeAny(frame, 'a', std::type_identity<FromGame>());
}

std::optional<FromStudio> decodeFromStudio(const Frame& frame) {
    return decodeAny(frame, 'A', std::type_identity<FromStudio>());
}

} // namespace cantrip::link
