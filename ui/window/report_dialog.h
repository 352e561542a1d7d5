#pragma once

#include "ui/report/report_pages.h"
#include "ui/window/workspace.h"

#include <QDialog>

class QFormLayout;
class QListWidget;

namespace fissura {

/// The report's details, beside a preview of its pages. The details are stored as they are typed.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Workspace& workspace, bool acceptedOnly);

    bool isSettled() const { return !previewing_.isBusy() && !reader_.isBusy(); }

private:
    void addFields();
    void addLogo();
    /// `change` is made to the details, which are then stored and shown.
    void revise(const std::function<void(ReportDetails&)>& change);
    void preview();
    void save();

    Workspace& workspace_;
    bool acceptedOnly_;
    ReportDetails details_;
    QFormLayout* form_;
    QListWidget* pages_;
    QLabel* state_;
    /// Belongs to the preview's thread. It is made again only when the number of cards changes.
    std::optional<Report> report_;
    Background reader_;
    Pacer previewing_{2, [this] { preview(); }};
};

} // namespace fissura
