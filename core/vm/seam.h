// The seam between scripts and the outside. A runtime with a game binds its methods straight into the code. In one
// without, each crossing is first offered to `recall`; a method that is not recalled goes to the project's stand-in,
// and with none to `call`.
#pragma once

#include "core/catalogue/method.h"
#include "core/vm/answer_source.h"
#include "core/vm/crossing.h"

#include <functional>
#include <span>

namespace cantrip {

namespace vm {

class PendingCall;
struct Slot;
struct Table;

struct Recall {
    const Crossing& crossing;
    std::span<const Slot> arguments;
    bool resultNeeded = false;
    /// The script's variables, for a method that uses them.
    Table* variables = nullptr;
    /// Takes the call over. It then finishes as a game's waiting method does, at once or later.
    std::function<std::shared_ptr<PendingCall>(AnswerSource)> take;
};

} // namespace vm

struct Answer {
    AnswerSource source = AnswerSource::Skipped;
    /// Of the method's result type. With none, a call whose result is needed is the failure [no-stand-in].
    std::optional<Value> value;
};

class Seam {
public:
    /// What there is to recall, which decides what the code is compiled with.
    enum class Memory : std::uint8_t {
        None,
        /// A run with no game, whose fields and globals nobody else changed.
        Rehearsal,
        Game,
    };

    virtual ~Seam() = default;

    virtual Memory memory() const { return Memory::None; }
    virtual void recall(const vm::Recall& /*recall*/) {}
    /// Objects come as records with the fields that they have.
    virtual Answer call(const Method& method, std::span<const Value> arguments, bool resultNeeded) = 0;
};

} // namespace cantrip
