// Records one state machine. Its scripts write to the log as any do; this adds its turns, what the game does to it,
// and the moments at which it gives the game's own code control.
#pragma once

#include "core/fsm/instance.h"

namespace cantrip::record {

class RunKeeper;

/// The commands that would do to a new machine's states what the game has done to this one's.
std::vector<std::pair<fsm::Command, std::string>> stateChangesOf(const fsm::Instance& instance);

/// Until it has begun, it waits for a turn in which none of the machine's scripts is waiting, for those run code that
/// records nothing. It then begins at a checkpoint.
class MachineJournal final : public fsm::Observer {
public:
    MachineJournal(std::shared_ptr<RunKeeper> keeper, fsm::Instance& instance);
    MachineJournal(const MachineJournal&) = delete;
    MachineJournal& operator=(const MachineJournal&) = delete;
    ~MachineJournal() override;

    /// For a machine that is about to start. Does nothing if it has begun.
    void begin();
    /// An empty log, which must get a checkpoint before anything else.
    vm::Log& open();

    void notice(fsm::Instance& instance, const fsm::Notice& notice) override;
    bool isDone() const override;
    bool allowsChains() const override;

private:
    bool isOpen() const;
    void join();
    void close();
    void command(std::size_t number, std::string_view name, std::span<const vm::Slot> values);
    void end(RunState state);
    void beginTelling(const fsm::Instance& instance, const fsm::Notice& notice);
    void endTelling();

    std::shared_ptr<RunKeeper> keeper_;
    fsm::Instance& instance_;
    vm::Vm& vm_;
    vm::Pin<vm::Log> log_;
};

} // namespace cantrip::record
