#pragma once

#include "app/render/look.h"

#include <QLabel>

namespace pursuit {

/// A label that wraps, and typesets the formulas in its text. Nothing in that text is taken for HTML.
class MathLabel : public QLabel {
    Q_OBJECT

public:
    enum class Markup { None, Emphasis, Markdown };

    /// `role` is as for makeLabel.
    explicit MathLabel(const QString& written = {}, const char* role = nullptr, Markup markup = Markup::None);

    void setWritten(const QString& written);
    /// The same, and hides the label if that is empty.
    void showOrHide(const QString& written);

protected:
    void changeEvent(QEvent* event) override;

private:
    void typeset();
    QString imageOf(const figure::Span& formula, const Look& look) const;

    QString mWritten;
    Markup mMarkup;
};

} // namespace pursuit
