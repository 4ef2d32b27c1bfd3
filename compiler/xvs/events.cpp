#include "compiler/xvs/events.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>
#include <uit/value.h>

#include <cmath>
#include <map>
#include <set>

#include "compiler/xvs/keys.h"

namespace uit::xvs {
namespace {

using Element = pugi::xml_node;

constexpr double latestTime = 86'400'000;
constexpr double farthestPoint = 32'767;
constexpr int linesPerNotch = 3;

const std::map<std::string, std::string>& modifierKeys() {
  static const std::map<std::string, std::string> byAttribute{{"alt", "Alt"}, {"ctrl", "Ctrl"}, {"shift", "Shift"}};
  return byAttribute;
}

bool isCapital(const std::string& key) { return key.size() == 1 && key[0] >= 'A' && key[0] <= 'Z'; }

class EventReader {
 public:
  EventReader(const Document& script, const ReferenceOf& referenceOf) : script_(script), referenceOf_(referenceOf) {}

  std::vector<SpeltCall> read() {
    const std::vector<Element> elements = script_.entries();
    for (std::size_t index = 0; index < elements.size() && !script_.diagnostics.isFull(); ++index) {
      previous_ = std::exchange(element_, elements[index]);
      next_ = index + 1 < elements.size() ? elements[index + 1] : Element();
      readElement();
    }
    return std::move(calls_);
  }

 private:
  struct Kind {
    void (EventReader::*read)();
    std::vector<std::string> attributes;
  };

  void readElement() {
    const std::vector<std::string> mouse{"x", "y", "button"};
    static const std::map<std::string, Kind> kinds{
        {"snapshot", {&EventReader::snapshot, {"image", "structure", "next-frame"}}},
        {"mousemove", {&EventReader::move, mouse}},
        {"mouseover", {&EventReader::move, mouse}},
        {"mouseout", {&EventReader::move, mouse}},
        {"click", {&EventReader::click, mouse}},
        {"mousedown", {&EventReader::mouseDown, mouse}},
        {"mouseup", {&EventReader::mouseUp, mouse}},
        {"wheel", {&EventReader::wheel, {"x", "y", "wheel_pos"}}},
        {"keydown", {&EventReader::keyDown, {"key_identifier"}}},
        {"keyup", {&EventReader::keyUp, {"key_identifier"}}},
        {"textInput", {&EventReader::textInput, {"unicode-char"}}}};
    const auto kind = kinds.find(element_.name());
    if (kind == kinds.end()) {
      std::vector<std::string> names;
      llvm::append_range(names, llvm::make_first_range(kinds));
      script_.refuse(element_, fmt::format("there is no element <{}>", element_.name()))
          .note("a script holds " + listOf(names, "and"));
      return;
    }
    std::vector<std::string> attributes = kind->second.attributes;
    attributes.insert(attributes.end(), {"time", "shift", "ctrl", "alt"});
    script_.expectOnly(element_, attributes);
    advance();
    if (kind->first != "snapshot" && kind->first != "textInput") setModifiers();
    (this->*kind->second.read)();
  }

  void add(std::string step, std::vector<std::string> arguments) {
    calls_.push_back({std::move(step), std::move(arguments), script_.rangeOf(element_)});
  }

  void advance() {
    const std::size_t errors = script_.diagnostics.errorCount();
    const Duration time(std::llround(script_.number(element_, "time", 0, latestTime) * 1000));
    // GPAC writes a snapshot's time in whole milliseconds, and an event's with decimals.
    if (time + std::chrono::milliseconds(1) <= time_ && errors == script_.diagnostics.errorCount()) {
      script_.refuse(element_,
                     fmt::format("this is at {}, before the element above it at {}", spell(time), spell(time_)));
    }
    if (time > time_) add("uit-clock:advanceTo", {spell(time_ = time)});
  }

  void setKey(const std::string& key, bool down) {
    if (down ? modifiers_.insert(key).second : modifiers_.erase(key) > 0)
      add(down ? "uit-ui:holdKeys" : "uit-ui:releaseKeys", {spellText(key)});
  }

  bool isSet(const std::string& attribute) const {
    const std::string_view value = element_.attribute(attribute.c_str()).as_string("false");
    if (value != "true" && value != "false") script_.refuse(element_, attribute + R"( must be "true" or "false")");
    return value == "true";
  }

  void setModifiers() {
    for (const auto& [attribute, key] : modifierKeys()) setKey(key, isSet(attribute) || pressed_.contains(key));
  }

  void snapshot() {
    if (isSet("next-frame")) add("uit-clock:advanceToNextFrame", {});
    const bool hasStructure = !element_.attribute("structure").empty();
    if (hasStructure)
      add("uit-snapshots:hasStructure", {"the main window", referenceOf_(script_.required(element_, "structure"), 0)});
    if (hasStructure && !element_.attribute("image")) return;
    add("uit-snapshots:equalsImage",
        {"the main window", referenceOf_(element_.attribute("image").value(), snapshots_++)});
  }

  std::string pointHere() const {
    const auto coordinate = [&](const char* name) {
      return std::lround(script_.number(element_, name, -farthestPoint, farthestPoint));
    };
    const long x = coordinate("x");
    return fmt::format("point {}, {} in the main window", x, coordinate("y"));
  }

  void move() {
    const std::string point = pointHere();
    if (std::exchange(point_, point) != point) add("uit-ui:moveMouse", {point});
  }

  std::string button() const {
    std::string name = llvm::StringRef(element_.attribute("button").as_string("Left")).lower();
    if (name != "left" && name != "middle" && name != "right")
      script_.refuse(element_, "button must be Left, Middle or Right");
    return name;
  }

  void mouseDown() {
    move();
    if (buttons_.insert(button()).second) add("uit-ui:pressMouse", {button()});
  }

  void mouseUp() {
    move();
    if (buttons_.erase(button()) > 0) add("uit-ui:releaseMouse", {button()});
  }

  // A recorded click stands beside the release that made it.
  void click() {
    const bool isEcho = previous_.name() == std::string_view("mouseup") && point_ == pointHere();
    if (isEcho) return;
    mouseDown();
    mouseUp();
  }

  void wheel() {
    // On some systems GPAC writes whatever was in memory. The wheel then turns where the pointer is.
    const auto isRubbish = [&](const char* name) {
      const double coordinate = element_.attribute(name).as_double();
      return coordinate < 0 || coordinate >= farthestPoint;
    };
    if ((element_.attribute("x") || element_.attribute("y")) && !isRubbish("x") && !isRubbish("y"))
      point_ = pointHere();
    const long lines = std::lround(-linesPerNotch * script_.number(element_, "wheel_pos", -1000, 1000));
    if (lines != 0) add("uit-ui:scroll", {point_.empty() ? "the main window" : point_, std::to_string(lines)});
  }

  // Empty after an error.
  std::string key() const {
    const std::string identifier = script_.required(element_, "key_identifier");
    std::string key = keyOfIdentifier(identifier);
    if (key.empty() && !identifier.empty()) script_.refuse(element_, "there is no key " + excerpt(identifier));
    return key;
  }

  static bool isModifier(const std::string& key) {
    return llvm::is_contained(llvm::make_second_range(modifierKeys()), key);
  }

  std::string character(Element element) const {
    const std::size_t errors = script_.diagnostics.errorCount();
    std::string key = keyOfCharacter(static_cast<unsigned>(script_.number(element, "unicode-char", 1, 0x10FFFF)));
    if (key.empty() && errors == script_.diagnostics.errorCount())
      script_.refuse(element, "no key types this character");
    return key;
  }

  // In Qt a key's own event carries its text, so the key that goes down is the one that types what follows.
  void keyDown() {
    const std::string name = key();
    if (isModifier(name)) {
      pressed_[name] = name;
      return setKey(name, true);
    }
    const bool typesText = next_.name() == std::string_view("textInput");
    if (typesText) typedByKey_ = next_;
    const std::string& typing = pressed_[name] = typesText ? character(next_) : name;
    if (typesText && isCapital(typing)) setKey("Shift", true);
    add("uit-ui:holdKeys", {spellText(typing)});
  }

  void keyUp() {
    const std::string name = key();
    const auto down = pressed_.extract(name);
    if (isModifier(name)) return setKey(name, false);
    add("uit-ui:releaseKeys", {spellText(down ? down.mapped() : name)});
  }

  void textInput() {
    if (element_ == typedByKey_) return;
    const std::string key = character(element_);
    add("uit-ui:press", {spellText(isCapital(key) && !modifiers_.contains("Shift") ? "Shift+" + key : key)});
  }

  const Document& script_;
  const ReferenceOf& referenceOf_;
  std::vector<SpeltCall> calls_;
  Element previous_;
  Element element_;
  Element next_;
  // The last <textInput> whose character a <keydown> has typed already.
  Element typedByKey_;
  Duration time_{};
  int snapshots_ = 0;
  std::string point_;
  std::set<std::string> buttons_;
  std::set<std::string> modifiers_;
  // For each key that the script has pressed, the key that went down in the app.
  std::map<std::string, std::string> pressed_;
};

}  // namespace

std::vector<SpeltCall> callsFor(const Document& script, const ReferenceOf& referenceOf) {
  return EventReader(script, referenceOf).read();
}

}  // namespace uit::xvs
