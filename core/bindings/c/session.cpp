#include "core/bindings/c/session.h"

#include "core/bindings/c/messages.h"

#include <algorithm>
#include <cstdio>

namespace cantrip::c {

std::array<Seat, mostRuntimes> seats;

Session::Session(CantripRuntime ownHandle, const CantripOptions& chosen, Objects& ownObjects)
    : handle(ownHandle), options(chosen),
      language(chosen.language == CANTRIP_CHINESE ? Language::Chinese : Language::English), objects(ownObjects),
      declarations({.runtime = ownHandle, .session = this, .objects = &ownObjects}),
      runtime(Registry(), runtimeOptions()), vm(runtime.machine()), contexts(vm) {}

RuntimeOptions Session::runtimeOptions() const {
    RuntimeOptions made{.seed = options.seed};
    const auto limit = []<class T>(T& bound, std::int64_t wanted, const char* name) {
        // Well short of overflowing where the machine multiplies one.
        if (wanted < 0 || wanted > std::int64_t{1} << 56U || !std::in_range<T>(wanted)) {
            refuseArgument(name);
        }
        bound = wanted == 0 ? bound : static_cast<T>(wanted);
    };
    limit(made.limits.steps, options.steps, "steps");
    limit(made.limits.heapBytes, options.heap_bytes, "heap_bytes");
    limit(made.limits.stringBytes, options.string_bytes, "string_bytes");
    limit(made.limits.scriptBytes, options.script_bytes, "script_bytes");
    limit(made.limits.stackBytes, options.stack_bytes, "stack_bytes");
    limit(made.limits.callDepth, options.call_depth, "call_depth");
    limit(made.limits.nesting, options.nesting, "nesting");
    limit(made.limits.listItems, options.list_items, "list_items");
    limit(made.limits.listLevels, options.list_levels, "list_levels");
    if (options.print != nullptr) {
        made.print = [this](std::string_view line) {
            options.print(options.user, std::string(line).c_str(), line.size());
        };
    }
    made.report = [this](const Failure& failure) {
        const WordedProblem problem(failure, language);
        if (options.report != nullptr) {
            options.report(options.user, &problem.get());
        } else {
            static_cast<void>(std::fputs(problem.get().rendered.data, stderr));
        }
    };
    return made;
}

void Session::bindDeclarations() {
    if (declarations.hasUnbound()) {
        // Any errors in the modules come with the next script that is loaded.
        runtime.extend(declarations.bind(unreported_));
    }
}

void Session::prepare() {
    bindDeclarations();
    if (!unreported_.empty()) {
        declarationsHadErrors = declarationsHadErrors || hasErrors(unreported_);
        report(std::exchange(unreported_, {}));
    }
}

CantripStatus Session::report(Diagnostics problems) {
    for (const Diagnostic& problem : problems) {
        vm.report({problem});
    }
    const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
    return error == problems.end() ? CANTRIP_OK : setLastError(CANTRIP_HAS_ERRORS, render(*error, language));
}

CantripValue Session::give(const vm::Slot& value) {
    return value.tag() < vm::Tag::Enum ? plainValue(value) : loan_.emplace(*this).pinned(value);
}

CantripText Session::give(std::string text) {
    return viewOf(text_ = std::move(text));
}

const CantripProblem* Session::give(const Failure& failure) {
    return &problem_.emplace(failure, language).get();
}

void Session::requireOutermost() const {
    if (depth > 1) {
        refuse(CANTRIP_BUSY, c_messages::insideCallback);
    }
}

CantripStatus refuseEntry(CantripRuntime runtime) noexcept {
    if (runtime != 0 && seatOf(runtime).handle == runtime) {
        return setLastError(CANTRIP_WRONG_THREAD, c_messages::wrongThread.english);
    }
    return setLastError(CANTRIP_BAD_HANDLE, c_messages::badRuntime.english);
}

SourcePtr sourceFrom(const CantripSource* source) {
    const CantripSource& given = required(source, "source");
    return makeSource(requiredText(given.name, "source.name"),
                      std::string(requiredBytes(given.text, given.size, "source.text")));
}

} // namespace cantrip::c
