// The recorder's window.
#pragma once

#include <QLabel>
#include <QMainWindow>
#include <QStyle>
#include <QTimer>

#include "tools/palette/step_list.h"
#include "workbench/recorder.h"

namespace uit::palette {

// The step's sentence, with … for each value.
QString outlineOf(const plan::Step& step);

class Palette : public QMainWindow {
 public:
  explicit Palette(workbench::Recorder& recorder);

 private:
  void layOut();
  QToolBar* addBar(const QString& title);
  void addRecordingActions();
  void addStepActions();
  QAction* addCommand(QToolBar* bar, const QString& text, QStyle::StandardPixmap icon, const QKeySequence& keys,
                      const std::function<void()>& command);
  // Runs a command. If it fails, the palette shows why and the recording goes on.
  void guarded(const std::function<void()>& command);

  void turn();
  void refresh();
  void announceFold();
  void enableActions();
  void standBesideApp();
  QMenu* menuOf(const std::vector<plan::Call>& calls, const std::function<void(const plan::Call&)>& take);
  void offerChecks(const workbench::Workbench::Offers& offers);
  void fillIn(const fold::Action& check);
  void askForText(const QString& title, const QString& label, const QString& text,
                  const std::function<void(const std::string&)>& take);
  void replay();
  fold::Span selected() const { return steps_->selection().value_or(fold::Span{0, 0}); }

  workbench::Recorder& recorder_;
  workbench::Workbench& bench_;
  fold::Draft& draft_;
  StepList* steps_ = new StepList;
  QWidget* recognisedBar_ = new QWidget;
  QLabel* recognised_ = new QLabel;
  QLabel* hint_ = new QLabel;
  QLabel* message_ = new QLabel;
  QAction* pick_ = nullptr;
  // The palette's actions, each with the condition under which it can be used.
  std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
  QTimer turns_;
  QTimer recognisedTimer_;
  std::optional<std::size_t> shownVersion_;
  // The app may take a while to show its window.
  int looksForAppLeft_ = 100;
};

}  // namespace uit::palette
