#include "core/vm/execute/value_text.h"

#include "core/syntax/lexer.h"
#include "core/vm/execute/operations.h"
#include "core/vm/messages.h"

#include <charconv>

namespace cantrip::vm {
namespace {

void writeScalar(std::string& text, const Slot& value) {
    std::array<char, 24> digits{};
    switch (value.tag()) {
    case Tag::Bool: text += value.asBool() ? "true" : "false"; break;
    case Tag::Float: appendFloat(text, value.asFloat()); break;
    case Tag::Int:
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value.asInt()).ptr);
        break;
    case Tag::Vector:
        appendFloat(text += '(', value.asVector().x);
        appendFloat(text += ", ", value.asVector().y);
        appendFloat(text += ", ", value.asVector().z);
        text += ')';
        break;
    default: text += "[NULL]";
    }
}

/// Stops soon after the text has passed its limit: lists that share their items can be astronomically long as text.
class TextWriter {
public:
    TextWriter(const Vm& vm, std::string& text, std::size_t limit, bool describing)
        : vm_(vm), text_(text), limit_(limit), describing_(describing) {}

    std::int64_t itemsWritten() const { return items_; }

    void write(const Slot& value) {
        switch (isNull(value) ? Tag::Null : value.tag()) {
        case Tag::String: writeString(textOf(value)); break;
        case Tag::List: writeItems(itemsOf(value)); break;
        case Tag::Enum: text_ += vm_.catalogue().type(static_cast<TypeId>(value.extra())).values[value.bits]; break;
        case Tag::Object: writeObject(*value.as<Object>()); break;
        case Tag::Block: text_ += describing_ ? "{…}" : '[' + typeNameOf(vm_, value) + ']'; break;
        default: writeScalar(text_, value);
        }
    }

private:
    void writeString(std::string_view string) {
        if (describing_) {
            text_ += stringLiteral(shorten(string, limit_));
        } else {
            text_ += string;
        }
    }

    void writeItems(std::span<const Slot> items) {
        text_ += '[';
        for (std::size_t index = 0; index < items.size() && text_.size() <= limit_; ++index, ++items_) {
            text_ += index > 0 ? ", " : "";
            write(items[index]);
        }
        text_ += ']';
    }

    void writeObject(const Object& object) {
        const TypeInfo& type = vm_.catalogue().type(object.type);
        text_.append(type.name).append("#").append(std::to_string(object.id));
        if (!describing_ || std::exchange(insideObject_, true)) {
            return;
        }
        bool any = false;
        for (std::size_t index = 0; index < object.fields().size() && text_.size() <= limit_; ++index) {
            if (!object.fields()[index].is(Tag::Unset)) {
                text_.append(std::exchange(any, true) ? ", " : " {").append(type.fields[index].name).append(": ");
                write(object.fields()[index]);
            }
        }
        text_ += any ? "}" : "";
        insideObject_ = false;
    }

    const Vm& vm_;
    std::string& text_;
    std::size_t limit_;
    /// For a trace: quotes strings, and shows the fields of a record that is not itself in a field.
    bool describing_;
    bool insideObject_ = false;
    std::int64_t items_ = 0;
};

std::string boundedText(const Vm& vm, const Slot& value, std::size_t limit, bool describing) {
    std::string text;
    TextWriter(vm, text, limit, describing).write(value);
    return text.size() > limit ? shorten(text, limit) : text;
}

} // namespace

void joinText(Vm& vm, std::string& text, const Slot& value) {
    TextWriter writer(vm, text, vm.limits().stringBytes, false);
    writer.write(value);
    if (text.size() > vm.limits().stringBytes) {
        failWithNumber(vm_messages::stringLimit, vm.limits().stringBytes);
    }
    vm.step(writer.itemsWritten());
}

std::string plainText(const Vm& vm, const Slot& value) {
    return boundedText(vm, value, vm.limits().stringBytes, false);
}

std::string scalarText(const Slot& value) {
    std::string text;
    writeScalar(text, value);
    return text;
}

} // namespace cantrip::vm

namespace cantrip {

std::string ValueView::describe(std::size_t bytes) const {
    return vm::boundedText(machine_, slot_, bytes, true);
}

} // namespace cantrip
