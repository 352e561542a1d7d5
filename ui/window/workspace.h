#pragma once

#include "ui/document/jobs.h"
#include "ui/map/map_view.h"
#include "ui/map/survey_map.h"
#include "ui/panels/contact_sheet.h"
#include "ui/panels/detail_panel.h"
#include "ui/panels/findings_panel.h"
#include "ui/panels/layers_panel.h"
#include "ui/panels/survey_panel.h"
#include "ui/tools/toolbox.h"
#include "ui/window/fine_tuning_dialog.h"
#include "ui/window/held_keys.h"
#include "ui/window/reviewer.h"
#include "ui/window/status_line.h"
#include "ui/window/tile_guide.h"

namespace fissura {

/// What a window needs to show a project, read off the GUI thread.
struct OpenedProject {
    std::shared_ptr<SharedProject> project;
    std::vector<ImageEntry> images;
    /// Where the view was left.
    std::string view;

    static OpenedProject open(const Path& file, Project::Mode mode);
};

/// One open project with its views and panels, connected to each other. The main window gives them their places.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(OpenedProject opened, const Engine& engine, QWidget& window);
    ~Workspace() override;

    enum class View { Image, ContactSheet, Survey };

    void show(View view);
    View view() const { return static_cast<View>(centre.currentIndex()); }
    /// Starts storing what is being typed, and where the view is.
    void storePending();

    Document document;
    Jobs jobs;
    FindingsModel model{document};
    Reviewer reviewer{document, model};
    /// Holds the views.
    QStackedWidget centre;
    MapView map{document};
    ContactSheet sheet{document, model, map.layers()};
    SurveyMap surveyMap{document};
    Toolbox tools{map};
    TileGuide tiles{map};
    SurveyPanel survey{document};
    LayersPanel layers{document, map.layers()};
    FindingsPanel findings{document, model};
    DetailPanel detail{document};
    StatusLine status{map, jobs};
    FineTuningDialog fineTuning;

Q_SIGNALS:
    void viewChanged();

private:
    void frameSelection();
    void restoreView(const QString& view);
    void storeView();

    HeldKeys heldKeys_;
    QTimer viewTimer_;
    QString storedView_;
};

} // namespace fissura
