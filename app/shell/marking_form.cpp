#include "app/shell/marking_form.h"

#include "app/views/widgets.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QStandardPaths>
#include <QToolButton>

namespace pursuit {
namespace {

constexpr auto lastPathsKey = "marking/paths";

platform::FileRequest marksRequest(const QString& name)
{
    return {MarkingForm::tr("Write the marks to"), MarkingForm::tr("Table (*.csv)"), name};
}

/// In a browser the entry shows less than the whole path, and cannot be typed in.
void setPath(QLineEdit& entry, const QString& path)
{
    entry.setProperty("path", path);
    entry.setText(QDir::toNativeSeparators(platform::withShownPaths(path)));
}

QString pathIn(const QLineEdit& entry)
{
    return entry.isReadOnly() ? entry.property("path").toString() : entry.text().trimmed();
}

} // namespace

MarkingForm::MarkingForm() : mForm(new QFormLayout), mColumn(makeComboBox(tr("Column for the marks")))
{
    const auto opening = [this](const QString& title, const QString& filter) {
        return std::bind_front(platform::askToOpen, this, platform::FileRequest{title, filter});
    };
    mDownload = addPath(tr("Submissions"), tr("the zip from Moodle, Canvas or Blackboard, or a folder"), tr("Zip…"),
                        opening(tr("Submissions"), tr("Downloads (*.zip);;All files (*)")));
    mForm->itemAt(0, QFormLayout::FieldRole)
        ->layout()
        ->addWidget(makeButton(tr("Folder…"), tr("Choose a folder of submissions"), [this] {
            platform::askForFolder(this, tr("Submissions"), [this](const QString& path) { setPath(*mDownload, path); });
        }));
    mGradebook = addPath(tr("Gradebook"), tr("as the course system exports it; optional"), tr("Choose…"),
                         opening(tr("Gradebook"), tr("Gradebooks (*.csv *.xls *.tsv *.txt);;All files (*)")));
    mForm->addRow(tr("Column for the marks"), mColumn);
    mLab = addPath(tr("Your copy of the lab"), tr("not needed for a bundled lab"), tr("Choose…"),
                   opening(tr("Your copy of the lab"), tr("Labs (*.toml)")));
    mOutput = addPath(tr("Write the marks to"), {}, tr("Choose…"),
                      std::bind_front(platform::askToSave, this, marksRequest("grades")));
    mForm->setRowVisible(mForm->rowCount() - 1, !platform::isBrowser); // there the marks are a download
    QToolButton* again = makeButton(tr("Use the same files as last time"), [this] { recallPaths(); }, "link");
    again->setHidden(platform::isBrowser || !QSettings().contains(lastPathsKey));
    setLayout(
        makeColumn({mForm,
                    {again, Qt::AlignLeft},
                    makeLabel(tr("Your gradebook is not changed: a copy of it gets the marks. Your own points and "
                                 "comments are kept, so you can mark again when late files arrive."),
                              "muted", true),
                    spacer},
                   Gap{12}));
    setFocusProxy(mDownload);
    offerColumns();
    connect(mGradebook, &QLineEdit::textChanged, this, &MarkingForm::offerColumns);
    connect(mColumn, &QComboBox::currentTextChanged, this, &MarkingForm::changed);
    connect(this, &MarkingForm::changed, this, [this] {
        mOutput->setPlaceholderText(isComplete() ? QDir::toNativeSeparators(usualOutput()) : QString());
    });
}

QLineEdit* MarkingForm::addPath(const QString& title, const QString& placeholder, const QString& button,
                                const PathQuestion& ask)
{
    auto* entry = withName(new QLineEdit, title);
    entry->setPlaceholderText(placeholder);
    entry->setReadOnly(platform::isBrowser);
    mForm->addRow(title, makeRow({entry, makeButton(button, tr("Choose: %1").arg(title), [entry, ask] {
                                      ask([entry](const QString& path) { setPath(*entry, path); });
                                  })}));
    connect(entry, &QLineEdit::textChanged, this, &MarkingForm::changed);
    connect(entry, &QLineEdit::returnPressed, this, &MarkingForm::entered);
    return entry;
}

std::array<QLineEdit*, 4> MarkingForm::pathEntries() const
{
    return {mDownload, mGradebook, mLab, mOutput};
}

void MarkingForm::rememberPaths() const
{
    QStringList paths;
    for (const QLineEdit* entry : pathEntries()) {
        const QString path = pathIn(*entry);
        const bool isFile = entry == mOutput ? !path.isEmpty() : QFileInfo::exists(path); // a lab may go by its id
        paths << (isFile ? QFileInfo(path).absoluteFilePath() : path);
    }
    QSettings().setValue(lastPathsKey, paths);
}

void MarkingForm::recallPaths()
{
    const QStringList paths = QSettings().value(lastPathsKey).toStringList();
    for (qsizetype i = 0; QLineEdit * entry : pathEntries())
        setPath(*entry, paths.value(i++));
}

void MarkingForm::offerColumns()
{
    QStringList titles;
    bool isPlain = false;
    try {
        if (QFileInfo(pathIn(*mGradebook)).isFile())
            titles = lab::Gradebook(pathIn(*mGradebook), {}).markColumns();
    } catch (const InputError&) {
        isPlain = true; // its columns are known only with the students' ids; and marking reports any other fault
    }
    ComboItems items{{isPlain ? QString() : tr("Choose one…"), QString()}};
    for (const QString& title : std::as_const(titles))
        items.append({title, title});
    mColumn->setEditable(isPlain);
    fillComboBox(*mColumn, items, mColumn->currentData());
    mColumn->setCurrentIndex(std::max(mColumn->currentIndex(), 0));
    mForm->setRowVisible(mColumn, isPlain || titles.size() > 1);
}

bool MarkingForm::isComplete() const
{
    return !pathIn(*mDownload).isEmpty();
}

QString MarkingForm::usualOutput() const
{
    const QFileInfo download(pathIn(*mDownload));
    if (const QFileInfo gradebook(pathIn(*mGradebook)); !pathIn(*mGradebook).isEmpty())
        return gradebook.dir().filePath(gradebook.completeBaseName() + "-marked." + gradebook.suffix());
    return download.isDir() ? QDir(download.filePath()).filePath("grades.csv")
                            : download.dir().filePath(download.completeBaseName() + "-grades.csv");
}

void MarkingForm::askForRequest(const std::function<void(const lab::MarkingRequest&)>& then)
{
    const QString name = pathIn(*mLab);
    lab::MarkingRequest request{pathIn(*mDownload), name.isEmpty() ? std::nullopt : std::optional(lab::findLab(name)),
                                pathIn(*mOutput).isEmpty() ? usualOutput() : pathIn(*mOutput), pathIn(*mGradebook),
                                mColumn->isEditable() ? mColumn->currentText() : mColumn->currentData().toString()};
    const auto finish = [then](lab::MarkingRequest whole) {
        if (!whole.gradebook.isEmpty() || !QFileInfo(whole.download).isDir())
            whole.feedbackZip = lab::GradePaths(whole).feedback.folder + ".zip";
        then(whole);
    };
    if (!platform::isBrowser) {
        rememberPaths();
        finish(request);
        return;
    }
    request.reviewFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/reviews";
    platform::askToSave(this, marksRequest("grades"), [request, finish](const QString& path) mutable {
        request.output = QFileInfo(path).dir().filePath(QFileInfo(request.output).fileName());
        finish(request);
    });
}

} // namespace pursuit
