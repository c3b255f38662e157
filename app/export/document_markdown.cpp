#include "app/export/document.h"

#include "core/tex/parser.h"
#include "core/tex/passages.h"
#include "core/tex/writer.h"

#include <QRegularExpression>

namespace pursuit {
namespace {

/// One line that no dialect takes for markup, but for its formulas, which stand between dollar signs.
QString markdownText(const QString& text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]|#$~^{}]))");
    static const QRegularExpression listOrRule(R"(^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=:]))");
    const tex::MaskedText masked(text);
    QString line = masked.text.simplified().replace(R"(\$)", "$").replace(markup, R"(\\1)");
    line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(listOrRule, R"(\1\\2)");
    return masked.restored(line, [](const tex::Passage& formula) {
        QString source = tex::toTex(tex::parse(formula.content).root);
        const QString sign = formula.kind == tex::Passage::Kind::Display ? "$$" : "$";
        return sign + source.replace('<', R"(\lt )").replace('>', R"(\gt )").trimmed() + sign;
    });
}

/// Two spaces keep a line end.
QString markdownLines(QStringList lines, const QString& prefix = {})
{
    for (QString& line : lines)
        line = prefix + markdownText(line);
    return lines.join("  \n");
}

QString markdownRow(QStringList cells, qsizetype columns)
{
    cells.resize(columns);
    std::ranges::transform(cells, cells.begin(), markdownText);
    return "| " + cells.join(" | ") + " |";
}

struct MarkdownWriter {
    Output& output;

    QString operator()(const Document::Heading& heading) const
    {
        return QString(heading.level + 1, '#') + ' ' + markdownText(heading.text);
    }

    QString operator()(const Document::Paragraph& paragraph) const
    {
        // A formula may run over a line end.
        const tex::MaskedText masked(paragraph.text);
        QStringList lines = masked.text.split('\n');
        for (QString& line : lines)
            line = masked.restored(line, &tex::Passage::written);
        return markdownLines(lines).replace(figure::boldSwitch, "**").replace(figure::italicSwitch, '*');
    }

    QString operator()(const Document::Formula& formula) const { return markdownLines(formula.lines, "> "); }

    /// Indented, since no text can end such a block as it could a fenced one.
    QString operator()(const Document::Code& code) const { return "    " + code.text.split('\n').join("\n    "); }

    QString operator()(const Table& table) const
    {
        const qsizetype columns = table.header.size();
        QStringList lines{markdownRow(table.header, columns), '|' + QString("---|").repeated(columns)};
        for (const Table::Row& row : table.rows)
            lines << markdownRow(row.cells, columns);
        return lines.join('\n');
    }

    QString operator()(const Document::Figures& row) const
    {
        const QString name = output.addBeside("figure", "svg", pageSvg(layOutPage(row)));
        return ("![" + markdownText(titlesOf(row.figures)) + "](" + name + ")\n\n" + markdownText(row.caption))
            .trimmed();
    }

    QString operator()(const Document::PageBreak& /*unused*/) const { return "---"; }
};

} // namespace

QByteArray documentMarkdown(const Document& document, Output& output)
{
    QStringList blocks;
    for (const Document::Block& block : document.blocks)
        blocks << std::visit(MarkdownWriter{output}, block);
    return blocks.join("\n\n").toUtf8() + '\n';
}

} // namespace pursuit
