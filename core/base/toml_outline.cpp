#include "core/base/toml_outline.h"

#include "core/base/tr.h"

namespace pursuit {
namespace {

constexpr int deepestNesting = 64;
constexpr qsizetype longestKey = 200;
constexpr int mostTables = 10'000;
constexpr int mostKeys = 200'000;
constexpr int mostValues = 1'000'000;

using Kind = TomlStatement::Kind;

class Scanner {
public:
    explicit Scanner(const QString& text) : mText(text) {}

    TomlOutline scan()
    {
        while (mAt < mText.size() && mOutline.fault.isEmpty()) {
            const QChar c = mText[mAt];
            if (c == '\n')
                endLine();
            else if (c == '#')
                readComment();
            else if (c.isSpace())
                ++mAt;
            else
                readToken(c);
        }
        if (!mOutline.fault.isEmpty())
            mOutline.faultLine = static_cast<int>(mText.first(mAt).count('\n')) + 1;
        return std::move(mOutline);
    }

private:
    struct Bracket {
        bool isTable;
        int depth;
    };

    void endLine()
    {
        mLineStart = ++mAt;
        mInStatement = mInStatement && !mBrackets.empty();
    }

    void readComment()
    {
        const qsizetype start = mAt;
        mAt = mText.indexOf('\n', start);
        mAt = mAt < 0 ? mText.size() : mAt;
        const QString comment = mText.sliced(start, mAt - start).trimmed().toString();
        if (!mInStatement)
            mOutline.closing << comment;
        else if (mBrackets.empty())
            mOutline.statements.back().beside = comment;
        else
            mOutline.statements.back().above << comment;
        count(mValues, mostValues);
    }

    void beginStatement()
    {
        TomlStatement& statement = mOutline.statements.emplace_back();
        statement.start = mLineStart;
        statement.above = std::exchange(mOutline.closing, {});
        mInStatement = mInKey = true;
        mDepth = mHeaderDepth;
        if (mText[mAt] == '[') {
            statement.kind = mText.sliced(mAt).startsWith(u"[[") ? Kind::ArrayItem : Kind::Table;
            mDepth = mHeaderDepth = 1;
            count(mTables, mostTables);
        }
        count(mKeys, mostKeys);
    }

    void readToken(QChar c)
    {
        if (!mInStatement)
            beginStatement();
        TomlStatement& statement = mOutline.statements.back();
        const qsizetype start = mAt;
        if (isPunctuation(c)) {
            ++mAt;
            if (statement.kind == Kind::Entry || c == '.')
                readPunctuation(c.unicode());
        } else {
            const bool quoted = c == '"' || c == '\'';
            if (quoted)
                skipString(c);
            else
                skipWord();
            if (mInKey)
                readKeyPart(quoted ? mText.mid(start + 1, std::max<qsizetype>(mAt - start - 2, 0))
                                   : mText.sliced(start, mAt - start));
        }
        statement.end = mAt;
    }

    static bool isPunctuation(QChar c)
    {
        return c == '[' || c == ']' || c == '{' || c == '}' || c == ',' || c == '=' || c == '.';
    }

    void skipWord()
    {
        const auto ends = [](QChar c) { return isPunctuation(c) || c.isSpace() || c == '#' || c == '"' || c == '\''; };
        mAt = std::find_if(mText.begin() + mAt, mText.end(), ends) - mText.begin();
    }

    void skipString(QChar quote)
    {
        const auto atTriple = [&] {
            return mAt + 2 < mText.size() && mText[mAt] == quote && mText[mAt + 1] == quote && mText[mAt + 2] == quote;
        };
        const bool manyLines = atTriple();
        mAt += manyLines ? 3 : 1;
        while (mAt < mText.size() && !(manyLines ? atTriple() : mText[mAt] == quote || mText[mAt] == '\n'))
            mAt = std::min(mAt + (quote == '"' && mText[mAt] == '\\' ? 2 : 1), mText.size());
        // Up to two more quotes may end the text itself.
        for (int left = manyLines ? 5 : 1; left > 0 && mAt < mText.size() && mText[mAt] == quote; --left)
            ++mAt;
    }

    void readKeyPart(QStringView part)
    {
        TomlStatement& statement = mOutline.statements.back();
        if (part.size() > longestKey)
            mOutline.fault = Tr::tr("a key may have at most %1 characters.").arg(longestKey);
        else if (mBrackets.empty() && statement.key.size() <= deepestNesting)
            statement.key << part.toString();
    }

    void readPunctuation(char16_t c)
    {
        TomlStatement& statement = mOutline.statements.back();
        if (c == '.' && mInKey) {
            deepen();
            count(mTables, mostTables);
        } else if (c == '=' && mInKey) {
            mInKey = false;
            deepen();
            if (mBrackets.empty())
                statement.valueStart = mAt;
            else
                count(mKeys, mostKeys);
        } else if (c == '[' || c == '{') {
            if (c == '[')
                deepen();
            else
                count(mKeys, mostKeys); // an inline table gets its depth from its keys
            mBrackets.push_back({c == '{', mDepth});
            mInKey = c == '{';
        } else if (c == ',' && !mBrackets.empty()) {
            mDepth = mBrackets.back().depth;
            mInKey = mBrackets.back().isTable;
            count(mValues, mostValues);
        } else if ((c == ']' || c == '}') && !mBrackets.empty()) {
            mBrackets.pop_back();
            mInKey = false;
        }
    }

    void deepen()
    {
        ++mDepth;
        if (mOutline.statements.back().kind != Kind::Entry)
            mHeaderDepth = mDepth;
        if (mDepth > deepestNesting)
            mOutline.fault = Tr::tr("tables, lists and dotted keys may be at most %1 deep.").arg(deepestNesting);
    }

    void count(int& counter, int most)
    {
        if (++counter > most)
            mOutline.fault = Tr::tr("a file may have at most %1 tables, %2 keys and %3 values.")
                                 .arg(mostTables)
                                 .arg(mostKeys)
                                 .arg(mostValues);
    }

    QStringView mText;
    TomlOutline mOutline;
    qsizetype mAt = 0;
    qsizetype mLineStart = 0;
    bool mInStatement = false;
    bool mInKey = false;
    std::vector<Bracket> mBrackets;
    int mDepth = 0;
    int mHeaderDepth = 0;
    int mTables = 0;
    int mKeys = 0;
    int mValues = 0;
};

} // namespace

TomlOutline outlineToml(const QString& text)
{
    return Scanner(text).scan();
}

} // namespace pursuit
