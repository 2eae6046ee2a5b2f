#include "core/debug/describe.h"

#include "core/syntax/lexer.h"
#include "core/vm/execute/plain_value.h"
#include "core/vm/execute/value_text.h"

namespace cantrip {
namespace {

void append(std::string& text, const Value& value, std::size_t bytes);

void appendRecord(std::string& text, const Record& record, std::size_t bytes) {
    text.append(record.type).append(record.id != 0 ? '#' + std::to_string(record.id) : "");
    for (std::size_t index = 0; index < record.fields.size() && text.size() <= bytes; ++index) {
        append(text.append(index == 0 ? " {" : ", ").append(record.fields[index].first).append(": "),
               record.fields[index].second, bytes);
    }
    text += record.fields.empty() ? "" : "}";
}

void append(std::string& text, const Value& value, std::size_t bytes) {
    switch (value.kind()) {
    case Value::Kind::Bool: text += vm::scalarText(vm::Slot::boolean(value.asBool())); break;
    case Value::Kind::Int: text += vm::scalarText(vm::Slot::integer(value.asInt())); break;
    case Value::Kind::Float: text += vm::scalarText(vm::Slot::real(value.asFloat())); break;
    case Value::Kind::Vector: text += vm::scalarText(vm::Slot::vector(value.asVector())); break;
    case Value::Kind::String: text += stringLiteral(shorten(value.asString(), bytes)); break;
    case Value::Kind::Enum: text += value.asEnum().name; break;
    case Value::Kind::Record:
        vm::isBlockRecord(value) ? void(text += "{…}") : appendRecord(text, value.asRecord(), bytes);
        break;
    case Value::Kind::List:
        text += '[';
        for (std::size_t index = 0; index < value.asList().size() && text.size() <= bytes; ++index) {
            append(text += index > 0 ? ", " : "", value.asList()[index], bytes);
        }
        text += ']';
        break;
    default: text += vm::scalarText(vm::Slot::null());
    }
}

} // namespace

std::string describe(const Value& value, std::size_t bytes) {
    std::string text;
    append(text, value, bytes);
    return shorten(text, bytes);
}

} // namespace cantrip
