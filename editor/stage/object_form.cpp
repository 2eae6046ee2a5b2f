#include "editor/stage/object_form.h"

#include "core/graph/machine_paths.h"
#include "editor/common/controls.h"
#include "editor/common/fields.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"

#include <QColorDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace cantrip {
namespace {

constexpr std::array axes{std::pair{"x", &Vector::x}, std::pair{"y", &Vector::y}, std::pair{"z", &Vector::z}};

QIcon swatch(const QColor& color) {
    QPixmap picture(32, 32);
    picture.fill(color);
    return picture;
}

} // namespace

ObjectForm::ObjectForm(ScenePlayer& player, const Workspace& workspace, Presentation presentation)
    : player_(player), document_(player.document()), workspace_(workspace), presentation_(presentation),
      grid_(new QGridLayout(this)) {
    setObjectName("objectForm");
    grid_->setContentsMargins(12, 8, 12, 8);
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(3);
    grid_->setColumnStretch(1, 1);
    addNameRow();
    addVectorRow(tr("Position"), "position", &SceneObject::position);
    addVectorRow(tr("Rotation"), "rotation", &SceneObject::rotation);
    addVectorRow(tr("Scale"), "scale", &SceneObject::scale);
    addVectorRow(tr("Velocity"), "velocity", &SceneObject::velocity);
    addBodyRow();
    addFileRows();
    addGravityRow();
    const auto listFiles = [this] {
        scripts_.clear();
        machines_.clear();
        for (const OutlineEntry& entry : workspace_.outline().entries) {
            if (entry.kind == OutlineEntry::Kind::Machine) {
                machines_ << toQt(entry.path);
            } else if (entry.kind != OutlineEntry::Kind::Folder && isObjectFile(entry.path)) {
                scripts_ << toQt(entry.path);
            }
        }
        refresh();
    };
    connect(&workspace, &Workspace::outlineChanged, this, listFiles);
    listFiles();
}

void ObjectForm::addRow(const QString& label, const QList<QWidget*>& inputs, bool isOfScene) {
    auto* holder = new QWidget;
    auto* line = new QHBoxLayout(holder);
    line->setContentsMargins(0, 0, 0, 0);
    line->setSpacing(4);
    for (QWidget* input : inputs) {
        line->addWidget(input, qobject_cast<QToolButton*>(input) == nullptr ? 1 : 0);
    }
    if (inputs.front()->accessibleName().isEmpty()) {
        inputs.front()->setAccessibleName(label);
    }
    QLabel* title = plainLabel(label, "dim");
    grid_->addWidget(title, static_cast<int>(rows_.size()), 0);
    grid_->addWidget(holder, static_cast<int>(rows_.size()), 1);
    rows_.push_back({isOfScene, title, holder});
}

void ObjectForm::refresh() {
    for (const Row& row : rows_) {
        row.label->setVisible(row.isOfScene == document_.selection().empty());
        row.inputs->setVisible(row.isOfScene == document_.selection().empty());
        row.inputs->setEnabled(!player_.isActive());
    }
    for (const auto& present : presenters_) {
        present();
    }
}

void ObjectForm::finishTyping() {
    std::ranges::for_each(findChildren<TextField*>(), &TextField::finishTyping);
}

void ObjectForm::change(const QString& stepName, const Change& change) {
    if (!player_.isActive()) {
        document_.edit(stepName, [&](SceneDraft& draft) {
            for (const ThingId id : document_.selection()) {
                SceneObject object = draft.object(id);
                change(object);
                draft.set(id, object);
            }
        });
    }
    refresh();
}

QString ObjectForm::shared(const Text& text) const {
    std::optional<QString> all;
    for (const ThingId id : document_.selection()) {
        const ThingView* thing = player_.find(id);
        const QString own = thing != nullptr ? text(thing->object) : QString();
        if (all.value_or(own) != own) {
            return {};
        }
        all = own;
    }
    return all.value_or(QString());
}

QString ObjectForm::numberText(float value) const {
    const double shown = player_.isActive() ? std::round(static_cast<double>(value) * 100) / 100 : value;
    return QString::number(shown == 0 ? 0 : shown, 'g', 7);
}

TextField* ObjectForm::numberField(const QString& name, const QString& purpose, std::function<void(float)> enter) {
    auto* field = new TextField(name);
    field->setAccessibleName(purpose);
    field->setToolTip(purpose);
    field->setMinimumWidth(36);
    connect(field, &TextField::entered, this, [this, enter = std::move(enter)](const std::string& text) {
        // A Chinese keyboard types full-width digits and stops.
        bool isNumber = false;
        const float value = toQt(text).normalized(QString::NormalizationForm_KC).replace(u'。', '.').toFloat(&isNumber);
        if (isNumber && std::isfinite(value)) {
            enter(value);
        } else {
            emit mistyped(tr("Type a number, such as 2 or -0.5."));
        }
    });
    return field;
}

void ObjectForm::addNameRow() {
    auto* name = new TextField("objectName");
    connect(name, &TextField::entered, this, [this](const std::string& text) {
        change(tr("Rename"), [&](SceneObject& object) { object.name = text; });
    });
    auto* shape = new ChoiceBox("objectShape");
    shape->setAccessibleName(tr("Shape"));
    connect(shape, &QComboBox::activated, this, [this](int index) {
        change(tr("Shape"), [&](SceneObject& object) { object.shape = static_cast<Shape>(index); });
    });
    addRow(tr("Name"), {name, shape});
    presenters_.emplace_back([=, this] {
        const QStringList shapes{tr("Box"), tr("Sphere"), tr("Cylinder")};
        name->present(shared([](const SceneObject& object) { return toQt(object.name); }));
        shape->present(shapes, shapes.indexOf(shared([&](const SceneObject& object) {
            return shapes[std::to_underlying(object.shape)];
        })));
    });
}

void ObjectForm::addVectorRow(const QString& label, const QString& name, Vector SceneObject::* member) {
    QList<QWidget*> fields;
    for (const auto& [axis, component] : axes) {
        TextField* field = numberField(name + '.' + axis, label + ' ' + axis, [=, this](float value) {
            change(label, [&](SceneObject& object) { object.*member.*component = value; });
        });
        presenters_.emplace_back([=, this] {
            field->present(shared([&](const SceneObject& object) { return numberText(object.*member.*component); }));
        });
        fields << field;
    }
    addRow(label, fields);
}

void ObjectForm::addGravityRow() {
    QList<QWidget*> fields;
    for (const auto& [axis, component] : axes) {
        TextField* field = numberField(QString("gravity.") + axis, tr("Gravity") + ' ' + axis, [=, this](float value) {
            Vector gravity = document_.scene()->gravity;
            gravity.*component = value;
            document_.edit(tr("Gravity"), [&](SceneDraft& draft) { draft.setGravity(gravity); });
        });
        presenters_.emplace_back([=, this] { field->present(numberText(document_.scene()->gravity.*component)); });
        fields << field;
    }
    addRow(tr("Gravity"), fields, true);
}

void ObjectForm::addBodyRow() {
    TextField* mass = numberField("objectMass", tr("Mass"), [this](float value) {
        change(tr("Mass"), [&](SceneObject& object) { object.mass = value; });
    });
    mass->setToolTip(tr("With 0 it does not fall or get pushed."));
    presenters_.emplace_back(
        [=, this] { mass->present(shared([&](const SceneObject& object) { return numberText(object.mass); })); });
    addRow(tr("Mass"), {mass, makeColorButton()});
}

QWidget* ObjectForm::makeColorButton() {
    const auto paint = [this](const QColor& color) {
        change(tr("Colour"),
               [&](SceneObject& object) { object.color = color.isValid() ? color.name().toStdString() : ""; });
    };
    const auto current = [this] { return shared([](const SceneObject& object) { return toQt(object.color); }); };
    QToolButton* button = iconButton({}, tr("Colour"), "objectColor");
    button->setText(tr("Colour"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addAction(tr("No Colour"), this, [=] { paint({}); });
    for (const auto& [title, color] :
         {std::pair{tr("Red"), "#e5606b"}, std::pair{tr("Orange"), "#e8934a"}, std::pair{tr("Yellow"), "#d9b93f"},
          std::pair{tr("Green"), "#55b87a"}, std::pair{tr("Teal"), "#3fb8b2"}, std::pair{tr("Blue"), "#5596e6"},
          std::pair{tr("Purple"), "#9d7ae8"}, std::pair{tr("Grey"), "#8a8d9e"}}) {
        button->menu()->addAction(swatch(QColor(color)), title, this, [=] { paint(QColor(color)); });
    }
    button->menu()->addAction(tr("Other…"), this, [=, this] {
        if (const QColor chosen = QColorDialog::getColor(QColor(current()), this, tr("Colour")); chosen.isValid()) {
            paint(chosen);
        }
    });
    presenters_.emplace_back([=, this, shown = std::optional<QString>()]() mutable {
        if (const QString color = current(); std::exchange(shown, color) != color) {
            button->setIcon(color.isEmpty() ? presentation_.theme->icon("tint") : swatch(QColor(color)));
        }
    });
    return button;
}

void ObjectForm::setScript(const std::string& document) {
    const std::string path = document.empty() ? document : pathBetween(document_.file().name(), document);
    change(tr("Script"), [&](SceneObject& object) { object.script = path; });
}

void ObjectForm::addFileRows() {
    const Theme& theme = *presentation_.theme;
    auto* script = new ChoiceBox("objectScript");
    connect(script, &QComboBox::activated, this, [=, this](int index) { setScript(script->valueAt(index)); });
    QToolButton* make = iconButton(theme.icon("plus"), tr("Give it a new script"), "newObjectScript");
    connect(make, &QToolButton::clicked, this, &ObjectForm::newScriptWanted);
    addRow(tr("Script"), {script, make});

    auto* machine = new ChoiceBox("objectMachine");
    connect(machine, &QComboBox::activated, this, [=, this](int index) {
        const std::string path = index == 0 ? "" : pathBetween(document_.file().name(), machine->valueAt(index));
        change(tr("Machine"), [&](SceneObject& object) { object.machine = path; });
    });
    QToolButton* open = iconButton(theme.icon("chevron-right"), tr("Open the machine"), "openObjectMachine");
    connect(open, &QToolButton::clicked, this,
            [=, this] { emit machineWanted(machine->valueAt(machine->currentIndex())); });
    addRow(tr("Machine"), {machine, open});

    presenters_.emplace_back([=, this] {
        script->present(tr("None"), scripts_, shared([](const SceneObject& object) { return toQt(object.script); }));
        machine->present(tr("None"), machines_, shared([](const SceneObject& object) { return toQt(object.machine); }));
        open->setEnabled(machine->currentIndex() > 0);
    });
}

} // namespace cantrip
