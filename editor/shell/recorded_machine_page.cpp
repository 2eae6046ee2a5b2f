#include "editor/shell/recorded_machine_page.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/graph/machine_page.h"

namespace cantrip {

RecordedMachinePage::RecordedMachinePage(const CheckedMachinePtr& machine, const LibraryPtr& library, bool existsToday,
                                         Presentation presentation)
    : buffer_(history_, std::string(machine->definition.file->text()), false),
      document_(buffer_, machine->definition.file->id().document) {
    buffer_.freeze();
    buffer_.setAnalysis(std::make_shared<const Analysis>(
        Analysis{.ownLibrary = library, .machine = machine, .machineProblems = machine->diagnostics}));
    page_ = new MachinePage(document_, presentation);
    auto* banner = new Banner;
    const QIcon icon = presentation.theme->icon("recording", Tone::Warning);
    if (existsToday) {
        banner->present(icon, tr("This is the machine as it ran, and cannot be edited. It has changed since."),
                        {{"openTodays", tr("Edit Today’s"), [this] { emit todaysWanted(); }}});
    } else {
        banner->present(icon, tr("This is the machine as it ran, and cannot be edited. The project does not have it."));
    }
    stack(this, {banner, page_})->setStretchFactor(page_, 1);
    setFocusProxy(page_);
}

RecordedMachinePage::~RecordedMachinePage() {
    // Before the document that it shows.
    delete page_;
}

} // namespace cantrip
