#include "app/export/document.h"

#include <numeric>

namespace pursuit {

Page layOutPage(const Document::Figures& figures)
{
    return layOutPage(figures.figures, {.width = documentWidth, .height = figures.height, .fontSize = 8.5},
                      figures.camera);
}

std::vector<double> columnWidths(const Table& table, double room, double em)
{
    const figure::Metrics metrics = Look::forPrint(em).metrics();
    std::vector<double> widths;
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        double widest = metrics.widthOf(figure::markedUp(table.header[column]));
        for (const Table::Row& row : table.rows)
            widest = std::max(widest, metrics.widthOf(figure::markedUp(row.cells.value(column))));
        widths.push_back(std::min(widest + em + 1, room));
    }
    const auto total = [&] { return std::accumulate(widths.begin(), widths.end(), 0.0); };
    while (total() > room)
        *std::ranges::max_element(widths) *= 0.98;
    const double spare = (room - total()) / static_cast<double>(widths.size());
    for (double& width : widths)
        width += spare;
    return widths;
}

QStringList documentKinds()
{
    return {"pdf", "html", "md", "tex"};
}

void writeDocument(const Document& document, Output output, const Progress& progress)
{
    QByteArray bytes;
    if (output.kind() == "pdf")
        bytes = documentPdf(document);
    else if (output.kind() == "html")
        bytes = documentHtml(document);
    else if (output.kind() == "md")
        bytes = documentMarkdown(document, output);
    else
        bytes = documentLatex(document, output);
    output.write(bytes, progress);
}

} // namespace pursuit
