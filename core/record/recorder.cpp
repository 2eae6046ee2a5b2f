#include "core/record/recorder.h"

#include "core/record/log_reader.h"
#include "core/record/recording_file.h"
#include "core/record/recording_writer.h"
#include "core/record/script_capture.h"
#include "core/vm/compile/compiler.h"
#include "core/vm/runtime.h"
#include "core/vm/seam.h"

#include <algorithm>

namespace cantrip {

class Recorder::State final : public vm::LogKeeper {
public:
    State(vm::Vm& machine, RecorderOptions options)
        : machine_(&machine), options_(std::move(options)), ring_(std::max<std::size_t>(options_.recentRuns, 1)) {
        constexpr std::size_t fewestSlots = 64;
        streams = options_.write != nullptr;
        mostSlots = streams ? SIZE_MAX : std::max(options_.bytesPerRun / sizeof(vm::Slot), fewestSlots);
        flush();
    }

    vm::Vm* machine() const { return machine_; }

    bool chooses(const SourceId& script) override { return !options_.choose || options_.choose(script); }

    vm::Log& supply(vm::Vm& machine) override {
        if (streams) {
            return newLog(machine);
        }
        vm::Pin<vm::Log>& oldest = ring_[next_];
        next_ = next_ + 1 == ring_.size() ? 0 : next_ + 1;
        if (oldest.get() == nullptr || oldest.get()->shared || isRunning(machine, *oldest.get())) [[unlikely]] {
            oldest = vm::Pin(&newLog(machine));
        }
        return *oldest.get();
    }

    void drain(vm::Vm& machine, vm::Log& log) override {
        if (!log.data->progress) {
            log.data->progress = std::make_shared<Progress>();
        }
        auto& progress = *static_cast<Progress*>(log.data->progress.get());
        progress.reader.read(
            machine, log,
            [&](RecordedRun run) {
                run.script = scriptOf(machine, log);
                progress.run = writer_.beginRun(run);
            },
            [&](const Entry& entry) { writer_.add(progress.run, entry); });
        flush();
    }

    void failed(vm::Vm& machine, vm::Log& log) override {
        if (options_.onFailure && !streams) {
            const std::string file = writeRecording(runs(machine, &log));
            machine.guard([&] { options_.onFailure(file); }, log.script->code());
        }
    }

    void detach(vm::Vm& machine) override {
        lastRuns_ = runs(machine, nullptr);
        ring_.clear();
        machine_ = nullptr;
        writer_.close();
        flush();
    }

    /// A run that has left the ring but is still under way is kept by the machine, so it can be `also`.
    std::vector<RecordedRunPtr> runs(vm::Vm& machine, const vm::Log* also) {
        std::vector<const vm::Log*> logs{also};
        for (const vm::Pin<vm::Log>& kept : ring_) {
            logs.push_back(kept.get() != also ? kept.get() : nullptr);
        }
        std::erase(logs, nullptr);
        std::ranges::sort(logs, {}, &vm::Log::serial);
        std::vector<RecordedRunPtr> all;
        for (const vm::Log* log : logs) {
            std::optional<RunAssembler> assembler;
            const auto start = [&](RecordedRun run) {
                run.script = scriptOf(machine, *log);
                assembler.emplace(std::move(run));
            };
            LogReader().read(machine, *log, start, [&](Entry entry) { assembler->add(std::move(entry)); });
            if (assembler) {
                all.push_back(assembler->finish(false));
            }
        }
        return all;
    }

    std::vector<RecordedRunPtr> recentRuns() { return machine_ != nullptr ? runs(*machine_, nullptr) : lastRuns_; }
    void discardRuns() { ring_.clear(); }

private:
    struct Progress {
        LogReader reader;
        std::uint32_t run = 0;
    };

    static vm::Log& newLog(vm::Vm& machine) {
        // Only so that dead logs bring on a collection. What a log holds must not count against the scripts' limit.
        constexpr std::size_t typicalBytes = 1024;
        auto* log = machine.heap.make<vm::Log>();
        machine.heap.charge(*log, typicalBytes);
        return *log;
    }

    static bool isRunning(const vm::Vm& machine, const vm::Log& log) {
        const vm::Activation* each = machine.activation;
        while (each != nullptr && each->log != &log) {
            each = each->outer;
        }
        return each != nullptr;
    }

    std::shared_ptr<const RecordedScript> scriptOf(const vm::Vm& machine, const vm::Log& log) {
        const vm::ProgramDetails& details = *log.script->details;
        const LibraryPtr& library = details.modules->details->library;
        auto& script = scripts_[{details.source, library, details.options.domain, details.options.returns}];
        if (!script) {
            RecordedScript captured = captureScript(details.source, details.options, *library);
            captured.withGame = machine.seam == nullptr || machine.seam->memory() == Seam::Memory::Game;
            script = std::make_shared<const RecordedScript>(std::move(captured));
        }
        return script;
    }

    void flush() noexcept {
        const std::string lines = writer_.take();
        try {
            if (streams && !lines.empty() && !writeFailed_) {
                options_.write(lines);
            }
        } catch (...) {
            // The game must run on. Writing no more leaves a file that says it was cut, and not one with a hole.
            writeFailed_ = true;
        }
    }

    vm::Vm* machine_;
    RecorderOptions options_;
    std::vector<vm::Pin<vm::Log>> ring_;
    std::size_t next_ = 0;
    std::vector<RecordedRunPtr> lastRuns_;
    std::map<std::tuple<SourcePtr, LibraryPtr, std::string, std::string>, std::shared_ptr<const RecordedScript>>
        scripts_;
    RecordingWriter writer_;
    bool writeFailed_ = false;
};

namespace {

void setKeeper(vm::Vm& machine, std::shared_ptr<vm::LogKeeper> keeper) {
    machine.setLogKeeper(std::move(keeper));
    for (vm::Program* program : machine.programs()) {
        vm::chooseRecording(*program);
    }
}

} // namespace

Recorder::Recorder(Runtime& runtime, RecorderOptions options)
    : state_(std::make_shared<State>(runtime.machine(), std::move(options))) {
    setKeeper(runtime.machine(), state_);
}

Recorder::~Recorder() {
    if (vm::Vm* machine = state_->machine()) {
        state_->discardRuns();
        setKeeper(*machine, nullptr);
    }
}

std::vector<RecordedRunPtr> Recorder::recentRuns() const {
    return state_->recentRuns();
}

} // namespace cantrip
