// The open project's breakpoints and watches. Breakpoints follow every edit, reload and rename of their scripts and
// machines, and come back with Undo. Both are kept from one day to the next.
#pragma once

#include "core/debug/breakpoint_file.h"
#include "core/debug/breakpoint_history.h"
#include "editor/debugger/part_breakpoints.h"
#include "editor/debugger/todays_breakpoints.h"
#include "editor/document/workspace.h"

namespace cantrip {

class MarkStore : public QObject {
    Q_OBJECT

public:
    explicit MarkStore(Workspace& workspace);
    ~MarkStore() override;

    const Breakpoints& breakpoints() const { return marks_.breakpoints; }
    /// The text that a breakpoint's offset is in. Null unless it is on a line or a call.
    SourcePtr textOf(const Breakpoint& breakpoint) const;
    /// The machine that it is on a part of, or null.
    MachineModelPtr machineOf(const Breakpoint& breakpoint) const;
    TodaysBreakpoints snapshot() const;
    /// Those on the parts of a machine, today's or not: each part, and the breakpoint's index.
    std::map<MachinePart, std::size_t> partsIn(const MachineModel& machine) const;
    /// Not yet added. Nothing if today's machine no longer has that part of some version of it.
    std::optional<Breakpoint> breakpointFor(const MachineModel& machine, MachinePart part) const;
    /// The breakpoint of that kind at that place in some text of its script, today's or not.
    std::optional<std::size_t> find(const Breakpoint& place, const Source& text) const;

    /// False if today's text no longer has the place. `text` is null unless it is on a line or a call.
    bool add(Breakpoint breakpoint, const SourcePtr& text);
    /// Takes all but the place, which may have moved meanwhile.
    void change(std::size_t index, const Breakpoint& settings);
    void remove(std::size_t index);
    void removeAll();

    const std::vector<std::string>& watches() const { return marks_.watches; }
    void addWatch(const std::string& expression);
    void removeWatch(const std::string& expression);

    /// What could not be read in their file.
    const Diagnostics& problems() const { return problems_; }
    /// Saves only what could be read.
    void discardUnread();
    /// Reads the file again, as after it has been mended.
    void readAgain();

signals:
    void problemsChanged();
    void breakpointsChanged();
    void watchesChanged();
    void saveFailed(const cantrip::Refusal& refusal);

private:
    void load();
    void save();
    void listenTo(Document& document);
    void followEditIn(const TextDocument& document, Range replaced);
    void followMachine(const MachineModel& before, const MachineModelPtr& model);
    /// Those in one table, or with no name in all.
    void followCells(std::string_view document = {});
    void followProject();
    /// Takes what a second studio has saved, which the next save here would otherwise undo.
    void followOtherStudio();
    void followRename(const SourceId& gone, const Project& project);
    void followMachines(const Project& project);
    void moveBreakpoints(const SourceId& from, const SourcePtr& to);
    SourcePtr todaysText(const SourceId& id) const;
    void noteChange();

    Workspace& workspace_;
    ProjectPtr project_;
    DebugMarks marks_;
    /// Of their file, when it was last read or written here.
    std::filesystem::file_time_type storedAt_;
    Diagnostics problems_;
    BreakpointHistory history_;
    PartBreakpoints parts_;
    std::uint32_t lastSerial_ = 0;
    std::map<SourceId, SourcePtr> texts_;
    /// Runs while edits have moved breakpoints that are not saved yet.
    QTimer saving_;
};

} // namespace cantrip
