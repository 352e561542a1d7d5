#pragma once

#include "tests/support/survey.h"
#include "ui/window/main_window.h"

namespace fissura::test {

/// Gives the process an offscreen display, and a home folder of its own. Call it from a suite's `initMain`.
void isolateFromDesktop();

/// The real main window, driven with mouse and keys. Points are in the image.
class Window : public MainWindow {
public:
    Window();

    /// Drops files on it, and waits until they are open.
    void drop(const std::vector<Path>& files);
    /// Waits until nothing is being stored, detected, loaded or drawn.
    void settle();

    void press(const QKeySequence& keys);
    void type(const QString& text);
    void click(cv::Point2f point, Qt::KeyboardModifiers modifiers = {});
    void dragThrough(const Polyline& points, Qt::KeyboardModifiers modifiers = {},
                     Qt::MouseButton button = Qt::LeftButton);
    /// Presses keys that open a dialog, types `answer` into it, and confirms.
    void answer(const QKeySequence& keys, const QString& answer);
    /// The same, for the dialog that `action` brings up.
    void answer(const std::function<void()>& action, const QString& answer);

    QPoint onScreen(cv::Point2f point) const;
    /// What the map shows there.
    QColor colourAt(cv::Point2f point) const;
    QString bannerText() const { return findChild<Banner*>()->text(); }
    Tally tally() const { return workspace()->document.tallyOf(workspace()->document.current()->id).value_or(Tally()); }
    /// Null if there is no crack or area there.
    FindingPointer findingAt(cv::Point2f point) const;
    /// As they are stored, without their assessments.
    std::vector<Finding> shownCracks() const;
    /// The mask, as it is stored.
    cv::Mat1b cracks() const;
};

} // namespace fissura::test
