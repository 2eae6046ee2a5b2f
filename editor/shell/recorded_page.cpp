#include "editor/shell/recorded_page.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/script/script_editor.h"

namespace cantrip {

RecordedPage::RecordedPage(const AnalysisPtr& text, bool existsToday, Presentation presentation)
    : buffer_(history_, std::string(text->checked.source->text()), true) {
    buffer_.freeze();
    buffer_.setAnalysis(text);
    editor_ = new ScriptEditor(buffer_, presentation);
    auto* banner = new Banner;
    const QIcon icon = presentation.theme->icon("recording", Tone::Warning);
    if (existsToday) {
        banner->present(icon, tr("This is the script as it ran, and cannot be edited. It has changed since."),
                        {{"openTodays", tr("Edit Today’s"), [this] { emit todaysWanted(); }}});
    } else {
        banner->present(icon, tr("This is the script as it ran, and cannot be edited. The project does not have it."));
    }
    stack(this, {banner, editor_});
    setFocusProxy(editor_);
}

RecordedPage::~RecordedPage() {
    // Before the buffer that it shows.
    delete editor_;
}

} // namespace cantrip
