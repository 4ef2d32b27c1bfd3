#include "compiler/lint/names.h"

#include <llvm/ADT/StringExtras.h>

#include <pugixml.hpp>

#include "compiler/source/affixes.h"
#include "compiler/source/unicode.h"

namespace uit::lint {
namespace {

std::string replaced(llvm::StringRef text, llvm::StringRef old, llvm::StringRef replacement) {
  llvm::SmallVector<llvm::StringRef> parts;
  text.split(parts, old);
  return llvm::join(parts, replacement);
}

}  // namespace

std::string withoutMarkup(std::string_view text) {
  llvm::StringRef rest = text;
  const std::size_t body = rest.find_insensitive("<body");
  if (body != llvm::StringRef::npos) rest = rest.substr(body);
  std::string plain;
  // Qt's rich text is seldom well-formed XML, so only its entities are left to the XML parser.
  while (!rest.empty()) {
    const auto [before, tag] = rest.split('<');
    plain += before;
    if (startsWithAnyCase(tag, "br") || startsWithAnyCase(tag, "/p>")) plain += '\n';
    rest = tag.split('>').second;
  }
  if (plain.find('&') == std::string::npos) return plain;
  pugi::xml_document entities;
  entities.load_string(("<t>" + replaced(plain, "&nbsp;", " ") + "</t>").c_str());
  return entities.child_value("t");
}

std::string tidyName(std::string_view text) { return names::tidy(normaliseName(text)); }

std::span<const std::string_view> qtNames() {
  // clang-format off
  static constexpr std::string_view names[] = {
      // Standard buttons, message boxes and wizards.
      "OK", "Cancel", "Yes", "Yes to All", "No", "No to All", "Open", "Save", "Save All", "Don't Save", "Discard",
      "Close", "Close without Saving", "Apply", "Reset", "Restore Defaults", "Help", "Abort", "Retry", "Ignore",
      "Show Details", "Hide Details", "Show this message again", "Back", "Next", "Finish", "Commit", "Go Back",
      "Continue", "Done", "About Qt", "What's This?", "Enter a value",
      // The context menus of text and scroll bars.
      "Undo", "Undo %1", "Redo", "Redo %1", "Cut", "Copy", "Copy Link Location", "Paste", "Delete", "Select All",
      "Step up", "Step down", "Insert Unicode control character", "Scroll here", "Top", "Bottom", "Left edge",
      "Right edge", "Page up", "Page down", "Page left", "Page right", "Scroll up", "Scroll down", "Scroll left",
      "Scroll right",
      // Tabs, docks and subwindows.
      "Close Tab", "Scroll Left", "Scroll Right", "Float", "Dock", "Restore", "Restore Down", "Move", "Size",
      "Minimize", "Maximize", "Stay on Top", "Shade", "Unshade", "Menu",
      // The file dialog.
      "File name", "Files of type", "Look in", "Directory", "Choose", "Forward", "Parent Directory",
      "Create New Folder", "New Folder", "List View", "Detail View", "Rename", "Remove", "Show hidden files",
      "Show Size", "Show Type", "Show Date Modified",
      // The colour and font dialogs.
      "Pick Screen Color", "Add to Custom Colors", "Hue", "Sat", "Val", "Red", "Green", "Blue", "Alpha channel",
      "HTML", "Font", "Font style", "Strikeout", "Underline", "Writing System", "Sample",
      // The calendar.
      "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
      "December",
      // Printing.
      "Print", "Options", "Options >>", "Options <<", "Properties", "Name", "Output file", "Copies", "Collate",
      "Reverse", "Print all", "Pages from", "Portrait", "Landscape", "Page size", "Page setup", "Next page",
      "Previous page", "First page", "Last page", "Fit width", "Fit page", "Zoom in", "Zoom out"};
  // clang-format on
  return names;
}

}  // namespace uit::lint
