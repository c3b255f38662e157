#include <QObject>

#include <cstdlib>

namespace {

class WrongIid : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.example.Spreadsheet/1" FILE "plugin.json")

public:
    WrongIid() { std::abort(); }
};

} // namespace

#include "wrong_iid.moc"
