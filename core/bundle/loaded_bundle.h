// How a game gets at what `cantrip export` wrote:
//
//     cantrip::Result<cantrip::Bundle> bundle = cantrip::readBundle(bytes);
//     cantrip::LoadedBundle scripts(runtime, std::move(*bundle));
//     if (const cantrip::Script* cast = scripts.cell("Skill", 101, "OnCast")) {
//         cast->run(caster, target, level);
//     }
//
// Each script is compiled when it is first asked for. What is given out lives as long as this does, and follows
// a hot reload.
#pragma once

#include "core/bundle/bundle.h"
#include "core/fsm/machine.h"

#include <concepts>

namespace cantrip {

class BundleContents;

/// A row's key: `101`, `"fireball"`, or `{101, 2}` for a key of several columns.
class RowKey {
public:
    RowKey(std::integral auto number) : text_(std::to_string(number)) {}
    RowKey(std::string_view text);
    RowKey(const std::string& text) : RowKey(std::string_view(text)) {}
    RowKey(const char* text) : RowKey(std::string_view(text)) {}
    RowKey(std::initializer_list<RowKey> cells);

    /// As `joinKey` spells it.
    const std::string& text() const { return text_; }

private:
    std::string text_;
};

class LoadedBundle {
public:
    /// Gives the runtime the bundle's modules. The runtime must outlive it.
    LoadedBundle(Runtime& runtime, Bundle bundle);

    /// Each is null if the bundle has none, as for an empty cell. Names are spelt as in the project. One that does not
    /// fit this game has its `diagnostics`, and runs nothing.
    const Script* cell(std::string_view table, const RowKey& key, std::string_view column);
    const Script* script(std::string_view file);
    const MachineType* machine(std::string_view file);

    /// Compiles all that is not compiled yet, as a loading screen might, and gives the errors of everything. There are
    /// some only if the game's methods are not those that the bundle was checked against.
    Diagnostics compileAll();
    const Bundle& bundle() const;

private:
    std::shared_ptr<BundleContents> contents_;
};

} // namespace cantrip
