// One line of a script or a vocabulary.
//
// The grammar is flat on purpose. A line is a run of words and values; compiler/syntax/ tells statements apart by their
// shape and pairs the blocks, and the matcher knows sentences and targets. One token of look-ahead decides every rule.
// The actions build the nodes of compiler/syntax/node.h: leaf() takes the token just read, and close() makes one node
// of all since open(). collapse() does the same unless there is only one.
parser grammar UitParser;

options { tokenVocab = UitLexer; superClass = NodeBuilder; }

@header {
#include "compiler/syntax/node_builder.h"
}

line : atoms (NEWLINE | EOF);

// The loop is inside the rule, as entering a rule costs more than reading a word.
atoms
  : ( WORD {leaf(Node::Word);}
    | SYMBOL {leaf(Node::Symbol);}
    | NUMBER {leaf(Node::Number);}
    | BLOCK_TEXT {leaf(Node::BlockText);}
    | {open();} BRACKET_OPEN atoms BRACKET_CLOSE {close(Node::Brackets);}
    | text
    | insertion
    )*
  ;

text
  : {open();} TEXT_OPEN (CHARACTERS {leaf(Node::Characters);} | ESCAPE {leaf(Node::Escape);} | insertion)* TEXT_CLOSE
    {close(Node::Text);}
  | RAW_TEXT {leaf(Node::RawText);}
  | ESCAPED_TEXT {leaf(Node::EscapedText);}
  ;

insertion
  : {open();} BRACE_OPEN expression BRACE_CLOSE {close(Node::Braces);}
  | {open();} PARAMETER_OPEN {parameterName();} atoms PARAMETER_CLOSE {close(Node::Parameter);}
  ;

expression : {open();} conjunction (OR {leaf(Node::Operator);} conjunction)* {collapse(Node::Chain);};
conjunction : {open();} negation (AND {leaf(Node::Operator);} negation)* {collapse(Node::Chain);};
negation : {open();} (NOT {leaf(Node::Operator);})* comparison {collapse(Node::Prefixed);};
comparison : {open();} sum (COMPARISON {leaf(Node::Operator);} sum)? {collapse(Node::Chain);};
sum : {open();} product ((PLUS | MINUS) {leaf(Node::Operator);} product)* {collapse(Node::Chain);};
product : {open();} signedValue (TIMES {leaf(Node::Operator);} signedValue)* {collapse(Node::Chain);};
signedValue : {open();} (MINUS {leaf(Node::Operator);})* indexed {collapse(Node::Prefixed);};
indexed : {open();} primary (BRACKET_OPEN expression BRACKET_CLOSE)* {collapse(Node::Indexed);};

primary
  : {open();} NUMBER {leaf(Node::Number);} (NAME {leaf(Node::Word);})? {collapse(Node::Quantity);}
  | {open();} NAME {leaf(Node::Word);} arguments? {collapse(Node::Call);}
  | {open();} BRACKET_OPEN (expression (COMMA expression)*)? BRACKET_CLOSE {close(Node::List);}
  | arguments
  | text
  ;

arguments : {open();} PAREN_OPEN (expression (COMMA expression)*)? PAREN_CLOSE {close(Node::Parentheses);};
