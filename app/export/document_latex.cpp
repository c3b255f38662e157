#include "app/export/document.h"
#include "app/export/tex.h"

namespace pursuit {
namespace {

constexpr auto reportPreamble = R"(\usepackage[%1, textwidth=%2mm, vmargin=20mm]{geometry}
\usepackage{array, booktabs, graphicx, longtable}
\setlength\parindent{0pt}
\setlength\parskip{4pt}
\setlength\tabcolsep{0pt}
\sloppy
)";

QString command(const QString& name, const QString& argument)
{
    return '\\' + name + '{' + argument + '}';
}

QString environment(const QString& name, const QString& content, const QString& arguments = {})
{
    return command("begin", name) + arguments + '\n' + content + '\n' + command("end", name);
}

QString linesOf(const QStringList& lines, figure::Text (*spans)(const QString&))
{
    QStringList set;
    for (const QString& line : lines) {
        if (!line.trimmed().isEmpty())
            set << texText(spans(line));
    }
    return set.join("\\\\\n");
}

QString tableRow(QStringList cells, qsizetype columns)
{
    cells.resize(columns);
    for (QString& cell : cells)
        cell = texText(cell);
    return cells.join(" & ") + R"( \\)";
}

struct LatexWriter {
    Output& output;

    QString operator()(const Document::Heading& heading) const
    {
        if (heading.level == 0)
            return R"({\LARGE\bfseries\raggedright )" + texText(heading.text) + R"(\par})";
        return command(heading.level == 1 ? "section*" : "subsection*", texText(heading.text));
    }

    QString operator()(const Document::Paragraph& paragraph) const
    {
        QString text;
        bool followsText = false;
        for (const figure::Text& line : figure::markedUpLines(paragraph.text)) {
            const bool isCentred = figure::isDisplayed(line);
            if (std::exchange(followsText, !isCentred) && !isCentred)
                text += "\\\\\n";
            text += isCentred ? '\n' + environment("center", texText(line)) + '\n' : texText(line);
        }
        return paragraph.aside ? R"({\small )" + text + R"(\par})" : text;
    }

    QString operator()(const Document::Formula& formula) const
    {
        return environment("quote", "\\raggedright\\leavevmode\n" + linesOf(formula.lines, figure::mathematical));
    }

    QString operator()(const Document::Code& code) const
    {
        return R"({\ttfamily\small\raggedright )" + linesOf(code.text.split('\n'), figure::plain) + R"(\par})";
    }

    QString operator()(const Table& table) const
    {
        QString columns;
        for (const double width : columnWidths(table, documentWidth * unitsPerMillimetre, 9 * unitsPerPoint))
            columns += QString(R"(>{\raggedright\arraybackslash}p{%1mm}@{\hspace{2mm}})")
                           .arg(std::max(std::floor(width / unitsPerMillimetre) - 2, 1.0));
        const qsizetype count = table.header.size();
        QStringList lines{R"(\toprule)", tableRow(table.header, count), R"(\midrule\endhead)"};
        for (const Table::Row& row : table.rows)
            lines << tableRow(row.cells, count);
        return R"({\small)" + environment("longtable", lines.join('\n') + "\n\\bottomrule", '{' + columns + '}') + '}';
    }

    QString operator()(const Document::Figures& row) const
    {
        const QString name = output.addBeside("figure", "pdf", pagePdf(layOutPage(row)));
        return environment(
            "minipage", command(R"(includegraphics[width=\linewidth])", name) + "\n\n\\small " + texText(row.caption),
            R"({\linewidth})");
    }

    QString operator()(const Document::PageBreak& /*unused*/) const { return R"(\clearpage)"; }
};

} // namespace

QByteArray documentLatex(const Document& document, Output& output)
{
    QString body;
    for (const Document::Block& block : document.blocks)
        body += std::visit(LatexWriter{output}, block) + "\n\n";
    return texDocument(
        QString(reportPreamble).arg(document.paper == Paper::A4 ? "a4paper" : "letterpaper").arg(documentWidth), body);
}

} // namespace pursuit
