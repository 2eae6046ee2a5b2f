#include "core/vm/execute/value_text.h"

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
    TextWriter(const Vm& vm, std::string& text, std::size_t limit) : vm_(vm), text_(text), limit_(limit) {}

    std::int64_t itemsWritten() const { return items_; }

    void write(const Slot& value) {
        switch (isNull(value) ? Tag::Null : value.tag()) {
        case Tag::String: text_ += textOf(value); break;
        case Tag::List: writeItems(itemsOf(value)); break;
        case Tag::Enum: text_ += vm_.catalogue().type(static_cast<TypeId>(value.extra())).values[value.bits]; break;
        case Tag::Object: writeObject(*value.as<Object>()); break;
        case Tag::Block: text_ += '[' + typeNameOf(vm_, value) + ']'; break;
        default: writeScalar(text_, value);
        }
    }

private:
    void writeItems(std::span<const Slot> items) {
        text_ += '[';
        for (std::size_t index = 0; index < items.size() && text_.size() <= limit_; ++index, ++items_) {
            text_ += index > 0 ? ", " : "";
            write(items[index]);
        }
        text_ += ']';
    }

    void writeObject(const Object& object) {
        text_.append(vm_.catalogue().type(object.type).name).append("#").append(std::to_string(object.id));
    }

    const Vm& vm_;
    std::string& text_;
    std::size_t limit_;
    std::int64_t items_ = 0;
};

} // namespace

void joinText(Vm& vm, std::string& text, const Slot& value) {
    TextWriter writer(vm, text, vm.limits().stringBytes);
    writer.write(value);
    if (text.size() > vm.limits().stringBytes) {
        failWithNumber(vm_messages::stringLimit, vm.limits().stringBytes);
    }
    vm.step(writer.itemsWritten());
}

std::string plainText(const Vm& vm, const Slot& value) {
    std::string text;
    TextWriter(vm, text, vm.limits().stringBytes).write(value);
    return shorten(text, vm.limits().stringBytes);
}

std::string scalarText(const Slot& value) {
    std::string text;
    writeScalar(text, value);
    return text;
}

} // namespace cantrip::vm
