#pragma once

#include "app/render/look.h"
#include "core/figure/math_box.h"

#include <QWidget>

namespace pursuit {

/// Shows typed equations as the program reads them, and the variables that they make.
class EquationPreview : public QWidget {
    Q_OBJECT

public:
    EquationPreview();

    /// Lines that cannot be read leave the last picture, faded.
    void showLines(const QStringList& lines, const QStringList& constants);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    /// The picture, for that width in pixels.
    figure::MathBox page(int width) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double em() const;

    Look mLook;
    std::vector<std::vector<figure::MathBox>> mStatements;
    bool mIsStale = false;
};

} // namespace pursuit
