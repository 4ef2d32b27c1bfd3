// Properties and methods, through Qt's meta-object system.
#include <QMetaMethod>
#include <QMetaProperty>
#include <algorithm>
#include <array>

#include "runtime/probe/core/object_search.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/verbs/properties.h"
#include "runtime/probe/verbs/variants.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

constexpr std::size_t mostArguments = 10;

Task<> setProperty(Request& request) {
  const Locate locate = [&](Finder& finder) {
    ElementPtr element = finder.one(request.target());
    expectProperty(*element, request.text("name"));
    return element;
  };
  const ElementPtr element = co_await request.waitFor(locate);
  request.begin();
  co_await deliver(writeProperty, element, request.text("name"), request.argument("value"));
}

Value propertyOf(Request& request, Finder& finder) {
  const auto [variant, names] = readProperty(*subject(request, finder), request.text("name"));
  return toText(fromVariant(variant, names));
}

Value propertyIs(Request& request, Finder& finder) {
  const ElementPtr element = subject(request, finder);
  const auto [variant, names] = readProperty(*element, request.text("name"));
  const Value& wanted = request.argument("value");
  const Value seen = fromVariant(variant, names);
  if (seen == wanted || toText(seen) == toText(wanted)) return {};
  if (seen.is<Text>() && isJustThat(toQt(seen.get<Text>()), toQt(toText(wanted)))) return {};
  // "red" and "#ff0000" are one colour.
  const std::optional<QVariant> converted = toVariant(wanted, variant.metaType(), names);
  if (converted && fromVariant(*converted, names) == seen) return {};
  const std::string message =
      "the property " + inQuotes(request.text("name")) + " of " + spell(request.target()) + " has another value";
  if (element->metaSubject()->property("echoMode").toInt() != 0)
    throw Failure(Reason::CheckFailed, message, {"a password's content is never shown"});
  throw Failure::mismatch(message, spell(wanted), spell(seen));
}

struct Invocation {
  QMetaMethod method;
  QVariantList arguments;
  // In place of the method.
  std::function<QVariant()> getter;
  QMetaEnum resultNames;
  std::optional<QVariant> result;
};

// Qt's habits give the property "checked" the getter `checked`, `isChecked`, `hasChecked` or `getChecked`.
QMetaProperty propertyReadBy(const QMetaObject& type, const QString& getter) {
  for (const QString prefix : {"", "is", "has", "get"}) {
    if (!getter.startsWith(prefix) || getter == prefix) continue;
    QString name = getter.mid(prefix.size());
    if (!prefix.isEmpty() && !name.front().isUpper()) continue;
    if (!prefix.isEmpty()) name.front() = name.front().toLower();
    const QMetaProperty property = type.property(type.indexOfProperty(name.toUtf8().constData()));
    // `hasText` is no name for the text.
    if (property.isValid() && (prefix.isEmpty() || prefix == "get" || property.typeId() == QMetaType::Bool))
      return property;
  }
  return {};
}

// Adds what it has considered to `known` and `overloads`.
std::optional<Invocation> prepareGetter(QObject* object, const QString& name, const List& arguments, QStringList& known,
                                        QStringList& overloads) {
  Getters getters;
  for (Toolkit* toolkit : toolkits()) toolkit->addGetters(object, getters);
  known += getters.keys();
  const QMetaObject& type = *object->metaObject();
  known += propertyNamesOf(type);

  if (const auto found = getters.constFind(name); found != getters.constEnd()) {
    overloads.append(name + u'(' + QStringList(found->parameterCount, "int").join(u',') + u')');
    QList<int> numbers;
    for (const Value& argument : arguments) {
      if (const auto number = toVariant(argument, QMetaType::fromType<int>())) numbers.append(number->toInt());
    }
    if (numbers.size() == found->parameterCount && numbers.size() == std::ssize(arguments))
      return Invocation{.getter = [call = found->call, numbers] { return call(numbers); }};
  }
  const QMetaProperty property = propertyReadBy(type, name);
  if (!property.isValid()) return std::nullopt;
  overloads.append(name + "()");
  if (!arguments.empty()) return std::nullopt;
  return Invocation{.getter = [=] { return property.read(object); }, .resultNames = property.enumerator()};
}

// Of the overloads that take these arguments, the one that needs the fewest conversions.
Invocation prepareCall(QObject* object, const QString& name, const List& arguments) {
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
  if (!best) best = prepareGetter(object, name, arguments, known, overloads);
  if (best) return *best;
  if (overloads.isEmpty()) throwNoMember(classNameOf(object), "slot, invokable method or getter", name, known);
  throw Failure(Reason::BadInput, "the method " + inQuotes(name) + " does not take these arguments",
                {"there is " + someOf(overloads)});
}

void runCall(const ElementPtr& element, const std::shared_ptr<Invocation>& call) {
  if (call->getter) return inThreadOf(element->metaSubject(), [&] { call->result = call->getter(); });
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
  const ElementPtr element = co_await request.waitFor(locating(request.target()));
  // No object gains a method by being waited for.
  const auto call =
      std::make_shared<Invocation>(prepareCall(element->metaSubject(), request.text("method"), arguments));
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
  const Value result = toText(fromVariant(*call->result, call->resultNames));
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
