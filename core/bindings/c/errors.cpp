#include "core/bindings/c/errors.h"

#include "core/bindings/c/messages.h"
#include "core/vm/messages.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace cantrip::c {
namespace {

/// With no destructor, which would keep the library from being unloaded while any thread that used it lives.
struct LastError {
    CantripStatus status = CANTRIP_OK;
    std::array<char, 4096> text{};
};

thread_local LastError lastError;

} // namespace

void refuse(CantripStatus status, const Message& message, std::string_view argument) {
    throw Refused{status, {&message, {std::string(argument)}}};
}

void refuseArgument(const char* name) {
    refuse(CANTRIP_BAD_ARGUMENT, c_messages::badArgument, name);
}

std::string requiredText(const char* text, const char* name) {
    return &required(text, name);
}

std::string_view requiredBytes(const char* bytes, std::size_t size, const char* name) {
    if (size > INT32_MAX) {
        refuseArgument(name);
    }
    return size == 0 ? std::string_view() : std::string_view(&required(bytes, name), size);
}

CantripStatus setLastError(CantripStatus status, std::string_view reason) noexcept {
    std::size_t size = std::min(reason.size(), lastError.text.size() - 1);
    const auto continuesCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    while (size > 0 && size < reason.size() && continuesCharacter(reason[size])) {
        --size;
    }
    // The reason may be the last error itself.
    std::memmove(lastError.text.data(), reason.data(), size);
    lastError.text[size] = '\0';
    return lastError.status = status;
}

std::string reasonFor(vm::Fault fault, Language language) {
    // There is no script's text to put first, which only this message would want.
    fault.arguments.emplace(fault.arguments.begin());
    return (fault.message == &vm_messages::floatOverflow ? c_messages::notFinite : *fault.message)
        .format(language, fault.arguments);
}

CantripStatus statusOfException(Language language) noexcept {
    try {
        try {
            throw;
        } catch (const Refused& refused) {
            return setLastError(refused.status, refused.reason.text(language));
        } catch (const vm::Fault& fault) {
            return setLastError(CANTRIP_BAD_ARGUMENT, reasonFor(fault, language));
        }
    } catch (const std::exception& exception) {
        return setLastError(CANTRIP_INTERNAL, exception.what());
    } catch (...) {
        return setLastError(CANTRIP_INTERNAL, "?");
    }
}

std::string takeReason(CantripStatus status, Language language) {
    if (std::exchange(lastError.status, CANTRIP_OK) == status) {
        return lastError.text.data();
    }
    return c_messages::noReason.format(language, std::array{std::to_string(status)});
}

WordedProblem::WordedProblem(const Failure& failure, Language language)
    : code_(failure.diagnostic.code()), message_(failure.diagnostic.text(language)),
      id_(failure.diagnostic.source->id()), rendered_(render(failure, language)) {
    const Position at = failure.diagnostic.position();
    problem_ = {viewOf(code_),
                viewOf(message_),
                viewOf(id_.document),
                viewOf(id_.part),
                viewOf(rendered_),
                static_cast<std::int32_t>(failure.diagnostic.severity),
                static_cast<std::int32_t>(at.line),
                static_cast<std::int32_t>(at.column)};
}

} // namespace cantrip::c

const char* cantrip_last_error() {
    return cantrip::c::lastError.text.data();
}
