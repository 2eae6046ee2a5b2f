// The studio's fixture, with what it takes to work the debugger.
#pragma once

#include "editor/debugger/debugger.h"
#include "editor/script/script_editor.h"
#include "tests/editor/studio_fixture.h"

namespace cantrip {

using testing::Contains;

class DebuggerTest : public StudioTest {
protected:
    /// Adds methods that act on the game: `Damage(unit, amount)`, `Roll()` and `Say(text)`.
    DebuggerTest();

    Debugger& debugger() const { return *window().findChild<Debugger*>(); }
    /// Until every run, search and save is over.
    void rest();
    /// Presses keys, and rests.
    void work(const char* keys);
    /// F5 with the form's first field, `level`, set.
    void run(int level = 3);
    void fill(const char* field, std::string_view value);

    std::uint32_t offsetOf(std::string_view code) const;
    void clickCode(std::string_view code);
    void clickMarginAt(std::string_view code);
    void replace(std::string_view code, std::string_view with);

    /// The code that the run is at, in the current editor.
    std::string current() const;
    /// Each note in the editor, as "code: text".
    std::vector<std::string> notes() const;
    /// Without the time.
    std::string status() const;
    bool enabled(const char* actionId) const;

    /// A game's recording of these texts of `skills/a.pseudo`, each at level 3.
    std::string recordingOf(std::initializer_list<std::string_view> scripts, std::size_t capacity = 1000) const;
};

} // namespace cantrip
