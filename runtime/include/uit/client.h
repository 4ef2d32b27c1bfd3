// How a test reaches the app. The player, generated C++, `code` steps and hand-written tests all go through this, so
// they share one way of waiting, retrying and failing. The typed function of each step is in <uit/steps.h> or in its
// vocabulary's generated header.
#pragma once

#include <uit/failure.h>
#include <uit/operations.h>
#include <uit/outcome.h>
#include <uit/settings.h>

#include <initializer_list>
#include <iosfwd>
#include <optional>
#include <string_view>
#include <type_traits>

namespace uit {

class Driver;
class Session;
struct Preparation;

// Borrows a function for the length of one call. Unlike std::function it costs a test next to nothing to compile.
template <class Result>
class Callback {
 public:
  template <class Function>
  requires std::is_invocable_r_v<Result, const Function&>
  [[gnu::always_inline]] Callback(const Function& function) : function_(&function), call_(call<Function>) {}

  Result operator()() const { return call_(function_); }

 private:
  template <class Function>
  static Result call(const void* stored) {
    return Result((*static_cast<const Function*>(stored))());
  }

  const void* function_;
  Result (*call_)(const void*);
};

// The answer of a check: true, or false with the reason.
class [[nodiscard]] Verdict {
 public:
  Verdict(bool holds);
  Verdict(Failure failure);
  Verdict(const Verdict& other);
  Verdict& operator=(const Verdict& other);
  ~Verdict();

  explicit operator bool() const { return !failure_; }
  const std::optional<Failure>& failure() const { return failure_; }
  void orThrow() const;

 private:
  std::optional<Failure> failure_;
};

std::ostream& operator<<(std::ostream& stream, const Verdict& verdict);

// A statement, as reports and failures show it.
struct Line {
  Line(const char* text, const char* file = __builtin_FILE(), int number = __builtin_LINE())
      : text(text), file(file), number(number) {}

  const char* text;
  const char* file;
  int number;
};

// A step that lasts to the end of the expression that it stands in.
class OpenStep {
 public:
  OpenStep(Session& session, const Line& line);
  OpenStep(const OpenStep&) = delete;
  // Throws if the step has used up the test's time.
  ~OpenStep() noexcept(false);

 private:
  Session& session_;
  int exceptions_;
};

template <class Ui>
struct InStep {
  operator Ui&() const { return ui; }

  // These are as on the client.
  const InStep& within(Duration limit) const {
    ui.within(limit);
    return *this;
  }
  const InStep& directly() const {
    ui.directly();
    return *this;
  }
  const InStep& say(const Text& wording) const {
    ui.say(wording);
    return *this;
  }
  void require(bool condition, std::initializer_list<Argument> shown = {}) const { ui.require(condition, {shown}); }
  // The argument is worked out inside the step, so a failure in it names the step's line.
  template <class T>
  T value(T result) const {
    return result;
  }

  Ui& ui;
  OpenStep step;
};

// A client that cannot act, which is what the body of a check or a read gets.
class Observer {
 public:
  Observer(const Observer&) = delete;
  Observer& operator=(const Observer&) = delete;

  // One row of the report, and one link in a failure's chain.
  void step(const Line& line, Callback<void> body);
  // The same for one call, as in `click(ui.at("Save it"), …)`. It compiles faster than a lambda.
  InStep<Observer> at(const Line& line);
  // A step that gives a value.
  template <class T>
  T valueOf(const Line& line, Callback<T> body) {
    T value{};
    step(line, [&] { value = body(); });
    return value;
  }
  // Asks until the condition holds, or throws at the step's deadline. Inside another check it asks once.
  void check(const Line& line, Callback<Verdict> condition);
  void checkNot(const Line& line, Callback<Verdict> condition);
  // Asks once, after the app has settled.
  bool holds(const Line& line, Callback<Verdict> condition);
  // Throws a CHECK_FAILED that shows the named values, unless the condition is true.
  void require(bool condition, const Arguments& shown = {});

  // These apply to the innermost running statement.
  void within(Duration limit);
  // Its check must hold at once, and at every look for this long.
  void throughout(Duration length);
  void say(const Text& wording);
  // Whether the steps play for people to watch.
  bool isDemo() const;

  // The verdict of a check whose body is these statements. Waits for it to hold, unless it is inside another check.
  Verdict verdictOf(Callback<void> body);
  // The verbs of the standard library.
  Verdict ask(std::string_view verb, const Arguments& arguments);
  Value read(std::string_view verb, const Arguments& arguments);

  Text scratch();
  Text home();
  Text env(const Text& name);
  // From here on the value is hidden in all that this test prints and stores.
  Text secret(const Text& name);
  // Throws once the test's time is up. Each round of a loop calls it.
  void keepTime();
  // What a test's own `repeat` or `for` goes through. A loop that never runs a round is an incident.
  Int rounds(Int count);
  template <class T>
  std::vector<T> rounds(std::vector<T> elements) {
    rounds(static_cast<Int>(elements.size()));
    return elements;
  }
  // The same in a step of its own.
  Int rounds(const Line& line, Int count);
  template <class T>
  std::vector<T> rounds(const Line& line, std::vector<T> elements) {
    rounds(line, static_cast<Int>(elements.size()));
    return elements;
  }

 protected:
  explicit Observer(Session* session) : session_(session) {}
  ~Observer();

  Session* session_;
};

class Client;

// A step with a `provides` clause. `context` is handed back to it.
struct Provider {
  std::string_view capability;
  void (*run)(Client& ui, const Arguments& arguments, const void* context);
  const void* context = nullptr;
};

// A script's `whenever`.
class Whenever {
 public:
  virtual ~Whenever() = default;
  virtual Verdict ask(Observer& ui) = 0;
  virtual void run(Client& ui) = 0;
};

// A script's `before all`, and where its result is kept for the file's other tests.
struct BeforeAll {
  void (*run)(Client& ui, const void* context);
  const void* context;
  // Null if there are none.
  Preparation* result;
};

// A whole test, for Client::run().
struct TestRun {
  Callback<void> setUp;
  Callback<void> body;
  Callback<void> cleanUp;
  bool expectedToFail = false;
  // Whether the app stays for another test. Asked only while this one has gone well.
  Callback<bool> keepsApp;
};

class Client : public Observer {
 public:
  // A test of its own, with a fresh home. Its app starts at the first step that needs it and ends with the client.
  explicit Client(const Settings& settings = testSettings());
  Client(Driver& driver, const Settings& settings);

  InStep<Client> at(const Line& line);
  void call(std::string_view verb, Arguments arguments);
  // The innermost running statement calls the widget's own method in place of sending input events.
  void directly();
  void provide(const Provider& provider);

  // Before each act, and while a step waits, the body runs if the condition holds.
  void whenever(const Line& line, Verdict (*condition)(Observer& ui), void (*body)(Client& ui));
  // The handler must outlive the client's steps.
  void whenever(const Line& line, Whenever& handler);
  // Call it first. The test starts with the folders that `before all` has left, or fails as that has.
  void startAfter(const BeforeAll& beforeAll);

  // `Reset the app`, for an app that another test has used. Then the scratch folder is emptied.
  void takeOverApp(const Line& line);

  // Runs a test, waits until the app is idle, ends it, and judges the incidents. Gathers the evidence of a failure.
  Outcome run(const TestRun& test);
  // The same, but the app goes on running.
  Outcome run(Callback<void> test, Callback<void> cleanUp, bool expectedToFail);
  // Runs some steps of a test that goes on.
  Outcome runPart(Callback<void> part);

  // For uit's own tools.
  Session& session() { return *session_; }
};

// What <uit/test.h> needs of the runtime, with nothing of Catch2 in it. The texts last as long as the program.
struct Finding {
  bool passed;
  // Why it failed. For a test that passed, its incidents and the failure that it expected, if any.
  const char* text;
  const char* file;
  int line;
};
struct TestParts {
  void (*beforeEach)(Client& ui);
  void (*body)(Client& ui);
  void (*afterEach)(Client& ui);
  void (*beforeAll)(Client& ui) = nullptr;
};
Finding playTest(const Settings& settings, const TestParts& parts, bool expectedToFail, const Line& place);

}  // namespace uit
