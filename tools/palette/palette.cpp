#include "tools/palette/palette.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QToolBar>

#include "compiler/emit/recording.h"
#include "compiler/emit/script.h"

namespace uit::palette {
namespace {

using namespace std::chrono_literals;

QString shown(const std::string& text) { return QString::fromStdString(text); }

// The step's sentence, with … for each value.
QString outlineOf(const DeclaredStep& step) {
  std::string outline;
  for (const plan::Phrase& phrase : step.wordings[0]) {
    if (phrase.optionalPart == 0)
      outline += (phrase.spaceBefore ? " " : "") + (phrase.parameter < 0 ? phrase.word : "…");
  }
  return shown(outline).trimmed();
}

}  // namespace

Palette::Palette(workbench::Recorder& recorder)
    : recorder_(recorder), bench_(recorder.bench()), draft_(bench_.draft()) {
  setWindowTitle("Recording " + QFileInfo(shown(bench_.output())).fileName());
  // The keyboard stays with the app.
  setAttribute(Qt::WA_ShowWithoutActivating);
  setContextMenuPolicy(Qt::NoContextMenu);
  layOut();
  addRecordingActions();
  addStepActions();
  resize(400, 560);
  move(screen()->availableGeometry().topRight() - QPoint(width(), 0));
  connect(steps_, &QTreeWidget::itemSelectionChanged, this, &Palette::enableActions);
  connect(&turns_, &QTimer::timeout, this, &Palette::turn);
  connect(&recognisedTimer_, &QTimer::timeout, recognisedBar_, &QWidget::hide);
  turns_.start(30ms);
  refresh();
}

void Palette::layOut() {
  for (QLabel* label : {recognised_, hint_, message_}) {
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
  }
  auto* undo = new QPushButton("Undo");
  connect(undo, &QPushButton::clicked, this, [this] { guarded([this] { draft_.undo(); }); });
  recognisedBar_->setAccessibleName("Recognised");
  recognisedBar_->setBackgroundRole(QPalette::ToolTipBase);
  recognised_->setForegroundRole(QPalette::ToolTipText);
  recognisedBar_->setAutoFillBackground(true);
  recognisedBar_->hide();
  auto* bar = new QHBoxLayout(recognisedBar_);
  bar->addWidget(recognised_, 1);
  bar->addWidget(undo);
  setCentralWidget(new QWidget);
  auto* column = new QVBoxLayout(centralWidget());
  for (QWidget* part : std::initializer_list<QWidget*>{steps_, recognisedBar_, hint_, message_})
    column->addWidget(part);
  message_->setText("Use the app. Each step is saved as it appears.");
}

void Palette::guarded(const std::function<void()>& command) {
  try {
    command();
    bench_.poll();
  } catch (const std::exception& error) {
    message_->setText(error.what());
  }
  refresh();
}

QAction* Palette::addCommand(QToolBar* bar, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& command) {
  QAction* action = bar->addAction(text, this, [this, command] {
    message_->clear();
    guarded(command);
  });
  action->setShortcut(keys);
  return action;
}

void Palette::addRecordingActions() {
  QToolBar* bar = addToolBar("Recording");
  bar->setMovable(false);
  pick_ = addCommand(bar, "Check…", {Qt::CTRL | Qt::Key_K}, [this] {
    bench_.pick(pick_->isChecked());
    if (pick_->isChecked()) message_->setText("Click the element to check.");
  });
  pick_->setCheckable(true);
  conditions_.emplace_back(addCommand(bar, "Undo", QKeySequence::Undo, [this] { draft_.undo(); }),
                           [this] { return draft_.canUndo(); });
  conditions_.emplace_back(addCommand(bar, "Redo", QKeySequence::Redo, [this] { draft_.redo(); }),
                           [this] { return draft_.canRedo(); });
  conditions_.emplace_back(addCommand(bar, "Replay", {Qt::Key_F5}, [this] { replay(); }),
                           [this] { return !draft_.rows().empty(); });
  addCommand(bar, "Save", QKeySequence::Save, [this] {
    bench_.save(bench_.output());
    message_->setText("Saved " + shown(bench_.output()));
  });
  addCommand(bar, "Finish", QKeySequence::Quit, [this] { close(); });
}

void Palette::addStepActions() {
  addToolBarBreak();
  QToolBar* bar = addToolBar("Selected steps");
  bar->setMovable(false);
  const auto add = [&](const QString& text, const QKeySequence& keys, const std::function<bool(fold::Span)>& fits,
                       const std::function<void(fold::Span)>& command) {
    conditions_.emplace_back(addCommand(bar, text, keys, [this, command] { command(selected()); }), [this, fits] {
      return selected().from > 0 && selected().to <= draft_.rows().size() && fits(selected());
    });
  };
  const auto isOne = [](fold::Span span) { return span.from == span.to; };
  add(
      "Delete", QKeySequence::Delete, [](fold::Span) { return true; },
      [this](fold::Span span) { draft_.remove(span); });
  add("Reword…", {Qt::Key_F2}, isOne, [this](fold::Span span) {
    askForText("Reword", "Wording:", shown(emit::sayOf(draft_.statementFor(draft_.rows()[span.from - 1]))),
               [this, span](const std::string& text) { draft_.reword(span.from, text); });
  });
  add("Group…", {Qt::CTRL | Qt::Key_G}, std::not_fn(isOne), [this](fold::Span span) {
    askForText("Group", "Title:", {}, [this, span](const std::string& text) { draft_.group(span, text); });
  });
  add(
      "Fold…", {}, [this](fold::Span span) { return !draft_.candidates(span).empty(); },
      [this](fold::Span span) {
        offer(draft_.candidates(span), [this, span](const plan::Call& call) { draft_.fold(span, call.step); });
      });
  add(
      "Unfold", {}, [this](fold::Span span) { return !draft_.partsOf(draft_.rows()[span.from - 1]).empty(); },
      [this](fold::Span span) { draft_.unfold(span); });
}

void Palette::turn() {
  guarded([this] {
    if (!recorder_.turn({})) QApplication::exit();
    pick_->setChecked(bench_.isPicking());
    const std::optional<std::vector<plan::Call>> checks = bench_.takeOffers();
    if (!checks) return;
    message_->clear();
    offer(*checks, [this](const plan::Call& call) { draft_.add(fold::Entry{.statement = fold::statementOf(call)}); });
  });
}

void Palette::refresh() {
  if (std::exchange(shownVersion_, draft_.version()) == draft_.version()) return;
  steps_->display(draft_);
  announceFold();
  QStringList outlines;
  for (const DeclaredStep* step : draft_.hints()) outlines.append(outlineOf(*step));
  hint_->setText("Could become: " + outlines.join(" · "));
  hint_->setVisible(!outlines.isEmpty());
  enableActions();
}

void Palette::announceFold() {
  recognisedBar_->setVisible(draft_.hasJustFolded());
  if (!draft_.hasJustFolded()) return;
  recognised_->setText("Recognised " + shown(emit::sentenceOf(draft_.statementFor(draft_.rows().back()))));
  recognisedTimer_.start(10s);
}

void Palette::enableActions() {
  for (const auto& [action, holds] : conditions_) action->setEnabled(holds());
}

void Palette::offer(const std::vector<plan::Call>& calls, const std::function<void(const plan::Call&)>& take) {
  if (calls.empty()) return;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const plan::Call& call : calls) {
    const QString sentence =
        (call.step->vocabulary->standard ? "" : "◆ ") + shown(emit::sentenceOf(fold::statementOf(call)));
    menu->addAction(menu->fontMetrics().elidedText(sentence, Qt::ElideMiddle, 800).replace("&", "&&"), this,
                    [this, take, call] { guarded([&] { take(call); }); });
  }
  menu->popup(steps_->mapToGlobal(QPoint()));
}

void Palette::askForText(const QString& title, const QString& label, const QString& text,
                         const std::function<void(const std::string&)>& take) {
  auto* dialog = new QInputDialog(this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(title);
  dialog->setLabelText(label);
  dialog->setTextValue(text);
  connect(dialog, &QInputDialog::textValueSelected, this,
          [this, take](const QString& given) { guarded([&] { take(given.trimmed().toStdString()); }); });
  dialog->open();
}

void Palette::replay() {
  message_->setText("Replaying…");
  repaint();
  const std::optional<TestFailure> failure = bench_.replay();
  if (!failure) return message_->setText("The replay passed.");
  const int row = failure->trace.empty() ? 0 : failure->trace[0].line;
  steps_->setCurrentItem(steps_->topLevelItem(row - 1));
  message_->setText(QString("Step %1 failed: ").arg(row) + shown(failure->failure.message));
}

}  // namespace uit::palette
