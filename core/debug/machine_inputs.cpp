#include "core/debug/machine_inputs.h"

#include "core/base/spelling.h"
#include "core/catalogue/value_json.h"
#include "core/debug/machine_events.h"
#include "core/debug/messages.h"

#include <charconv>

namespace cantrip {
namespace {

namespace say = debug_messages;

/// Its name is all that follows the colon.
std::optional<MachineInput> readTickAndRest(std::string_view text) {
    MachineInput input;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), input.tick);
    const std::string_view rest(end, text.data() + text.size());
    if (error != std::errc() || input.tick == 0 || !rest.starts_with(':') || rest.size() == 1) {
        return std::nullopt;
    }
    input.name = rest.substr(1);
    return input;
}

} // namespace

Result<MachineInput> readSetInput(std::string_view text, const MachineContext& machine, const Catalogue& catalogue) {
    const std::optional<MachineInput> input = readTickAndRest(text);
    const std::size_t equals = input ? input->name.find('=') : 0;
    if (!input || equals == 0 || equals == std::string::npos) {
        return Refusal{&say::notASetInput, {}};
    }
    const std::string name = input->name.substr(0, equals);
    const std::optional<std::uint32_t> index = indexOfName(machine.variables, name);
    if (!index) {
        const std::string meant(
            nearestName(name, machine.variables, [](const Parameter& each) { return std::string_view(each.name); }));
        return Refusal{meant.empty() ? &say::unknownMachineVariable : &say::misspeltMachineVariable, {name, meant}};
    }
    const Result<Value> value = readValue(input->name.substr(equals + 1), machine.variables[*index].type, catalogue);
    if (!value) {
        return value.refusal();
    }
    return MachineInput{input->tick, name, *value};
}

Result<MachineInput> readSendInput(std::string_view text) {
    std::optional<MachineInput> input = readTickAndRest(text);
    const std::size_t open = input && text.ends_with(')') ? input->name.find('(') : std::string::npos;
    const std::optional<std::vector<Value>> arguments =
        input && open != std::string::npos
            ? readEventArguments(input->name.substr(open + 1, input->name.size() - open - 2))
            : std::vector<Value>();
    if (!input || !arguments || open == 0) {
        return Refusal{&say::notASendInput, {}};
    }
    return MachineInput{input->tick, input->name.substr(0, open), {}, *arguments};
}

} // namespace cantrip
