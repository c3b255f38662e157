#include "app/views/paste_box.h"

#include "app/platform/platform.h"
#include "app/views/widgets.h"
#include "core/base/errors.h"
#include "core/table/printout.h"

#include <QBoxLayout>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace pursuit {
namespace {

/// A pasted table takes the place of the last, and does not land in the middle of it.
class TableBox final : public QPlainTextEdit {
protected:
    bool canInsertFromMimeData(const QMimeData* source) const override
    {
        return source->hasText() && !source->hasUrls();
    }

    void insertFromMimeData(const QMimeData* source) override
    {
        const bool isTable = source->text().trimmed().contains('\n') || source->text().size() > 40;
        if (isTable)
            selectAll();
        insertPlainText(source->text());
        if (isTable)
            moveCursor(QTextCursor::Start);
    }
};

} // namespace

PasteBox::PasteBox(const QString& name, const QString& invitation) : mBox(withName(new TableBox, name))
{
    constexpr int lines = 3;
    constexpr int pauseMs = 250;
    mBox->setPlaceholderText(invitation);
    mBox->setTabChangesFocus(true);
    mBox->setAcceptDrops(false); // the window takes them
    mBox->setLineWrapMode(QPlainTextEdit::NoWrap);
    mBox->setFixedHeight(lines * fontMetrics().lineSpacing() + 10);
    QBoxLayout* buttons = makeColumn(
        {makeButton(tr("Open a file…"), [this] { openFile(); }), makeButton(tr("Clear"), [this] { mBox->clear(); })},
        Gap{3});
    for (int i = 0; i < buttons->count(); ++i)
        buttons->itemAt(i)->widget()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(makeRow({{mBox, 1}, buttons}));
    mTyping.setSingleShot(true);
    mTyping.setInterval(pauseMs);
    connect(mBox, &QPlainTextEdit::textChanged, &mTyping, qOverload<>(&QTimer::start));
    const auto send = [this] {
        mTyping.stop();
        const QScopedValueRollback sending(mIsSending, true);
        emit changed(mBox->toPlainText());
    };
    connect(&mTyping, &QTimer::timeout, this, send);
    onEvent(*mBox, {QEvent::FocusOut}, [this, send] {
        if (mTyping.isActive()) // or saving, or turning a lab's page, could come before it
            send();
    });
}

void PasteBox::showStored(const QString& table)
{
    if (std::exchange(mStored, table) == table || mIsSending)
        return;
    mBox->setPlainText(table);
    mTyping.stop();
}

void PasteBox::openFile()
{
    platform::askToOpen(this, {tr("Open what a program printed"), tr("All files (*)")}, [this](const QString& path) {
        try {
            emit changed(table::readPrintoutFile(path).text());
        } catch (const InputError& error) {
            emit failed(platform::withShownPaths(error.message()));
        }
    });
}

} // namespace pursuit
