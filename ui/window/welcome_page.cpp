#include "ui/window/welcome_page.h"

#include "ui/panels/parts.h"
#include "ui/style/theme.h"
#include "ui/window/places.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QListWidget>
#include <QToolButton>

namespace fissura {

namespace {

QLabel* centredLabel(const QString& text, double enlargement, QPalette::ColorRole role) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * enlargement);
    label->setFont(font);
    label->setAlignment(Qt::AlignCenter);
    label->setForegroundRole(role);
    return label;
}

} // namespace

WelcomePage::WelcomePage(const QList<QAction*>& actions) : recent_(new QListWidget) {
    auto* logo = new QLabel;
    logo->setPixmap(icon("fissura").pixmap({88, 88}, devicePixelRatio()));
    auto* buttons = new QHBoxLayout;
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({36, 36});
        button->setMinimumSize(140, 84);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    recent_->setObjectName("recent");
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setSpacing(3);
    recent_->setCursor(Qt::PointingHandCursor);
    const auto choose = [this](const QListWidgetItem* item) {
        Q_EMIT projectChosen(item->data(Qt::UserRole).toString());
    };
    connect(recent_, &QListWidget::itemClicked, this, choose);
    connect(recent_, &QListWidget::itemActivated, this, choose);

    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(logo, 0, Qt::AlignHCenter);
    column->addWidget(centredLabel("Fissura", 2.6, QPalette::WindowText));
    column->addWidget(
        centredLabel(tr("Find, check and measure road cracks in drone imagery."), 1.2, QPalette::WindowText));
    column->addSpacing(14);
    column->addLayout(buttons);
    column->addWidget(
        centredLabel(tr("Or drop photos, folders, orthomosaics or a project here."), 1, QPalette::PlaceholderText));
    column->addSpacing(8);
    column->addWidget(recent_);
    column->addStretch(3);
    auto* page = new QHBoxLayout(this);
    page->addStretch(1);
    page->addLayout(column);
    page->addStretch(1);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    recent_->clear();
    for (const QString& file : recentProjects()) {
        const QFileInfo info(file);
        auto* item = new QListWidgetItem(icon("open"), info.completeBaseName() + "   —   " + info.path(), recent_);
        item->setData(Qt::UserRole, file);
    }
    recent_->setVisible(recent_->count() > 0);
    recent_->setFixedHeight(recent_->count() * (recent_->sizeHintForRow(0) + 6) + 6);
}

} // namespace fissura
