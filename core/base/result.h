// What the environment refuses, such as a file that cannot be read, comes back as a value and is never thrown.
#pragma once

#include "core/base/diagnostic.h"

#include <variant>

namespace cantrip {

struct Refusal {
    const Message* message = nullptr;
    std::vector<std::string> arguments;

    std::string text(Language language) const { return message->format(language, arguments); }
};

template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : state_(std::move(value)) {}
    Result(Refusal refusal) : state_(std::move(refusal)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() { return std::get<0>(state_); }
    const T& operator*() const { return std::get<0>(state_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Refusal& refusal() const { return std::get<1>(state_); }

private:
    std::variant<T, Refusal> state_;
};

} // namespace cantrip
