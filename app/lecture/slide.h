#pragma once

#include "core/experiment/workbook.h"

#include <QWidget>

namespace pursuit {

class MathLabel;

/// A scene that is a title or a text, in the largest type that lets it fit.
class Slide : public QWidget {
    Q_OBJECT

public:
    Slide();

    void showScene(const Scene& scene);
    /// With a page that can scroll, it grows to hold its text, in place of shrinking that.
    void letGrow() { mGrows = true; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    MathLabel* mHeading;
    MathLabel* mBody;
    bool mGrows = false;
};

} // namespace pursuit
