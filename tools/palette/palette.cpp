#include "tools/palette/palette.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QToolBar>

#include "compiler/emit/recording.h"
#include "compiler/emit/script.h"
#include "tools/palette/placement.h"

namespace uit::palette {
namespace {

using namespace std::chrono_literals;

QString shown(const std::string& text) { return QString::fromStdString(text); }

}  // namespace

QString outlineOf(const plan::Step& step) {
  std::string outline;
  for (const plan::Phrase& phrase : step.wordings[0]) {
    if (phrase.optionalPart == 0)
      outline += (phrase.spaceBefore ? " " : "") + (phrase.parameter < 0 ? phrase.word : "…");
  }
  return shown(outline).trimmed();
}

Palette::Palette(workbench::Recorder& recorder)
    : recorder_(recorder), bench_(recorder.bench()), draft_(bench_.draft()) {
  setWindowTitle("Recording " + QFileInfo(shown(bench_.output())).fileName());
  // The keyboard stays with the app.
  setAttribute(Qt::WA_ShowWithoutActivating);
  setWindowFlag(Qt::WindowStaysOnTopHint);
  setWindowIcon(style()->standardIcon(QStyle::SP_FileDialogDetailedView));
  setContextMenuPolicy(Qt::NoContextMenu);
  layOut();
  addRecordingActions();
  addStepActions();
  resize(400, 560);
  move(screen()->availableGeometry().topRight() - QPoint(width(), 0));
  standBesideApp();
  connect(steps_, &QTreeWidget::itemSelectionChanged, this, &Palette::enableActions);
  connect(&turns_, &QTimer::timeout, this, &Palette::turn);
  connect(&recognisedTimer_, &QTimer::timeout, recognisedBar_, &QWidget::hide);
  turns_.start(30ms);
  refresh();
}

void Palette::standBesideApp() {
  if (looksForAppLeft_-- <= 0) return;
  try {
    const std::vector<Int> bounds = bench_.boundsOf(mainWindow());
    const QRect app(bounds.at(0), bounds.at(1), bounds.at(2), bounds.at(3));
    const QScreen* around = QApplication::screenAt(app.center());
    move(placeBeside(app, frameSize(), (around ? around : screen())->availableGeometry()));
    looksForAppLeft_ = 0;
  } catch (const Failure& failure) {
    if (failure.reason != Reason::NotFound) looksForAppLeft_ = 0;
  }
}

QToolBar* Palette::addBar(const QString& title) {
  QToolBar* bar = addToolBar(title);
  bar->setMovable(false);
  bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
  bar->setIconSize({20, 20});
  return bar;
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

QAction* Palette::addCommand(QToolBar* bar, const QString& text, QStyle::StandardPixmap icon, const QKeySequence& keys,
                             const std::function<void()>& command) {
  QAction* action = bar->addAction(style()->standardIcon(icon), text, this, [this, command] {
    message_->clear();
    guarded(command);
  });
  action->setShortcut(keys);
  return action;
}

void Palette::addRecordingActions() {
  QToolBar* bar = addBar("Recording");
  pick_ = addCommand(bar, "Check…", QStyle::SP_DialogApplyButton, {Qt::CTRL | Qt::Key_K}, [this] {
    bench_.pick(pick_->isChecked());
    if (pick_->isChecked()) message_->setText("Click the element to check.");
  });
  pick_->setCheckable(true);
  conditions_.emplace_back(addCommand(bar, "Undo", QStyle::SP_ArrowBack, QKeySequence::Undo, [this] { draft_.undo(); }),
                           [this] { return draft_.canUndo(); });
  conditions_.emplace_back(
      addCommand(bar, "Redo", QStyle::SP_ArrowForward, QKeySequence::Redo, [this] { draft_.redo(); }),
      [this] { return draft_.canRedo(); });
  conditions_.emplace_back(addCommand(bar, "Replay", QStyle::SP_MediaPlay, {Qt::Key_F5}, [this] { replay(); }),
                           [this] { return !draft_.rows().empty(); });
  addCommand(bar, "Save", QStyle::SP_DialogSaveButton, QKeySequence::Save, [this] {
    bench_.save(bench_.output());
    message_->setText("Saved " + shown(bench_.output()));
  });
  addCommand(bar, "Finish", QStyle::SP_MediaStop, QKeySequence::Quit, [this] { close(); });
}

void Palette::addStepActions() {
  addToolBarBreak();
  QToolBar* bar = addBar("Selected steps");
  const auto add = [&](const QString& text, QStyle::StandardPixmap icon, const QKeySequence& keys,
                       const std::function<bool(fold::Span)>& fits, const std::function<void(fold::Span)>& command) {
    conditions_.emplace_back(addCommand(bar, text, icon, keys, [this, command] { command(selected()); }), [this, fits] {
      return selected().from > 0 && selected().to <= draft_.rows().size() && fits(selected());
    });
  };
  const auto isOne = [](fold::Span span) { return span.from == span.to; };
  add(
      "Delete", QStyle::SP_TrashIcon, QKeySequence::Delete, [](fold::Span) { return true; },
      [this](fold::Span span) { draft_.remove(span); });
  add("Reword…", QStyle::SP_FileDialogContentsView, {Qt::Key_F2}, isOne, [this](fold::Span span) {
    askForText("Reword", "Wording:", shown(emit::sayOf(draft_.statementFor(draft_.rows()[span.from - 1]))),
               [this, span](const std::string& text) { draft_.reword(span.from, text); });
  });
  add("Group…", QStyle::SP_FileDialogNewFolder, {Qt::CTRL | Qt::Key_G}, std::not_fn(isOne), [this](fold::Span span) {
    askForText("Group", "Title:", {}, [this, span](const std::string& text) { draft_.group(span, text); });
  });
  add(
      "Fold…", QStyle::SP_ArrowUp, {}, [this](fold::Span span) { return !draft_.candidates(span).empty(); },
      [this](fold::Span span) {
        const auto take = [this, span](const plan::Call& call) { draft_.fold(span, call.step); };
        menuOf(draft_.candidates(span), take)->popup(steps_->mapToGlobal(QPoint()));
      });
  add(
      "Unfold", QStyle::SP_ArrowDown, {},
      [this](fold::Span span) { return !draft_.partsOf(draft_.rows()[span.from - 1]).empty(); },
      [this](fold::Span span) { draft_.unfold(span); });
}

void Palette::turn() {
  guarded([this] {
    if (!recorder_.turn({})) QApplication::exit();
    pick_->setChecked(bench_.isPicking());
    standBesideApp();
    const auto offers = bench_.takeOffers();
    if (!offers) return;
    message_->clear();
    offerChecks(*offers);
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
  recognised_->setText("Recognised " +
                       shown(emit::sentenceOf(draft_.statementFor(draft_.rows()[draft_.playedRows() - 1]))));
  recognisedTimer_.start(10s);
}

void Palette::enableActions() {
  for (const auto& [action, holds] : conditions_) action->setEnabled(holds());
}

void Palette::replay() {
  message_->setText("Replaying…");
  repaint();
  const std::optional<TestFailure> failure = bench_.replay();
  if (!failure) return message_->setText("The replay passed.");
  const int row = failure->trace.empty() ? 0 : failure->trace[0].line;
  const bool isRow = row >= 1 && row <= std::ssize(draft_.rows());
  if (isRow) draft_.standBefore(row);
  refresh();
  steps_->setCurrentItem(steps_->topLevelItem(row - 1));
  message_->setText(isRow ? QString("Step %1 failed: %2\nWhat you do now goes in before it.")
                                .arg(row)
                                .arg(shown(failure->failure.message))
                          : "The replay failed: " + shown(failure->failure.message));
}

}  // namespace uit::palette
