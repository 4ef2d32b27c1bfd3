#include "compiler/syntax/node_builder.h"

#include "compiler/syntax/text.h"

namespace uit::syntax {

void NodeBuilder::buildInto(llvm::BumpPtrAllocator& arena, std::string_view text) {
  arena_ = &arena;
  text_ = text;
  setBuildParseTree(false);
}

Atoms NodeBuilder::takeFrom(std::size_t firstNode) {
  const Atoms taken = Atoms(nodes_).drop_front(firstNode).copy(*arena_);
  nodes_.resize(firstNode);
  return taken;
}

Atoms NodeBuilder::finishLine() {
  if (!openings_.empty()) nodes_.resize(openings_.front().firstNode);
  openings_.clear();
  _tracker.reset();
  return takeFrom(0);
}

void NodeBuilder::leaf(Node::Kind kind) {
  Range range = _input->previous().range;
  // In `1-2` and `{n}-2` the hyphen stands between two values, and is no sign.
  if (kind == Node::Number && text_[range.begin] == '-' && !nodes_.empty() && nodes_.back().range.end == range.begin &&
      (nodes_.back().kind == Node::Number || nodes_.back().kind == Node::Braces ||
       nodes_.back().kind == Node::Parameter)) {
    nodes_.push_back({.kind = Node::Symbol, .range = {range.begin, range.begin + 1}});
    ++range.begin;
  }
  nodes_.push_back({.kind = kind, .range = range});
}

void NodeBuilder::parameterName() {
  const Range token = _input->previous().range;
  const auto begin = token.begin + 1 + static_cast<std::uint32_t>(indentationOf(text_.substr(token.begin + 1)));
  std::uint32_t end = begin;
  while (end + 1 < token.end && indentationOf(text_.substr(end)) == 0) ++end;
  nodes_.push_back({.kind = Node::Word, .range = {begin, end}});
}

void NodeBuilder::open() { openings_.push_back({nodes_.size(), _input->next().range.begin}); }

void NodeBuilder::close(Node::Kind kind) {
  const Opening opening = openings_.back();
  openings_.pop_back();
  const Atoms children = takeFrom(opening.firstNode);
  const Range range{opening.offset, _input->previous().range.end};
  nodes_.push_back({kind, static_cast<std::uint32_t>(children.size()), range, children.data()});
}

void NodeBuilder::collapse(Node::Kind kind) {
  if (nodes_.size() - openings_.back().firstNode == 1) {
    openings_.pop_back();
  } else {
    close(kind);
  }
}

}  // namespace uit::syntax
