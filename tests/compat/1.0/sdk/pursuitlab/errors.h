#pragma once

#include <QString>

#include <stdexcept>
#include <utility>

namespace pursuit::sdk {

/// A fault with a translated message for the user.
class Q_DECL_EXPORT Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// Something that the user typed or saved is wrong. `key` is the setting at fault, if there is one.
class Q_DECL_EXPORT InputError : public Error {
public:
    explicit InputError(const QString& message, QString key = {}) : Error(message), mKey(std::move(key)) {}
    const QString& key() const { return mKey; }

private:
    QString mKey;
};

/// The work cannot go on. Thrown from a Phase, it ends the run as `failed` and the path so far is kept.
class Q_DECL_EXPORT Failure : public Error {
public:
    using Error::Error;
};

/// `code` is the same in every language; `message` says what happened and what to try.
struct Warning {
    QString code;
    QString message;
};

} // namespace pursuit::sdk
