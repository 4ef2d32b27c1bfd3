// The tokens of scripts and vocabularies.
//
// This lexer reads ASCII only, which makes its automaton a small table (tabulate.cpp). For other characters its input
// (compiler/syntax/characters.h) stands in x for a letter, a space for any space, and one of the control codes below
// for the rest.
lexer grammar UitLexer;

tokens { COMMA }

fragment MARK : '\u0001';       // a combining mark or a joiner
fragment LONE : '\u0002';       // a symbol outside ASCII
fragment IDEOGRAPH : '\u0003';  // Han, kana or Thai: a word by itself
fragment CURLY : '\u0004';      // a typographic double quote
fragment HASH : '\u0005';       // a # that starts a comment

fragment LETTER : [a-zA-Z_];
fragment DIGITS : [0-9]+;
fragment BREAK : '\r' '\n'? | '\n';
fragment BLANK : [ \t];
fragment QUOTES : '"""' | CURLY CURLY CURLY;
fragment IDENTIFIER : (LETTER | IDEOGRAPH) (LETTER | IDEOGRAPH | MARK | [0-9])*;

NEWLINE : BREAK;
SPACE : BLANK+ -> skip;
COMMENT : HASH ~[\r\n]*;
WORD : LETTER (LETTER | MARK | [0-9'\-])* | IDEOGRAPH MARK*;
NUMBER : '-'? DIGITS ('.' DIGITS)?;
// One that is never closed takes the rest of the file, which makes it one error.
BLOCK_TEXT : QUOTES BLANK* [\r\n] (BLOCK_LINE [\r\n])* (BLANK* QUOTES | BLOCK_LINE EOF);
fragment BLOCK_LINE
  : BLANK* ( ~[ \t"\u0004\r\n] ~[\r\n]*
           | '"' '"'? (~["\r\n] ~[\r\n]*)?
           | CURLY CURLY? (~[\u0004\r\n] ~[\r\n]*)?
           )?
  ;
RAW_TEXT : '`' ~[`\r\n]* '`';
RAW_OPEN : '`';
// Text inside a declared sentence, as in "Pick {size: one of \"S\", \"M\"}".
ESCAPED_TEXT : '\\"' ~["\\\r\n]* '\\"';
TEXT_OPEN : '"' -> pushMode(TEXT);
CURLY_OPEN : CURLY -> type(TEXT_OPEN), pushMode(CURLY_TEXT);
PARAMETER_OPEN : '{' BLANK* IDENTIFIER BLANK* ':' -> pushMode(DEFAULT_MODE);
BRACE_OPEN : '{' -> pushMode(EXPRESSION);
// The token stream pops the mode, since a stray brace has none to pop.
PARAMETER_CLOSE : '}';
BRACKET_OPEN : '[';
BRACKET_CLOSE : ']';
SYMBOL : . MARK*;

mode TEXT;
TEXT_CLOSE : '"' -> popMode;
CHARACTERS : ~["\\{\r\n]+;
ESCAPE : '\\' ~[\r\n]?;
TEXT_PARAMETER : PARAMETER_OPEN -> type(PARAMETER_OPEN), pushMode(DEFAULT_MODE);
TEXT_BRACE : '{' -> type(BRACE_OPEN), pushMode(EXPRESSION);
TEXT_NEWLINE : BREAK -> type(NEWLINE);

mode CURLY_TEXT;
CURLY_CLOSE : CURLY -> type(TEXT_CLOSE), popMode;
CURLY_CHARACTERS : ~[\u0004\\{\r\n]+ -> type(CHARACTERS);
CURLY_ESCAPE : ESCAPE -> type(ESCAPE);
CURLY_PARAMETER : PARAMETER_OPEN -> type(PARAMETER_OPEN), pushMode(DEFAULT_MODE);
CURLY_BRACE : '{' -> type(BRACE_OPEN), pushMode(EXPRESSION);
CURLY_NEWLINE : BREAK -> type(NEWLINE);

mode EXPRESSION;
BRACE_CLOSE : '}' -> popMode;
AND : [aA] [nN] [dD];
OR : [oO] [rR];
NOT : [nN] [oO] [tT];
NAME : IDENTIFIER;
COMPARISON : '==' | '!=' | '<' | '<=' | '>' | '>=';
PLUS : '+';
MINUS : '-';
TIMES : [*/%];
PAREN_OPEN : '(';
PAREN_CLOSE : ')';
EXPRESSION_COMMA : ',' -> type(COMMA);
EXPRESSION_NUMBER : DIGITS ('.' DIGITS)? -> type(NUMBER);
EXPRESSION_RAW : RAW_TEXT -> type(RAW_TEXT);
EXPRESSION_ESCAPED : ESCAPED_TEXT -> type(ESCAPED_TEXT);
EXPRESSION_TEXT : '"' -> type(TEXT_OPEN), pushMode(TEXT);
EXPRESSION_CURLY : CURLY -> type(TEXT_OPEN), pushMode(CURLY_TEXT);
EXPRESSION_BRACKET_OPEN : '[' -> type(BRACKET_OPEN);
EXPRESSION_BRACKET_CLOSE : ']' -> type(BRACKET_CLOSE);
EXPRESSION_SPACE : BLANK+ -> skip;
EXPRESSION_NEWLINE : BREAK -> type(NEWLINE);
UNEXPECTED : .;
