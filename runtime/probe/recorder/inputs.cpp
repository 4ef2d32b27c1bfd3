#include "runtime/probe/recorder/inputs.h"

#include <QRegularExpression>

#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/windows.h"

namespace uit::probe::recorder {

Text variableOfSecret(const QString& name) {
  static const QRegularExpression gaps("[^A-Z0-9]+");
  const QString variable = name.toUpper().split(gaps, Qt::SkipEmptyParts).join(u'_');
  const bool isUsable = !variable.isEmpty() && variable[0].isLetter() && variable != u"PWD";
  return isUsable ? variable.toStdString() : "PASSWORD";
}

Value secretNamed(const QString& name) { return List{Value(variableOfSecret(name))}; }

QString nameOfInput(Finder& finder, const Element& input) {
  const Names names = finder.screen.namesOf(input);
  return names.isEmpty() ? input.id() : names[0];
}

void Inputs::watch(Finder& finder, const ElementPtr& input) {
  if (input->role == Role::Password && !passwords_.contains(input->object())) passwords_.append(input->object());
  // What is typed may change the input's own target, as it does a tab's title or a row's values.
  const bool continues = input_ && input_->exists() && input_->identity() == input->identity() &&
                         journal_.countLast({"typeInto", "clear", "setTo", "select"}, *named_.element) > 0;
  if (!input_ || input_->identity() != input->identity()) kept_.clear();
  if (!continues) named_ = nameElement(finder, editedBy(finder, input));
  input_ = input;
  name_ = nameOfInput(finder, *input);
  value_ = shown();
  touched_ = true;
}

void Inputs::forget() {
  input_ = nullptr;
  touched_ = false;
}

bool Inputs::isSecret() const { return passwords_.contains(input_->object()); }

QString Inputs::shown() const {
  bool isNumber = false;
  if (input_->role == Role::Spinbox) textOf(*input_).toDouble(&isNumber);
  return input_->role == Role::Combo || isNumber ? textOf(*input_) : valueOf(*input_);
}

Value Inputs::typedText() const {
  return isSecret() && !value_.isEmpty() ? secretNamed(name_) : Value(value_.toStdString());
}

bool Inputs::popupIsOpen() const {
  return input_ && input_->exists() && (input_->role == Role::Combo || input_->role == Role::Spinbox) &&
         (windows().topPopup() || input_->isIn(State::Expanded));
}

void Inputs::settle() {
  const bool afterEnter = std::exchange(mayBreakLine_, false);
  if (!std::exchange(touched_, false) || !input_->exists()) return;
  const QString before = std::exchange(value_, shown());
  if (before == value_ || (afterEnter && value_.count(u'\n') <= before.count(u'\n'))) return;
  if (afterEnter) journal_.write({}, {}, 1);
  writeValue();
}

void Inputs::writeValue() {
  if (!kept_.isEmpty() && value_.startsWith(kept_) && journal_.last({"press", "type"})) {
    const Readings added{Value(List{"type", value_.mid(kept_.size()).toStdString()})};
    return journal_.write(added, {}, journal_.last({"type"}) ? 1 : 0);
  }
  kept_.clear();
  if (isSecret()) sendNotice(wire::TypedSecret{variableOfSecret(name_), value_.toStdString()});
  // The clicks that only gave it the focus, or opened it, go without saying.
  const std::size_t replaced =
      journal_.countLast({"click", "doubleClick", "typeInto", "clear", "setTo", "select"}, *named_.element);
  const Readings typed = readingsOf("typeInto", {typedText()}, named_);
  const bool isOwn = named_.element->identity() == input_->identity();
  const QStringList offered = input_->role == Role::Combo ? entryTextsOf(*input_) : QStringList();
  bool isNumber = false;
  const double number = value_.toDouble(&isNumber);
  if (offered.contains(value_)) {
    journal_.write(readingsOf("select", {Value(Path{value_.toStdString()})}, named_) + typed, named_, replaced);
  } else if (isOwn && isNumber && (input_->role == Role::Spinbox || input_->role == Role::Slider)) {
    journal_.write(readingsOf("setTo", {}, named_, {number}) + typed, named_, replaced);
  } else {
    journal_.write(value_.isEmpty() ? readingsOf("clear", {}, named_) + typed : typed, named_, replaced);
  }
}

void Inputs::leaveCellAt(QPoint click) {
  if (input_ && input_->exists() && input_->object()->isWidgetType() && !input_->rect().contains(click)) commitCell();
}

bool Inputs::commitCell() {
  if (!input_ || named_.element->identity() == input_->identity() ||
      journal_.countLast({"typeInto"}, *named_.element) == 0)
    return false;
  journal_.write(readingsOf("enterInto", {typedText()}, named_), named_, 1);
  forget();
  return true;
}

}  // namespace uit::probe::recorder
