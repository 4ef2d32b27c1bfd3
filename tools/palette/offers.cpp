// The palette's menus of steps, and the questions that follow a choice.
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QTimer>

#include "compiler/emit/script.h"
#include "tools/palette/palette.h"

namespace uit::palette {
namespace {

QString asMenuText(const QMenu& menu, const QString& sentence) {
  return menu.fontMetrics().elidedText(sentence, Qt::ElideMiddle, 800).replace("&", "&&");
}

// The click in the app takes the focus from the palette. Qt hears of that a moment later, and then closes its menus.
void popUpOnceInactive(QMenu* menu, QPoint place) {
  auto* timer = new QTimer(menu);
  QObject::connect(timer, &QTimer::timeout, menu, [=] {
    timer->stop();
    timer->deleteLater();
    menu->popup(place);
  });
  QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, timer, [timer] { timer->start(0); });
  timer->start(QGuiApplication::applicationState() == Qt::ApplicationActive ? 500 : 0);
}

}  // namespace

QMenu* Palette::menuOf(const std::vector<plan::Call>& calls, const std::function<void(const plan::Call&)>& take) {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const plan::Call& call : calls) {
    const QString sentence = (call.step->vocabulary->standard ? "" : "◆ ") +
                             QString::fromStdString(emit::sentenceOf(fold::statementOf(call)));
    menu->addAction(asMenuText(*menu, sentence), this, [this, take, call] { guarded([&] { take(call); }); });
  }
  return menu;
}

void Palette::offerChecks(const workbench::Workbench::Offers& offers) {
  QMenu* menu = menuOf(offers.checks, [this](const plan::Call& call) { bench_.addOffered(call); });
  menu->setWindowTitle("Checks");
  QMenu* own = offers.unfilled.empty() ? nullptr : menu->addMenu("The project's checks");
  for (const fold::Action& check : offers.unfilled) {
    own->addAction(asMenuText(*own, "◆ " + outlineOf(*check.step)), this,
                   [this, check] { guarded([&] { fillIn(check); }); });
  }
  menu->isEmpty() ? menu->deleteLater() : popUpOnceInactive(menu, QPoint(offers.x, offers.y));
}

// Asks for each value that the check lacks, and records it if it holds.
void Palette::fillIn(const fold::Action& check) {
  for (std::size_t index = 0; index < check.arguments.size(); ++index) {
    const plan::Parameter& parameter = check.step->parameters[index];
    if (parameter.fallback || !check.arguments[index].isNothing()) continue;
    const auto take = [this, check, index, &parameter](const std::string& text) {
      fold::Action filled = check;
      filled.arguments[index] = fold::Term(Value(text));
      if (!fold::expressionOf(filled.arguments[index], parameter.type))
        throw Refusal(
            fmt::format("{} takes {}, and not {}", parameter.name, plan::spell(parameter.type), spellText(text)));
      fillIn(filled);
    };
    return askForText(outlineOf(*check.step), QString::fromStdString(parameter.name) + ":", {}, take);
  }
  const std::optional<plan::Call> call = fold::callOf(check);
  if (const std::optional<TestFailure> failure = call ? bench_.addIfItHolds(*call) : std::nullopt)
    message_->setText("The check was not recorded: " + QString::fromStdString(failure->failure.message));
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

}  // namespace uit::palette
