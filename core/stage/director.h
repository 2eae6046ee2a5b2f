// Gives objects their scripts, runs their sections, and keeps track of every run that waits.
#pragma once

#include "core/stage/reporter.h"

namespace cantrip::stage {

using Sections = std::vector<SectionPtr>;

class Director {
public:
    struct Taking {
        bool withNow = false;
        /// A designer has changed the script, so what had failed gets another try.
        bool afresh = false;
    };

    Director(Runtime& runtime, const Cast& cast, Reporter& reporter)
        : runtime_(runtime), cast_(cast), reporter_(reporter) {}

    /// Sets up the script as the object's own, or as the one of its document that the object has taken or now takes.
    /// Gives the sections that are to run because of it, in order.
    Sections takeOwn(Thing& thing, const CompiledPtr& script, Taking how);
    Sections takeBefore(Thing& thing, const CompiledPtr& script, Taking how);
    /// Those that must wait for the object to start, or to be enabled, become due.
    void run(Thing& thing, const Sections& sections);
    void runLoops();

    /// Every run of an object's blocks goes through here.
    void watch(Thing& owner, const Run& run) {
        if (run.state() != RunState::Finished) {
            keep(owner, run);
        }
    }
    void cancelRuns(Thing& thing);
    /// It is being deleted.
    void dismiss(Thing& thing);

    bool anyLoops() const;
    static bool isSuspended(Thing& thing);

    // What a script's top level calls.
    void addSection(Thing& caller, WrittenTo heading, const Action<>& body);
    void addOverride(Thing& caller, const std::string& operation, const Func<std::vector<Value>>& body);
    void addHandler(Thing& caller, PointerEvent event, const Action<>& body);

private:
    /// Runs the script's top level.
    Part setUp(Thing& thing, const CompiledPtr& script);
    Part& registering(const Thing& caller);
    Sections replace(Thing& thing, Part& part, Part next, Taking how);
    void keep(Thing& owner, const Run& run);

    Runtime& runtime_;
    const Cast& cast_;
    Reporter& reporter_;
    const Thing* registrant_ = nullptr;
    Part registered_;
    /// In the order that they run, unless they are `unsorted_`.
    Sections loops_;
    ThingId newest_ = noThing;
    bool unsorted_ = false;
    bool anyDropped_ = false;
};

} // namespace cantrip::stage
