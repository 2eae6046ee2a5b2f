// How a call is refused. Inside the library that is an exception, which becomes a status and this thread's last error.
#pragma once

#include "core/base/result.h"
#include "core/bindings/c/cantrip.h"
#include "core/vm/execute/fault.h"

namespace cantrip::c {

struct Refused {
    CantripStatus status = CANTRIP_REFUSED;
    Refusal reason;
};

[[noreturn]] void refuse(CantripStatus status, const Message& message, std::string_view argument = {});
[[noreturn]] void refuseArgument(const char* name);
/// Why a value that the game passed outside any script cannot be used.
std::string reasonFor(vm::Fault fault, Language language);

template <class T>
T& required(T* pointer, const char* name) {
    if (pointer == nullptr) [[unlikely]] {
        refuseArgument(name);
    }
    return *pointer;
}

/// A copy, because the text may be one that the library gave and a callback is about to replace.
std::string requiredText(const char* text, const char* name);
std::string_view requiredBytes(const char* bytes, std::size_t size, const char* name);

template <class T>
std::span<const T> requiredItems(const T* items, std::int32_t count, const char* name) {
    if (count < 0 || (items == nullptr && count > 0)) [[unlikely]] {
        refuseArgument(name);
    }
    return {items, static_cast<std::size_t>(count)};
}

template <class T>
T accepted(Result<T> result) {
    if (!result) {
        throw Refused{CANTRIP_REFUSED, result.refusal()};
    }
    return std::move(*result);
}

/// Each gives the status back.
CantripStatus setLastError(CantripStatus status, std::string_view reason) noexcept;
CantripStatus statusOfException(Language language) noexcept;

/// Why one of the game's callbacks gave this status.
std::string takeReason(CantripStatus status, Language language);

inline CantripText viewOf(const std::string& text) {
    return {text.c_str(), text.size()};
}

/// A diagnostic or a failure in words.
class WordedProblem {
public:
    WordedProblem(const Failure& failure, Language language);
    WordedProblem(const WordedProblem&) = delete;
    WordedProblem& operator=(const WordedProblem&) = delete;

    const CantripProblem& get() const { return problem_; }

private:
    std::string code_;
    std::string message_;
    SourceId id_;
    std::string rendered_;
    CantripProblem problem_;
};

} // namespace cantrip::c
