#pragma once

#include "app/export/output.h"
#include "app/export/page.h"
#include "core/base/table.h"

#include <variant>

namespace pursuit {

/// A report, a handout or a sheet as data. Its text is read by figure::markedUp, and so is words and
/// formulas in every format, and never that format's own markup.
struct Document {
    struct Heading {
        QString text;
        int level = 1;        ///< 0 for the title, then 1 and 2.
        double roomBelow = 0; ///< Millimetres that must be left on its page.
    };
    /// It is read by figure::markedUpLines, so its line ends are kept.
    struct Paragraph {
        QString text;
        bool aside = false; ///< Smaller and paler.

        /// For where there is no bold or italic type.
        QString plainText() const { return figure::withoutSwitches(text); }
    };
    /// Indented, with its variables in italics.
    struct Formula {
        QStringList lines;
    };
    /// To be copied letter for letter.
    struct Code {
        QString text;
    };
    struct Figures {
        std::vector<figure::Figure> figures;
        figure::Camera camera;
        double height = 78; ///< Millimetres.
        QString caption;
        /// In a PDF they may shrink to this, to share a page with their heading and their table.
        std::optional<double> leastHeight;
    };
    struct PageBreak {};
    using Block = std::variant<Heading, Paragraph, Formula, Code, Table, Figures, PageBreak>;

    FileMetadata metadata; ///< Only PDF and HTML carry an experiment.
    std::vector<Block> blocks;
    Paper paper = Paper::A4;
};

/// In millimetres, on either paper.
inline constexpr double documentWidth = 170;

/// The figures at the width of the text.
Page layOutPage(const Document::Figures& figures);

/// Narrow columns keep their natural width in type of size `em`, and the wide ones share what is left of `room`.
std::vector<double> columnWidths(const Table& table, double room, double em);

/// Numbered pages, with figures as vectors.
QByteArray documentPdf(const Document& document);
/// Whether its pages are of a paper's size, which a figure's hardly ever is.
bool isDocumentPdf(const QByteArray& pdf);

/// One file that loads nothing and runs nothing.
QByteArray documentHtml(const Document& document);
/// Its three parts, for a page that is too long to hold at once.
QByteArray htmlOpening(const Document& document);
QByteArray htmlBlocks(const Document& document);
inline constexpr auto htmlClosing = "\n</body>\n</html>\n";
/// The experiment inside a page from documentHtml; empty if there is none.
QByteArray experimentInHtml(const QByteArray& html);

/// These add their figures to `output`, as SVG and as PDF.
QByteArray documentMarkdown(const Document& document, Output& output);
QByteArray documentLatex(const Document& document, Output& output);

/// The endings that writeDocument knows.
QStringList documentKinds();
/// In the format that the ending of `output` gives. Throws Failure or Cancelled.
void writeDocument(const Document& document, Output output, const Progress& progress = {});

} // namespace pursuit
