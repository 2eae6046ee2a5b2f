// Scintilla with UTF-8 text, addressed in bytes like the core. It builds on QScintilla's base class, since the full
// one brings lexers, brace matching and an undo history that would compete with the language's and the document's.
#pragma once

#include "core/base/text.h"

#include <QColor>

#include <Qsci/qsciscintillabase.h>

namespace cantrip {

class Scintilla : public QsciScintillaBase {
public:
    /// `SendScintilla` without its dozen overloads, among which plain numbers are ambiguous.
    long send(unsigned int message, long first = 0, long second = 0) const {
        return SendScintilla(message, static_cast<unsigned long>(first), second);
    }

    /// For the messages that give an offset.
    std::uint32_t offset(unsigned int message, long first = 0, long second = 0) const {
        return static_cast<std::uint32_t>(send(message, first, second));
    }

    static long rgb(const QColor& color) { return color.red() | (color.green() << 8) | (color.blue() << 16); }

    /// What is shown, text that an input method is composing included. Valid until the next change.
    std::string_view shownText() const {
        return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), offset(SCI_GETLENGTH)};
    }

    std::uint32_t caret() const { return offset(SCI_GETCURRENTPOS); }
    Range selection() const { return {offset(SCI_GETSELECTIONSTART), offset(SCI_GETSELECTIONEND)}; }
    long lineAt(std::uint32_t at) const { return send(SCI_LINEFROMPOSITION, at); }
};

/// Scintilla's indicators, in the order they are painted.
enum class Mark : std::uint8_t {
    Unreached = Scintilla::INDIC_CONTAINER,
    Call,
    Deciding,
    Match,
    Slot,
    Bracket,
    LoneBracket,
    Warning,
    Error
};

/// Scintilla's margins, from the left, and the markers in the first.
enum class Margin : std::uint8_t { Problems, Numbers, Folds };
enum class Marker : std::uint8_t { Warning, Error };

} // namespace cantrip
