#include "editor/document/document.h"

#include <QEventLoop>

namespace cantrip {

Document::Document(Path file, std::string name) : file_(std::move(file)), name_(std::move(name)) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

Document::~Document() {
    // A history announces that it is clean as it goes, when there is no document left to ask about.
    history_.disconnect(this);
}

void Document::waitForSave() const {
    QEventLoop loop;
    while (isSaving()) {
        loop.processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
}

void Document::moveTo(Path file, std::string name) {
    file_ = std::move(file);
    name_ = std::move(name);
    emit stateChanged();
}

} // namespace cantrip
