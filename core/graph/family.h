// What a machine shares with its parents and sub-machines, so that renaming it in one does not cut it off from the
// rest.
#pragma once

#include "core/graph/edits.h"
#include "core/graph/mentions.h"
#include "core/project/project.h"

namespace cantrip {

/// The machines that lead down to one, outermost first. Of several parents, it takes the preferred one or the first.
std::vector<std::string> ancestorsOf(const Project& project, const std::string& document,
                                     const std::map<std::string, std::string>& preferredParents);

/// The other machines that hold the very same variable, through any chain of parents and sub-machines. Sorted.
std::vector<std::string> machinesSharingVariable(const Project& project, const MachineModel& machine,
                                                 const std::string& name, const std::string& type);
/// The other machines that may run together with this one, and that take or send the event. Sorted.
std::vector<std::string> machinesSharingEvent(const Project& project, const MachineModel& machine,
                                              const std::string& event);

/// A variable or event that is to be renamed in several machines.
struct SharedRename {
    Mention::Kind kind = Mention::Kind::Variable;
    std::string from;
    std::string to;
    /// Of a variable.
    std::string type;

    /// The other machines that have it under its old name.
    std::vector<std::string> sharers(const Project& project, const MachineModel& machine) const;
    /// Those that have one under its new name, with which it would then be shared.
    std::vector<std::string> joins(const Project& project, const MachineModel& machine) const;
    /// In one machine.
    void apply(MachineDraft& draft) const;
};

} // namespace cantrip
