#include "compiler/lint/app_strings.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

#include <array>
#include <pugixml.hpp>

#include "compiler/lint/catalogues.h"
#include "compiler/source/affixes.h"

namespace uit::lint {
namespace {

namespace fs = std::filesystem;

enum class SourceKind { Cpp, Python, JavaScript, Form, Menus, Translations, Catalogue, Other };

constexpr auto extensionsByKind = std::to_array<std::pair<SourceKind, llvm::StringRef>>({
    {SourceKind::Cpp, "cpp,cc,cxx,c++,c,mm,cppm,ixx,h,hpp,hh,hxx,h++,inl,ipp,inc"},
    {SourceKind::Python, "py,pyw"},
    {SourceKind::JavaScript, "qml,js,mjs"},
    {SourceKind::Form, "ui"},
    {SourceKind::Menus, "rc"},
    {SourceKind::Translations, "ts"},
    {SourceKind::Catalogue, "po"},
});

SourceKind kindOfSource(const fs::path& path) {
  const std::string extension = llvm::StringRef(path.extension().generic_string()).substr(1).lower();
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
    if (files.size() == before) refuse("holds no .ui, .qml, .ts, .po, C++ or Python source");
  }
  return files;
}

class StringReader {
 public:
  std::vector<AppString> read(std::vector<std::string> paths) {
    // Translations come last, as they are compared with the rest.
    std::stable_partition(paths.begin(), paths.end(),
                          [](auto& path) { return kindOfSource(path) < SourceKind::Translations; });
    for (const std::string& path : paths) {
      if (!files_.insert(path).second) continue;
      fileNames_.insert(fs::path(path).filename().generic_string());
      const SourcePtr file = readSource(displayPath(path));
      switch (kindOfSource(path)) {
        case SourceKind::Cpp:
          // A test in C++ has the same labels as the scripts, and would vouch for them.
          if (!isTestCode(*file)) addCode(file, Language::Cpp);
          break;
        case SourceKind::Python: addCode(file, Language::Python); break;
        case SourceKind::JavaScript: addCode(file, Language::JavaScript); break;
        case SourceKind::Form: addForm(file); break;
        case SourceKind::Menus: addMenus(file); break;
        case SourceKind::Catalogue: addCatalogue(file); break;
        default: addTranslations(file, fs::path(path).parent_path());
      }
    }
    return std::move(strings_);
  }

 private:
  void addCode(const SourcePtr& file, Language language) {
    for (AppString& literal : stringLiteralsOf(file, language)) {
      if (!literal.isId) inCode_.insert(literal.text);
      hasTextsOfIds_ |= literal.isTextOfId;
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
    for (const pugi::xpath_node& name : form.select_nodes("//widget/@name | //action/@name | //buttongroup/@name"))
      strings_.push_back({name.attribute().value(), file, rangeOfTag(*file, name.parent()), false, true});
  }

  static Range rangeOfTag(const SourceFile& file, pugi::xml_node element) {
    const auto begin = static_cast<std::uint32_t>(std::min<std::size_t>(element.offset_debug(), file.text().size()));
    return {begin, begin};
  }

  // KXmlGui's menus and toolbars. A Windows resource script has the same ending, and no XML.
  void addMenus(const SourcePtr& file) {
    pugi::xml_document menus;
    menus.load_buffer(file->text().data(), file->text().size());
    for (const pugi::xpath_node& text : menus.select_nodes("//text | //title")) {
      inCode_.insert(text.node().text().get());
      addElement(file, text.node());
    }
    // KDE itself gives a standard menu, such as "file", its text.
    for (const pugi::xpath_node& name : menus.select_nodes("//Menu[not(text)]/@name")) {
      std::string text = name.attribute().value();
      text[0] = llvm::toUpper(text[0]);
      strings_.push_back({std::move(text), file, rangeOfTag(*file, name.parent())});
    }
  }

  void addCatalogue(const SourcePtr& file) {
    const auto wasRead = [&](const std::string& name) { return fileNames_.contains(name); };
    for (CatalogueEntry& entry : entriesOfCatalogue(file)) {
      const bool isStale =
          !entry.origins.empty() && llvm::all_of(entry.origins, wasRead) && !inCode_.contains(entry.strings[0].text);
      if (!isStale) std::ranges::move(entry.strings, std::back_inserter(strings_));
    }
  }

  // Plural forms, and the length variants of each.
  void addWithVariants(const SourcePtr& file, pugi::xml_node translation) {
    addElement(file, translation);
    for (const pugi::xml_node form : translation.children()) {
      for (const pugi::xml_node variant : form.children("lengthvariant")) addElement(file, variant);
      if (form.type() == pugi::node_element) addElement(file, form);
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
        isFromKnownFile = files_.contains((folder / name.value()).lexically_normal().generic_string());
      const std::string_view state = message.child("translation").attribute("type").value();
      // Until lupdate runs again, the file still has the old text of a button that was renamed.
      const auto isGone = [&](const char* text) { return location && isFromKnownFile && !inCode_.contains(text); };
      const pugi::xml_attribute id = message.attribute("id");
      const char* source = message.child_value("source");
      if (isGone(id ? id.value() : source) || state == "obsolete" || state == "vanished") continue;
      // Without `//%` comments, the text of an id is written in this file alone.
      if (!hasTextsOfIds_ || !isGone(source)) addElement(file, message.child("source"));
      addWithVariants(file, message.child("translation"));
    }
  }

  std::vector<AppString> strings_;
  llvm::StringSet<> files_;
  llvm::StringSet<> fileNames_;
  llvm::StringSet<> inCode_;
  bool hasTextsOfIds_ = false;
};

}  // namespace

bool isCppFile(const std::string& path) { return kindOfSource(path) == SourceKind::Cpp; }

bool isTestCode(const SourceFile& file) {
  return llvm::any_of(std::array{"<uit/client.h>", "<uit/test.h>", "<uit/steps.h>", ".steps.h\"", ".steps.h>"},
                      [&](const char* header) { return llvm::StringRef(file.text()).contains(header); });
}

bool isGeneratedCode(const SourceFile& file) { return startsWith(file.text(), "// Generated by uit"); }

std::string appSourceGlob() { return "**/*.{" + llvm::join(llvm::make_second_range(extensionsByKind), ",") + '}'; }

std::vector<AppString> readAppStrings(const Config& config) { return StringReader().read(sourceFilesOf(config)); }

}  // namespace uit::lint
