#include <uit/expressions.h>

namespace uit {

Int toInt(const Value& value) { return op::toInt({value}).get<Int>(); }
double toNumber(const Value& value) { return op::toNumber({value}).get<double>(); }

Text join(std::initializer_list<Value> pieces) { return op::join(pieces); }
Int length(const Value& textOrList) { return op::length({textOrList}).get<Int>(); }
Text elementAt(const Text& text, Int index) { return op::index({text, index}).get<Text>(); }

}  // namespace uit
