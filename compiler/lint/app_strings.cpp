#include "compiler/lint/app_strings.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

#include <array>
#include <pugixml.hpp>

namespace uit::lint {
namespace {

namespace fs = std::filesystem;

enum class SourceKind { Cpp, Python, JavaScript, Form, Translations, Other };

constexpr auto extensionsByKind = std::to_array<std::pair<SourceKind, llvm::StringRef>>({
    {SourceKind::Cpp, "cpp,cc,cxx,c++,c,mm,cppm,ixx,h,hpp,hh,hxx,h++,inl,ipp,inc"},
    {SourceKind::Python, "py,pyw"},
    {SourceKind::JavaScript, "qml,js,mjs"},
    {SourceKind::Form, "ui"},
    {SourceKind::Translations, "ts"},
});

SourceKind kindOfSource(const fs::path& path) {
  const std::string extension = llvm::StringRef(path.extension().native()).substr(1).lower();
  for (const auto& [kind, extensions] : extensionsByKind) {
    if (llvm::is_contained(llvm::split(extensions, ','), extension)) return kind;
  }
  return SourceKind::Other;
}

std::vector<std::string> sourceFilesOf(const Config& config) {
  std::vector<std::string> files;
  for (const std::string& path : config.sources) {
    const auto refuse = [&](std::string_view why) {
      throw Refusal(fmt::format("{}: `sources` lists {}, which {}", displayPath(config.file), displayPath(path), why));
    };
    const auto isSource = [](const std::string& each) {
      std::error_code ignored;
      return kindOfSource(each) != SourceKind::Other && fs::is_regular_file(each, ignored);
    };
    if (!fs::exists(path)) refuse("does not exist");
    const std::size_t before = files.size();
    if (fs::is_directory(path)) llvm::append_range(files, findFiles(path, true, isSource));
    if (isSource(path)) files.push_back(path);
    if (files.size() == before) refuse("holds no .ui, .qml, .ts, C++ or Python source");
  }
  return files;
}

class StringReader {
 public:
  std::vector<AppString> read(std::vector<std::string> paths) {
    // Translations come last, as they are compared with the rest.
    std::stable_partition(paths.begin(), paths.end(),
                          [](auto& path) { return kindOfSource(path) != SourceKind::Translations; });
    for (const std::string& path : paths) {
      if (!files_.insert(path).second) continue;
      const SourcePtr file = readSource(displayPath(path));
      switch (kindOfSource(path)) {
        case SourceKind::Cpp:
          if (!isTestCode(*file)) addCode(file, Language::Cpp);
          break;
        case SourceKind::Python: addCode(file, Language::Python); break;
        case SourceKind::JavaScript: addCode(file, Language::JavaScript); break;
        case SourceKind::Form: addForm(file); break;
        default: addTranslations(file, fs::path(path).parent_path());
      }
    }
    return std::move(strings_);
  }

 private:
  // A test in C++ has the same labels as the scripts, and would vouch for them.
  static bool isTestCode(const SourceFile& file) {
    const llvm::StringRef text = file.text();
    return text.contains("<uit/client.h>") || text.contains("<uit/test.h>");
  }

  void addCode(const SourcePtr& file, Language language) {
    for (AppString& literal : stringLiteralsOf(file, language)) {
      inCode_.insert(literal.text);
      strings_.push_back(std::move(literal));
    }
  }

  void addElement(const SourcePtr& file, pugi::xml_node element) {
    const pugi::xml_node text = element.text().data();
    if (!text) return;
    const std::size_t begin = std::min<std::size_t>(text.offset_debug(), file->text().size());
    const std::size_t end = std::min(file->text().find('<', begin), file->text().size());
    strings_.push_back({text.value(), file, {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)}});
  }

  // What comes before a mistake in the XML still counts.
  void addForm(const SourcePtr& file) {
    pugi::xml_document form;
    form.load_buffer(file->text().data(), file->text().size());
    for (const pugi::xpath_node& string : form.select_nodes("//string")) {
      inCode_.insert(string.node().text().get());
      addElement(file, string.node());
    }
  }

  void addTranslations(const SourcePtr& file, const fs::path& folder) {
    pugi::xml_document document;
    document.load_buffer(file->text().data(), file->text().size());
    if (!document.child("TS")) return addCode(file, Language::JavaScript);  // TypeScript has the same ending.
    bool isFromKnownFile = false;
    for (const pugi::xpath_node& found : document.select_nodes("/TS/context/message")) {
      const pugi::xml_node message = found.node();
      const pugi::xml_node location = message.child("location");
      // A location with only a line is in the same file as the message before it.
      if (const pugi::xml_attribute name = location.attribute("filename"))
        isFromKnownFile = files_.contains((folder / name.value()).lexically_normal().native());
      const std::string_view state = message.child("translation").attribute("type").value();
      // Until lupdate runs again, the file still has the old text of a button that was renamed.
      const bool isStale = location && isFromKnownFile && !inCode_.contains(message.child_value("source"));
      if (isStale || state == "obsolete" || state == "vanished") continue;
      addElement(file, message.child("source"));
      addElement(file, message.child("translation"));
      for (const pugi::xml_node form : message.child("translation").children()) {
        if (form.type() == pugi::node_element) addElement(file, form);
      }
    }
  }

  std::vector<AppString> strings_;
  llvm::StringSet<> files_;
  llvm::StringSet<> inCode_;
};

}  // namespace

std::string appSourceGlob() { return "**/*.{" + llvm::join(llvm::make_second_range(extensionsByKind), ",") + '}'; }

std::vector<AppString> readAppStrings(const Config& config) { return StringReader().read(sourceFilesOf(config)); }

}  // namespace uit::lint
