#include "core/vm/execute/fault.h"

#include "core/vm/messages.h"

namespace cantrip::vm {

void fail(const Message& message, std::vector<std::string> arguments) {
    throw Fault{&message, std::move(arguments)};
}

void failWithNumber(const Message& message, std::uint64_t number) {
    fail(message, {std::to_string(number)});
}

void failIntOverflow() {
    fail(vm_messages::intOverflow);
}

void failFloatOverflow() {
    fail(vm_messages::floatOverflow);
}

void failDivideByZero() {
    fail(vm_messages::divideByZero);
}

} // namespace cantrip::vm
