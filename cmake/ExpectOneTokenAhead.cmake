# Run with -DPARSER=FILE after ANTLR has written that file. For a choice that one token does not decide, ANTLR calls
# adaptivePredict, which reads ahead and rewinds. compiler/syntax/tokens.h can do neither, so lines would be misread.

file(STRINGS "${PARSER}" lines REGEX "Context\\* UitParser::[A-Za-z]+\\(\\) {|adaptivePredict")
set(rules "")
foreach(line IN LISTS lines)
  if(line MATCHES "adaptivePredict")
    list(APPEND rules "${rule}")
  elseif(line MATCHES "UitParser::([A-Za-z]+)\\(")
    set(rule "${CMAKE_MATCH_1}")
  endif()
endforeach()

if(lines MATCHES "adaptivePredict")
  list(REMOVE_DUPLICATES rules)
  list(JOIN rules ", " rules)
  # Without the file, the next build cannot take it for up to date.
  file(REMOVE "${PARSER}")
  message(FATAL_ERROR "grammar/UitParser.g4 needs more than one token of look-ahead (adaptivePredict) in: ${rules}. "
                      "The token stream cannot rewind, so start each alternative with a token of its own.")
endif()
