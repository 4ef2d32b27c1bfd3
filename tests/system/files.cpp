#include "common/system/files.h"

#include <uit/failure.h>

#include <filesystem>

#include "common/system/profile.h"
#include "common/system/rewriting.h"
#include "common/system/spool.h"
#include "tests/system/support.h"

namespace uit {

namespace fs = std::filesystem;

TEST_CASE("a file keeps its bytes, under a name in any script") {
  const TrialFolder folder;
  const std::string path = folder.path + "/neu/größe 雪😀.uit";
  const std::string bytes("a\r\nb\n\x1A\0c", 8);
  replaceFile(path, bytes);
  CHECK(contentsOfFile(path) == bytes);
  CHECK(fs::directory_iterator(folder.path + "/neu")->path().generic_string() == path);
}

TEST_CASE("a draft that is not published leaves the old content, and nothing else") {
  const TrialFolder folder;
  const std::string path = folder.path + "/a";
  replaceFile(path, "old");
  FileDraft(path).append("new");
  CHECK(contentsOfFile(path) == "old");
  CHECK(std::distance(fs::directory_iterator(folder.path), {}) == 1);
}

TEST_CASE("a folder and a missing file are refused by name") {
  const TrialFolder folder;
  CHECK_THROWS_WITH(contentsOfFile(folder.path), folder.path + " is a folder, not a file");
  CHECK_THROWS_AS(contentsOfFile(folder.path + "/a"), Failure);
}

TEST_CASE("a rewritten file keeps its hard links, and a read-only one its content") {
  const TrialFolder folder;
  const std::string path = folder.path + "/a";
  rewriteFile(path, "first");
  rewriteFile(path, "the second");
  CHECK(contentsOfFile(path) == "the second");
  fs::create_hard_link(path, folder.path + "/b");
  rewriteFile(path, "third");
  CHECK(contentsOfFile(folder.path + "/b") == "third");
  fs::permissions(path, fs::perms::owner_read);
  CHECK_THROWS_WITH(rewriteFile(path, "fourth"), "cannot write " + path + ": it is read-only");
  CHECK(contentsOfFile(path) == "third");
}

TEST_CASE("a folder is emptied and removed, read-only files too") {
  const TrialFolder folder;
  replaceFile(folder.path + "/a/b/c", "");
  fs::permissions(folder.path + "/a/b/c", fs::perms::owner_read);
  emptyFolder(folder.path + "/a");
  CHECK(fs::is_empty(folder.path + "/a"));
  removeFolder(folder.path);
  CHECK_FALSE(fs::exists(folder.path));
}

TEST_CASE("a home is copied and removed") {
  const TrialFolder folder;
  const std::string home = folder.path + "/home";
  makeFolder(home);
  furnishHome(home);
  replaceFile(home + "/雪", "kept");
  copyHome(home, folder.path + "/copy");
  removeHome(home);
  CHECK_FALSE(fs::exists(home));
  CHECK(contentsOfFile(folder.path + "/copy/雪") == "kept");
  removeHome(folder.path + "/copy");
}

TEST_CASE("a spool gives back each text, also between two appends") {
  Spool spool("texts");
  const std::uint64_t first = spool.append("one\n");
  CHECK(spool.read(first, 3) == "one");
  const std::uint64_t second = spool.append("two");
  CHECK(spool.read(second, 3) == "two");
  CHECK(spool.read(first, 4) == "one\n");
}

}  // namespace uit
