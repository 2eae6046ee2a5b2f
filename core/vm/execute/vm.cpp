// The machine's lifetime, its code and its memory.
#include "core/vm/execute/vm.h"

#include "core/vm/execute/pending_call.h"
#include "core/vm/messages.h"

#include <algorithm>

namespace cantrip::vm {
namespace {

void markList(HeapObject& object, Heap& heap) {
    auto& items = static_cast<ListItems&>(object);
    heap.mark({items.data(), items.used});
}

void markObject(HeapObject& object, Heap& heap) {
    heap.mark(static_cast<Object&>(object).fields());
}

void finaliseObject(HeapObject& object) {
    auto& finished = static_cast<Object&>(object);
    finished.heap = nullptr;
    if (finished.destroyValue != nullptr) {
        finished.destroyValue(finished.target);
    }
}

void markClosure(HeapObject& object, Heap& heap) {
    auto& closure = static_cast<Closure&>(object);
    heap.mark(closure.routine->program);
    heap.mark(closure.log);
    heap.mark(closure.captures());
}

void markCell(HeapObject& object, Heap& heap) {
    heap.mark({&static_cast<Cell&>(object).value, 1});
}

void markTable(HeapObject& object, Heap& heap) {
    for (const auto& [name, cell] : *static_cast<Table&>(object).cells) {
        heap.mark(cell);
    }
    heap.mark(static_cast<Table&>(object).outer);
    heap.mark(static_cast<Table&>(object).board);
}

void finaliseTable(HeapObject& object) {
    static_cast<Table&>(object).cells.reset();
    static_cast<Table&>(object).declared.reset();
}

void markBoard(HeapObject& object, Heap& heap) {
    heap.mark(static_cast<Board&>(object).table);
    heap.mark(static_cast<Board&>(object).log);
    heap.mark(static_cast<Board&>(object).contents());
}

void markCleanup(HeapObject& object, Heap& heap) {
    heap.mark(static_cast<Cleanup&>(object).block);
    heap.mark(static_cast<Cleanup&>(object).outer);
}

void markFiber(HeapObject& object, Heap& heap) {
    auto& fiber = static_cast<Fiber&>(object);
    heap.mark(fiber.frames);
    heap.mark(fiber.cleanups);
    heap.mark(fiber.parent);
    heap.mark(fiber.log);
    forEachInRing(fiber.firstBranch, [&](Fiber& branch) { heap.mark(&branch); });
    if (fiber.extras) {
        heap.mark({&fiber.extras->result, 1});
        for (Fiber* parked : fiber.extras->parked) {
            heap.mark(parked);
        }
    }
}

void finaliseFiber(HeapObject& object) {
    auto& fiber = static_cast<Fiber&>(object);
    if (fiber.extras && fiber.extras->pendingCall) {
        fiber.extras->pendingCall->cancel(nullptr);
    }
    fiber.extras.reset();
}

void markProgram(HeapObject& object, Heap& heap) {
    const auto& program = static_cast<Program&>(object);
    const ProgramDetails& details = *program.details;
    heap.mark(details.constants);
    heap.mark(details.modules);
    heap.mark(details.plain);
    heap.mark(details.successor);
    for (const Link& link : details.chained) {
        heap.mark(link.program);
    }
    for (Program* variant : details.variants) {
        heap.mark(variant);
    }
    for (const Slot& common : std::span(program.lastCommons, program.commonTypes.size())) {
        if (common.is(Tag::String) || common.is(Tag::List)) {
            heap.mark(common.as());
        }
    }
}

void markLog(HeapObject& object, Heap& heap) {
    const auto& log = static_cast<Log&>(object);
    heap.mark(log.script);
    heap.mark(log.instance);
    heap.mark(log.table);
    heap.mark(log.written());
    heap.mark(log.data->commons);
    for (const LoggedCall& call : log.data->openCalls) {
        heap.mark(call.arguments);
    }
    for (Closure* given : log.data->blocks) {
        heap.mark(given);
    }
    for (Object* met : log.data->objects) {
        heap.mark(met);
    }
    for (const auto& [cell, value] : log.data->knownVariables) {
        heap.mark({&value, 1});
    }
}

void finaliseLog(HeapObject& object) {
    static_cast<Log&>(object).data.reset();
}

void finaliseProgram(HeapObject& object) {
    auto& program = static_cast<Program&>(object);
    program.vm->forget(program);
    program.details.reset();
}

/// For the domains that have none yet. Programs point into those of the others.
void addCommonTypes(const Catalogue& catalogue, std::vector<std::vector<Type>>& byDomain) {
    for (const Domain& domain : catalogue.domains().subspan(byDomain.size())) {
        std::vector<Type>& types = byDomain.emplace_back(domain.parameters.size());
        std::ranges::transform(domain.parameters, types.begin(), &Parameter::type);
    }
}

/// In the order of `HeapKindId`.
constexpr Heap::Kinds heapKinds{{{},
                                 {markList},
                                 {markObject, finaliseObject},
                                 {markClosure},
                                 {markCell},
                                 {markTable, finaliseTable},
                                 {markCleanup},
                                 {markFiber, finaliseFiber},
                                 {markProgram, finaliseProgram},
                                 {markLog, finaliseLog},
                                 {markBoard}}};

} // namespace

Vm::Vm(CataloguePtr catalogue, std::shared_ptr<const Bindings> game, Seam* outside, RuntimeOptions chosen)
    : options(std::move(chosen)), bindings(std::move(game)), seam(outside), mailbox(std::make_shared<Mailbox>(*this)),
      random(options.seed),
      stack_(std::make_unique_for_overwrite<Slot[]>(limits().stackBytes / sizeof(Slot))), // NOLINT(*-avoid-c-arrays)
      catalogue_(std::move(catalogue)), heap(heapKinds, limits().heapBytes, options.garbageBytes, attention),
      globals(heap.make<Table>()) {
    frame = top = cleanStackEnd_ = stack_.get();
    addCommonTypes(*catalogue_, commonTypes_);
}

void Vm::extend(std::shared_ptr<const Bindings> game) {
    bindings = std::move(game);
    catalogue_ = bindings->catalogue;
    addCommonTypes(*catalogue_, commonTypes_);
}

Vm::~Vm() {
    setLogKeeper(nullptr);
    if (tickListener) {
        tickListener->detach();
    }
}

void Vm::close() {
    const Visit visit(*this);
    mailbox->close();
    closing_ = hasChores_ = true;
    halt();
}

void Vm::setLogKeeper(std::shared_ptr<LogKeeper> keeper) {
    if (const std::shared_ptr<LogKeeper> old = std::exchange(logKeeper, std::move(keeper))) {
        old->detach(*this);
    }
    closeLogs();
}

std::vector<Program*> Vm::programs() const {
    std::vector<Program*> all;
    all.reserve(programs_.size());
    for (const auto& [end, program] : programs_) {
        all.push_back(program);
    }
    return all;
}

std::span<const Type> Vm::commonTypes(DomainId domain) const {
    return domain == noDomain ? std::span<const Type>() : commonTypes_[static_cast<std::size_t>(domain)];
}

void Vm::growStack(const Slot* start, std::size_t bytes) {
    // One slot more than is asked for, because a branch's argument is put in place before its frame is opened.
    const std::size_t needed = static_cast<std::size_t>(start - stack_.get()) + (bytes / sizeof(Slot)) + 1;
    if (needed > limits().stackBytes / sizeof(Slot)) {
        failWithNumber(vm_messages::stackFull, limits().stackBytes);
    }
    std::fill(cleanStackEnd_, stack_.get() + needed, Slot::unset());
    cleanStackEnd_ = stack_.get() + needed;
}

Object& Vm::makeObject(TypeId type, std::size_t extraBytes) {
    auto* object = heap.make<Object>(extraBytes);
    object->type = type;
    object->id = ++objectsMade_;
    return *object;
}

TypeId Vm::learnType(std::size_t key, const std::type_info& type) {
    if (!bindings || !bindings->typeIds.contains(type)) {
        fail(vm_messages::unregistered, {type.name()});
    }
    knownTypes_.resize(std::max(knownTypes_.size(), key + 1), -1);
    knownTypes_[key] = bindings->typeIds.at(type);
    return static_cast<TypeId>(knownTypes_[key]);
}

void Vm::adopt(Program& program) {
    program.vm = this;
    programs_.emplace(program.code() + program.codeBytes, &program);
}

void Vm::forget(Program& program) {
    programs_.erase(program.code() + program.codeBytes);
}

Program* Vm::programAt(Code code) const {
    return programs_.upper_bound(code)->second;
}

StackEntry Vm::locate(Code code) const {
    return programAt(code)->locate(code);
}

void Vm::markFiberCode(Fiber& root) {
    forEachInTree(root, [&](const Fiber& fiber) {
        heap.mark(programAt(fiber.pc - 1));
        forEachCaller(fiber.frames->data(), fiber.frames->data() + fiber.frameStart,
                      [&](Code call) { heap.mark(programAt(call)); });
    });
}

void Vm::forgetDeadCommons() {
    for (const auto& [end, program] : programs_) {
        for (Slot& common : std::span(program->lastCommons, program->commonTypes.size())) {
            if (common.isInHeap() && !common.as()->marked) {
                common = Slot::unset();
            }
        }
    }
}

void Vm::collect() {
    if (std::exchange(collecting_, true)) {
        return;
    }
    // Slots above the running frame are dead, but a later frame may be scanned before it has written them.
    heap.mark({stack_.get(), top});
    std::fill(top, std::max(top, cleanStackEnd_), Slot::unset());
    heap.mark(globals);
    forEachInRing(firstRun_, [&](Fiber& root) { heap.mark(&root); });
    for (const Activation* each = activation; each != nullptr; each = each->outer) {
        heap.mark(each->root);
        heap.mark(each->fiber);
        heap.mark(each->log);
        heap.mark({&each->result, 1});
    }
    const bool idle = activation == nullptr;
    if (idle) {
        forEachInRing(firstRun_, [&](Fiber& root) { markFiberCode(root); });
    } else {
        // Which code is running is known only to the C++ stack.
        for (const auto& [end, program] : programs_) {
            heap.mark(program);
        }
    }
    clock.dropEnded();
    heap.markReachable();
    forgetDeadCommons();
    heap.sweep();
    programsAtLastSweep_ = idle ? programs_.size() : programsAtLastSweep_;
    collecting_ = false;
}

void Vm::collectIfDue() {
    constexpr std::size_t fewPrograms = 64;
    if (activation == nullptr &&
        (heap.wantsCollection() || programs_.size() > (programsAtLastSweep_ * 2) + fewPrograms)) {
        collect();
    }
}

} // namespace cantrip::vm
