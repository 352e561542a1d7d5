#include "ui/window/banner.h"

#include "ui/language/core_messages.h"
#include "ui/panels/parts.h"

#include <QBoxLayout>
#include <QPushButton>

namespace fissura {

Banner::Banner() : label_(plainLabel()) {
    setObjectName("banner");
    setStyleSheet("#banner { background: #ffe2ad; } #banner QLabel { color: #3d2a00; }");
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &Banner::clear);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(label_, 1);
    layout->addWidget(dismiss, 0, Qt::AlignTop);
    hide();
}

void Banner::add(const QString& message) {
    constexpr qsizetype mostShown = 4;
    const QString text = CoreMessages::translated(message);
    messages_.removeOne(text);
    messages_ << text;
    QStringList shown = messages_.last(std::min(mostShown, messages_.size()));
    if (messages_.size() > mostShown)
        shown << tr("Earlier messages: %L1").arg(messages_.size() - mostShown);
    label_->setText(shown.join('\n'));
    show();
}

void Banner::clear() {
    messages_.clear();
    label_->clear();
    hide();
}

QString Banner::text() const {
    return label_->text();
}

} // namespace fissura
