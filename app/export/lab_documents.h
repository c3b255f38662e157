#pragma once

#include "app/export/document.h"
#include "core/lab/assessment.h"
#include "core/lab/proof.h"

namespace pursuit::lab {

/// The tasks with this student's values, and no hints. With `forInstructor`, also the notes and worked solutions.
Document sheetDocument(const Registry& registry, const Sheet& sheet, bool forInstructor, const Progress& progress = {});

/// A student's own report: each task with their words, their answer, and the figure that it rests on. Throws Cancelled.
Document labReport(const Registry& registry, const Sheet& sheet, const Submission& submission,
                   const Progress& progress = {});

/// Whether it is for practice or for marks, as a student is told.
QString purposeSentence(const Sheet& sheet);
/// Empty if the lab does not say how long it takes.
QString durationSentence(const Sheet& sheet);

/// Of a proof with no faults.
Table proofTable(const Proof& proof);
QString proofSentence(const Proof& proof);

// The parts of a lab's documents. Those that are given no words add nothing.

Document titled(const QString& title, const QString& subtitle);
void addTaskHeading(const Sheet& sheet, const Task& task, Document& document, double roomBelow = 0);
void addMarkdown(const QString& markdown, Document& document, bool aside = false);
/// `label` has a %1 for the text.
void addLabelled(const QString& label, const QString& text, Document& document);
/// A student's own words, after the question that they answer.
void addReply(const QString& question, const QString& label, const QString& words, Document& document);
void addAnswer(const Task& task, const Answer& answer, const Assessment& assessment, Document& document);

QString pointsText(double points);
QString shownAnswer(const Task& task, const Answer& answer);
/// What `changed` sets otherwise than the task does.
QString changesText(const Registry& registry, const Experiment& setup, const Experiment& changed);
/// Markdown as plain paragraphs.
QStringList plainParagraphs(const QString& markdown);

/// The view from which the task's answer is read.
ViewState answeredView(const Task& task);

} // namespace pursuit::lab
