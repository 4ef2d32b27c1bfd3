// What --audit and --coverage have found in one run or in several. Each thing is here once, however many tests met it.
#pragma once

#include <uit/incident.h>
#include <uit/value.h>

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace uit::suite {

struct Flaw {
  // Its place is that of the first test that met it.
  Incident incident;
  // Empty without a report.
  std::string picture;
  // The languages and screen sizes in which it shows. The default one is empty.
  std::set<std::string> variants;
};

struct CoveredControl {
  std::string target;
  // False for an item of a menu that never opened.
  bool shown = false;
  bool used = false;
};

struct ReachedScreen {
  struct Mark {
    std::string control;
    Int x = 0, y = 0, width = 0, height = 0;
  };

  std::string title;
  std::string picture;
  Int width = 0;
  Int height = 0;
  std::vector<Mark> marks;
};

// The keys of the maps are the probe's. They are the same in every run, language and screen size.
struct Survey {
  // For each flaw or screen that is new, `keep` stores its picture and gives the path.
  void add(const Survey& other, const std::function<std::string(const std::string& picture)>& keep);
  bool hasError() const;
  // By kind, then by message.
  std::vector<const Flaw*> flawsInOrder() const;
  // Those that were shown come first.
  std::vector<const CoveredControl*> unused() const;
  // "3 of 6 controls and menu items used (50%)"
  std::string coverageInWords() const;
  // For the terminal.
  std::string summary() const;

  bool isAudited = false;
  bool isCovered = false;
  std::map<std::string, Flaw> flaws;
  std::map<std::string, CoveredControl> controls;
  // By key, then by variant.
  std::map<std::string, std::map<std::string, ReachedScreen>> screens;
};

// The sections of index.html. A picture inside `folder` is linked from there.
std::string surveyAsHtml(const Survey& survey, const std::string& folder);

}  // namespace uit::suite
