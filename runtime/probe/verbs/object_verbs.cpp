// Properties and methods, through Qt's meta-object system.
#include <QMetaMethod>
#include <QMetaProperty>
#include <QThread>
#include <algorithm>
#include <array>

#include "runtime/probe/core/absence.h"
#include "runtime/probe/core/object_search.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/verbs/variants.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

constexpr std::size_t mostArguments = 10;

// An object that lives in another thread is used in that thread.
void inThreadOf(QObject* object, const std::function<void()>& call) {
  const QThread* thread = object->thread();
  if (!thread || thread == QThread::currentThread() || !thread->isRunning()) return call();
  QMetaObject::invokeMethod(object, call, Qt::BlockingQueuedConnection);
}

[[noreturn]] void throwNoMember(const QObject* object, const std::string& kind, const QString& name,
                                QStringList known) {
  known.removeDuplicates();
  std::ranges::stable_sort(known, std::greater(), [&](const QString& other) { return similarity(other, name); });
  const std::string message = classNameOf(object).toStdString() + " has no " + kind + " " + inQuotes(name);
  noteEmptyLook(message);
  throw Failure(Reason::NotFound, message, {"nearest: " + someOf(known.mid(0, 5))});
}

// Invalid for a dynamic property.
QMetaProperty propertyCalled(const QObject* object, const QString& name) {
  const QMetaObject* type = object->metaObject();
  const int index = type->indexOfProperty(name.toUtf8().constData());
  if (index >= 0 || object->dynamicPropertyNames().contains(name.toUtf8())) return type->property(index);
  QStringList known;
  for (int i = 0; i < type->propertyCount(); ++i) known.append(type->property(i).name());
  for (const QByteArray& dynamic : object->dynamicPropertyNames()) known.append(dynamic);
  throwNoMember(object, "property", name, known);
}

QVariant readProperty(QObject* object, const QString& name) {
  QVariant value;
  inThreadOf(object, [&] { value = object->property(name.toUtf8().constData()); });
  return value;
}

void writeProperty(const ElementPtr& element, const QString& name, const Value& value) {
  QObject* object = element->metaSubject();
  const QMetaProperty property = propertyCalled(object, name);
  if (property.isValid() && !property.isWritable())
    throw Failure(Reason::BadInput, "the property " + inQuotes(name) + " is read-only");
  const std::optional<QVariant> variant = toVariant(value, property.metaType(), property.enumerator());
  bool written = false;
  if (variant) inThreadOf(object, [&] { written = object->setProperty(name.toUtf8().constData(), *variant); });
  if (written || !property.isValid()) return;
  throw Failure(Reason::BadInput, "the property " + inQuotes(name) + " is of the type " + property.typeName() +
                                      ", and does not take that value");
}

Task<> setProperty(Request& request) {
  const Locate locate = [&](Finder& finder) {
    ElementPtr element = finder.one(request.target());
    propertyCalled(element->metaSubject(), request.text("name"));
    return element;
  };
  const ElementPtr element = co_await request.waitFor(locate);
  request.begin();
  co_await deliver(writeProperty, element, request.text("name"), request.argument("value"));
}

Value propertyOf(Request& request, Finder& finder) {
  QObject* object = subject(request, finder)->metaSubject();
  const QMetaProperty property = propertyCalled(object, request.text("name"));
  return toText(fromVariant(readProperty(object, request.text("name")), property.enumerator()));
}

Value propertyIs(Request& request, Finder& finder) {
  QObject* object = subject(request, finder)->metaSubject();
  const QMetaEnum names = propertyCalled(object, request.text("name")).enumerator();
  const QVariant variant = readProperty(object, request.text("name"));
  const Value& wanted = request.argument("value");
  const Value seen = fromVariant(variant, names);
  if (seen == wanted || toText(seen) == toText(wanted)) return {};
  // "red" and "#ff0000" are one colour.
  const std::optional<QVariant> converted = toVariant(wanted, variant.metaType(), names);
  if (converted && fromVariant(*converted, names) == seen) return {};
  const std::string message =
      "the property " + inQuotes(request.text("name")) + " of " + spell(request.target()) + " has another value";
  if (object->property("echoMode").toInt() != 0)
    throw Failure(Reason::CheckFailed, message, {"a password's content is never shown"});
  throw Failure::mismatch(message, spell(wanted), spell(seen));
}

struct Invocation {
  QMetaMethod method;
  QVariantList arguments;
  std::optional<QVariant> result;
};

// Of the overloads that take these arguments, the one that needs the fewest conversions.
Invocation prepareCall(const QObject* object, const QString& name, const List& arguments) {
  const QMetaObject* type = object->metaObject();
  QStringList known;
  QStringList overloads;
  std::optional<Invocation> best;
  int fewestConversions = 0;
  for (int i = type->methodCount() - 1; i >= 0; --i) {
    Invocation call{type->method(i)};
    known.append(call.method.name());
    if (known.last() != name) continue;
    overloads.append(call.method.methodSignature());
    if (std::cmp_not_equal(call.method.parameterCount(), arguments.size()) || arguments.size() > mostArguments)
      continue;
    int conversions = 0;
    for (const Value& argument : arguments) {
      const QMetaType parameter = call.method.parameterMetaType(static_cast<int>(call.arguments.size()));
      const std::optional<QVariant> variant = parameter.isValid() ? toVariant(argument, parameter) : std::nullopt;
      if (!variant) break;
      conversions += variant->metaType() != toVariant(argument, {})->metaType() ? 1 : 0;
      call.arguments.append(*variant);
    }
    if (std::cmp_not_equal(call.arguments.size(), arguments.size()) || (best && conversions >= fewestConversions))
      continue;
    best = call;
    fewestConversions = conversions;
  }
  if (best) return *best;
  if (overloads.isEmpty()) throwNoMember(object, "slot or invokable method", name, known);
  throw Failure(Reason::BadInput, "the method " + inQuotes(name) + " does not take these arguments",
                {"there is " + someOf(overloads)});
}

void runCall(const ElementPtr& element, const std::shared_ptr<Invocation>& call) {
  const auto storage = [](QVariant& variant, QMetaType type) -> void* {
    return type.id() == QMetaType::QVariant ? &variant : variant.data();
  };
  const QMetaType returned = call->method.returnMetaType();
  const bool returns = returned.isValid() && returned.id() != QMetaType::Void;
  QVariant result = returns && returned.id() != QMetaType::QVariant ? QVariant(returned) : QVariant();
  std::array<void*, mostArguments + 1> pointers{returns ? storage(result, returned) : nullptr};
  for (int i = 0; i < call->arguments.size(); ++i)
    pointers.at(i + 1) = storage(call->arguments[i], call->method.parameterMetaType(i));
  QObject* object = element->metaSubject();
  inThreadOf(object, [&] {
    QMetaObject::metacall(object, QMetaObject::InvokeMetaMethod, call->method.methodIndex(), pointers.data());
  });
  call->result = result;
}

Task<std::shared_ptr<Invocation>> startCall(Request& request, bool withArguments) {
  const List arguments = withArguments ? request.argument("arguments").get<List>() : List();
  const auto call = std::make_shared<Invocation>();
  const Locate locate = [&](Finder& finder) {
    ElementPtr element = finder.one(request.target());
    *call = prepareCall(element->metaSubject(), request.text("method"), arguments);
    return element;
  };
  const ElementPtr element = co_await request.waitFor(locate);
  request.begin();
  co_await deliver(runCall, element, call);
  co_return call;
}

Task<> callMethod(Request& request, bool withArguments) { co_await startCall(request, withArguments); }

Task<Value> resultOf(Request& request, bool withArguments) {
  const std::shared_ptr<Invocation> call = co_await startCall(request, withArguments);
  const bool returned = co_await request.waitUntil([&] { return call->result.has_value(); });
  if (!returned)
    throw Failure(Reason::AppError,
                  "the method " + inQuotes(request.text("method")) + " has not returned: it runs an event loop");
  const Value result = toText(fromVariant(*call->result));
  co_await loop().settle();
  co_return result;
}

}  // namespace

void addObjectVerbs(Verbs& verbs) {
  verbs.insert({{"setProperty", setProperty},
                {"propertyIs", propertyIs},
                {"propertyOf", propertyOf},
                {"callMethod", +[](Request& request) { return callMethod(request, false); }},
                {"callMethodWith", +[](Request& request) { return callMethod(request, true); }},
                {"resultOf", +[](Request& request) { return resultOf(request, false); }},
                {"resultOfWith", +[](Request& request) { return resultOf(request, true); }}});
}

}  // namespace uit::probe
