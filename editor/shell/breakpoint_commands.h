// Setting breakpoints at the caret, by the margin or on a graph's selection, and changing the one that is selected in
// their panel.
#pragma once

#include "editor/debugger/mark_store.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class BreakpointsPanel;

class BreakpointCommands : public QObject {
    Q_OBJECT

public:
    BreakpointCommands(const ShellParts& parts, MarkStore& marks, BreakpointsPanel& panel);

private:
    void addCaretActions();
    void addListActions();
    /// Null if the current tab holds no script.
    SourcePtr currentText() const;
    std::optional<CallPlace> callAtCaret() const;
    void toggle(Breakpoint::Kind kind, std::uint32_t offset);
    /// The states and transitions that are selected on the current graph.
    MachineParts selectedParts() const;
    /// Whether F9 and Ctrl+B are meant for those.
    bool isOnGraph() const;
    void toggleOnParts();
    void editOnPart();
    void toggleOnCall();
    void addOnMethod();
    void editAtCaret();
    void edit(std::size_t index);
    void add(const Breakpoint& breakpoint, const SourcePtr& text);
    std::optional<Breakpoint> ask(const Breakpoint& breakpoint, const QString& place) const;
    void enableActions() const;

    ShellParts parts_;
    MarkStore& marks_;
    BreakpointsPanel& panel_;
};

} // namespace cantrip
