#include "compiler/emit/xvs.h"

#include <pugixml.hpp>
#include <sstream>

#include "common/model/paths.h"
#include "compiler/emit/script.h"

namespace uit::emit {
namespace {

class XvsWriter {
 public:
  XvsWriter(pugi::xml_node root, std::string name) : root_(root), name_(std::move(name)) {}

  // False if the format has no element for the statement.
  bool add(const plan::Statement& statement) {
    if (!statement.call.step || !statement.call.step->vocabulary->standard || statement.negated) return false;
    const std::string& id = statement.call.step->id;
    const auto argument = [&](std::size_t index) { return statement.call.arguments.at(index)->value; };
    if (id == "advanceTo") {
      time_ = argument(0).get<Duration>();
    } else if (id == "looksLike" || id == "nextFrameLooksLike") {
      if (argument(0).get<Target>() != mainWindow()) return false;
      pugi::xml_node snapshot = element("snapshot");
      snapshot.append_attribute("image") = fmt::format("{}-reference-{:03}.png", name_, snapshots_++).c_str();
      if (id == "nextFrameLooksLike") snapshot.append_attribute("next-frame") = "true";
    } else if (id == "moveMouse") {
      if (!moveTo(argument(0).get<Target>())) return false;
      pointing("mousemove");
    } else if (id == "pressMouse" || id == "releaseMouse") {
      std::string button = argument(0).get<Text>();
      button[0] = static_cast<char>(std::toupper(button[0]));
      pointing(id == "pressMouse" ? "mousedown" : "mouseup").append_attribute("button") = button.c_str();
    } else if (id == "scroll") {
      if (!moveTo(argument(0).get<Target>())) return false;
      pointing("wheel").append_attribute("wheel_pos") = static_cast<double>(-argument(1).get<Int>()) / 3;
    } else if (id == "holdKeys" || id == "releaseKeys") {
      element(id == "holdKeys" ? "keydown" : "keyup").append_attribute("key_identifier") =
          argument(0).get<Text>().c_str();
    } else {
      return id == "freeze";
    }
    return true;
  }

 private:
  // False unless the place is a point in the main window.
  bool moveTo(const Target& place) {
    point_ = place.parts.front();
    return point_.role == Role::Point &&
           (place.parts.size() == 1 || (place.parts.size() == 2 && place.parts.back().role == Role::MainWindow));
  }

  pugi::xml_node element(const char* name) {
    pugi::xml_node node = root_.append_child(name);
    node.append_attribute("time") = std::chrono::duration_cast<std::chrono::milliseconds>(time_).count();
    return node;
  }

  pugi::xml_node pointing(const char* name) {
    pugi::xml_node node = element(name);
    node.append_attribute("x") = point_.x;
    node.append_attribute("y") = point_.y;
    return node;
  }

  pugi::xml_node root_;
  std::string name_;
  Duration time_{};
  TargetPart point_;
  int snapshots_ = 0;
};

}  // namespace

std::optional<std::string> toXvs(const plan::Test& test, const std::filesystem::path& file,
                                 const std::filesystem::path& content, std::vector<Remark>& remarks) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("TestValidationScript");
  root.append_attribute("file") = wayFrom(file.parent_path(), content).c_str();
  XvsWriter writer(root, file.stem().generic_string());
  for (const plan::Statement& statement : test.body.statements) {
    if (writer.add(statement)) continue;
    remarks.push_back(
        {Code::NotRecordable, statement.line,
         "XVS holds only input to the main window, so the recording ends before: " + sentenceOf(statement)});
    return std::nullopt;
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace uit::emit
