// Shrinks a tree. The machine gives each smaller one its own result, so any valid edit will do.
#include <common/text.hpp>
#include <ranges>
#include <set>
#include <stress/program/shrink.hpp>

#include "generate.hpp"
#include "kit.hpp"

namespace prime_ring::tools::generate {
namespace {

bool has_trait(const Node& node, Trait trait) { return (node.construct->traits & trait) != 0; }
bool is_statement(const Node& node) {
  return (node.construct->sorts & statement) != 0 || node.is(spring);
}
bool is_expression(const Node& node) {
  return (node.construct->sorts & any_expression) != 0 || node.construct->step != nullptr ||
         node.is(log_value);
}
bool is_value(const Node& node) {
  return is_expression(node) && node.type.is_number() && !node.type.is_reference();
}

/// Leaves out the innermost list item round each use of a name that is gone. False if there is
/// none.
bool drop_dangling(Node& node, const std::set<int>& declared) {
  if ((has_trait(node, refers) && !declared.contains(node.name)) ||
      (node.type.cls != 0 && !declared.contains(node.type.cls)))
    return false;
  for (std::size_t at = node.kids.size(); at-- > 0;) {
    if (drop_dangling(node.kids[at], declared)) continue;
    if (at < node.construct->list_from) return false;
    node.kids.erase(node.kids.begin() + static_cast<std::ptrdiff_t>(at));
  }
  return true;
}

std::size_t size_of(const Node& root) {
  std::size_t size = 0;
  for_each_node(root, [&](const Node& /*it*/) { ++size; });
  return size;
}

/// A literal 0 would not show in the log, nor differ from what was never written.
std::size_t weight_of_number(const Node& node) {
  if (node.number < 0 || node.number > 10) return 4;
  if (node.number == 0) return node.is(literal) ? 3 : 0;
  return node.number > 2 ? 2 : static_cast<std::size_t>(node.number) - 1;
}

/// Every edit that is kept must lower this, so that reduction ends.
std::size_t weight_of(const Node& root) {
  std::size_t weight = 0;
  for_each_node(root, [&](const Node& it) {
    const bool is_plain =
        it.is(literal) || it.is(nothing) || it.is(discard) || it.is(block) || it.is(leave);
    weight += (is_plain ? 20U : 30U) + (it.form != 0 ? 3U : 0U) +
              (it.type.scalar != Scalar::i32 ? 3U : 0U) + static_cast<std::size_t>(it.type.extent) +
              weight_of_number(it);
  });
  return weight;
}

struct Edit {
  enum class Kind {
    remove,
    hoist,
    discard,
    give_back,
    become_solve,
    splice,
    number,
    plain_form,
    empty,
    retype,
    shorten
  };
  Kind kind;
  int id;
  std::int64_t other = 0;  // the id of a descendant, or a number

  friend auto operator<=>(const Edit&, const Edit&) = default;
};

class EditList {
 public:
  explicit EditList(const Node& tree) {
    Machine machine(tree, false);
    machine.seen = &seen_;
    machine.run_program();
    visit(tree, false);
    std::ranges::sort(edits_, [](const auto& a, const auto& b) {
      return std::tie(b.first, a.second) < std::tie(a.first, b.second);
    });
  }

  [[nodiscard]] std::vector<Edit> in_order() const {
    std::vector<Edit> all;
    all.reserve(edits_.size());
    for (const auto& [gain, edit] : edits_) all.push_back(edit);
    return all;
  }

 private:
  using enum Edit::Kind;

  void visit(const Node& node, bool is_optional) {
    const std::size_t size = size_of(node);
    const auto add = [&](Edit::Kind kind, std::size_t gain, std::int64_t other = 0) {
      edits_.push_back({gain, {kind, node.id, other}});
    };
    if (is_optional || is_statement(node)) add(remove, size + 1);
    if (node.is(block)) add(splice, 1);
    if (node.is(function) || node.is(method) || node.is(lambda)) add(become_solve, 2);
    if (node.form != 0 && !node.is(field)) add(plain_form, 0);
    if (node.is(field) && node.form != 0 && node.form != anonymous_union &&
        node.form != reference_field)
      add(plain_form, 0);
    if (node.type.scalar != Scalar::i32 && !node.is(leave) && !node.is(log_value))
      edits_.push_back({0, {retype, 0, static_cast<int>(node.type.scalar)}});
    if (node.type.extent > 1) edits_.push_back({1, {shorten, 0, node.type.extent}});
    if (node.is(program)) add(number, 0, 10);
    if (is_value(node)) {
      const Wide last = seen_.contains(node.id) ? seen_[node.id].whole : 1;
      for (const Wide value : {Wide{1}, last, Wide{0}, Wide{2}}) {
        if (value > -1000 && value < 1000)
          add(number, value == 0 ? 0 : size - 1, static_cast<std::int64_t>(value));
      }
    } else if (is_expression(node) && !node.type.is_reference() && !node.type.is_pointer()) {
      add(empty, size - 1);
    }
    for (const Node& kid : node.kids) {
      for_each_node(kid, [&](const Node& inner) { add_replacements(node, size, inner); });
    }
    for (std::size_t at = 0; at < node.kids.size(); ++at)
      visit(node.kids[at], at >= node.construct->list_from);
  }

  void add_replacements(const Node& node, std::size_t size, const Node& inner) {
    const auto add = [&](Edit::Kind kind) {
      edits_.push_back({(size - size_of(inner)) / 2, {kind, node.id, inner.id}});
    };
    if (is_statement(node) && !node.is(block)) {
      if (is_statement(inner)) add(hoist);
      if (is_expression(inner) && !is_pure(inner) && !inner.type.is_array() &&
          !inner.is(uninitialised))
        add(Edit::Kind::discard);
      if (is_value(inner) && !node.is(leave) && !inner.is(literal)) add(give_back);
    } else if (is_expression(node) && is_expression(inner) &&
               ((is_value(node) && is_value(inner)) || node.type == inner.type)) {
      add(hoist);
    }
  }

  std::map<int, Number> seen_;
  std::vector<std::pair<std::size_t, Edit>> edits_;
};

struct Found {
  Node* parent = nullptr;
  Node* node = nullptr;
};

Found find_by_id(Node& root, std::int64_t id) {
  Found found{nullptr, root.id == id ? &root : nullptr};
  for_each_node(root, [&](Node& it) {
    for (Node& kid : it.kids) {
      if (kid.id == id) found = {&it, &kid};
    }
  });
  return found;
}

void change_types(Node& tree, const Edit& edit) {
  for_each_node(tree, [&](Node& it) {
    if (edit.kind == Edit::Kind::retype) {
      if (it.type.scalar == static_cast<Scalar>(edit.other) && !it.is(leave) && !it.is(log_value))
        it.type.scalar = Scalar::i32;
    } else if (it.type.extent == edit.other) {
      --it.type.extent;
      if (it.is(braces) && std::ssize(it.kids) > it.type.extent) it.kids.pop_back();
    }
  });
}

/// False if the edit no longer fits the tree.
bool make_edit(Node& tree, const Edit& edit) {
  using enum Edit::Kind;
  if (edit.kind == retype || edit.kind == shorten) return change_types(tree, edit), true;
  const auto [parent, node] = find_by_id(tree, edit.id);
  if (node == nullptr) return false;
  if (parent == nullptr) return node->number = edit.other, edit.kind == number;
  const auto at = parent->kids.begin() + (node - parent->kids.data());
  const bool is_optional =
      static_cast<std::size_t>(at - parent->kids.begin()) >= parent->construct->list_from;
  const Node* const inner = find_by_id(*node, edit.other).node;
  const Type type = node->type;
  std::vector<Node>& entry = tree.kids.back().kids[0].kids;
  switch (edit.kind) {
    case remove:
      if (at == parent->kids.begin() && (parent->is(branch) || parent->is(selection)))
        parent->form = 0;
      if (is_optional)
        parent->kids.erase(at);
      else
        *node = make(nothing);
      if (parent->is(braces) && parent->kids.empty()) parent->form = 0;
      return true;
    case hoist:
      return inner != nullptr && (*node = Node(*inner), true);
    case Edit::Kind::discard:
      return inner != nullptr && (*node = discarded(*inner), true);
    case give_back:
      return inner != nullptr && find_by_id(tree.kids.back(), edit.id).node != nullptr &&
             parent->is(block) &&
             (*node = make(leave, {Scalar::i64}, {*inner}),
              parent->kids.erase(at + 1, parent->kids.end()), true);
    case become_solve: {
      Node body = node->kids[0];
      for_each_node(body, [](Node& it) {
        if (it.is(leave)) it = discarded(it.kids[0]);
      });
      entry = {std::move(body), make(leave, {Scalar::i64}, {make(log_value, {Scalar::u32})})};
      return true;
    }
    case splice: {
      if (!parent->is(block)) return false;
      const std::vector<Node> inside = std::move(node->kids);
      parent->kids.insert(parent->kids.erase(at), inside.begin(), inside.end());
      return true;
    }
    case number:
      return is_value(*node) && (*node = make_literal(edit.other), true);
    case plain_form:
      if (node->is(field)) {
        const int name = node->name;
        for_each_node(tree, [&](Node& it) { it.type.bits = it.name == name ? 0 : it.type.bits; });
      }
      return node->form = 0, true;
    default:
      if (!is_expression(*node) || is_value(*node) || type.is_reference()) return false;
      *node = type.is_class() && !Types(tree).is_aggregate(type.cls)
                  ? make(construction, type, {make_literal(1)})
                  : make(braces, type);
      return !node->is(braces) || Types(tree).can_default(type, true);
  }
}

/// New nodes get ids that were never used, so that an edit of an earlier tree cannot hit them.
void give_ids(Node& tree, int& highest) {
  std::set<int> taken = {0};
  for_each_node(tree, [&](Node& it) {
    if (!taken.insert(it.id).second) it.id = ++highest;
  });
}

}  // namespace

void tidy(Node& tree) {
  for (std::size_t before = 0; before != size_of(tree);) {
    before = size_of(tree);
    std::set<int> declared;
    std::set<int> used = {0};
    for (const Node& it : tree.kids | std::views::reverse) {
      if (!used.contains(it.name)) continue;
      for_each_node(it, [&](const Node& inner) {
        if (has_trait(inner, declares)) declared.insert(inner.name);
        used.insert({inner.type.cls, has_trait(inner, refers) ? inner.name : 0});
      });
    }
    std::erase_if(tree.kids, [&](const Node& it) { return !used.contains(it.name); });
    drop_dangling(tree, declared);
  }
}

namespace {

/// Nothing unless the edit fits, and gives a smaller program with the same trap or none.
std::optional<Program> edited(const Program& from, const Edit& edit, int& highest_id) {
  Node tree = *from.tree;
  if (!make_edit(tree, edit)) return std::nullopt;
  tidy(tree);
  const auto lacks_return = [](const Node& it) {
    return (it.is(function) || it.is(method) || it.is(lambda)) &&
           !any_node(it.kids[0], [](const Node& inner) { return inner.is(leave); });
  };
  if (any_node(tree, lacks_return) || weight_of(tree) >= weight_of(*from.tree)) return std::nullopt;
  give_ids(tree, highest_id);
  std::optional<Program> next = finish(std::move(tree), from.family);
  // A trap may come out of a discarded expression.
  const bool is_same = next && (!next->has_trap || next->facts.undefined == from.facts.undefined ||
                                from.facts.undefined == Undefined::in_discarded_expression);
  return is_same ? next : std::nullopt;
}

Program with_ids(Program whole, int& highest_id) {
  Node tree = *whole.tree;
  for_each_node(tree, [&](Node& it) { it.id = ++highest_id; });
  whole.tree = std::make_shared<const Node>(std::move(tree));
  return whole;
}

/// The edits that would take away the first node of `topic`, the least first.
std::vector<Edit> edits_against(const Node& node, Topic topic, bool is_optional) {
  std::vector<const Feature*> features;
  add_features(node, features);
  std::vector<Edit> edits;
  const bool has_it = std::ranges::count(features, topic, &Feature::topic) > 0;
  if (has_it && node.form != 0 && node.construct->forms[0].topic != topic && !node.is(field))
    edits.push_back({Edit::Kind::plain_form, node.id});
  for (std::size_t at = 0; !has_it && edits.empty() && at < node.kids.size(); ++at) {
    edits = edits_against(node.kids[at], topic, at >= node.construct->list_from);
  }
  if (!has_it && edits.empty()) return edits;
  if (is_value(node)) edits.push_back({Edit::Kind::number, node.id, 1});
  if (is_optional || is_statement(node)) edits.push_back({Edit::Kind::remove, node.id});
  if (edits.empty()) edits.push_back({Edit::Kind::empty, node.id});
  return edits;
}

}  // namespace

bool is_simpler(const Program& a, const Program& b) {
  return weight_of(*a.tree) < weight_of(*b.tree);
}

std::optional<Program> without(const Program& whole, Topic topic) {
  int highest_id = 0;
  std::optional<Program> rest = with_ids(whole, highest_id);
  while (rest && rest->facts.topics.contains(topic)) {
    const Program before = *std::exchange(rest, std::nullopt);
    for (const Edit& edit : edits_against(*before.tree, topic, false)) {
      if (!rest) rest = edited(before, edit, highest_id);
    }
  }
  return rest;
}

Program reduced(Program start, std::size_t width,
                const std::function<std::vector<bool>(const std::vector<Program>&)>& still_fail) {
  int highest_id = 0;
  return shrink(
      with_ids(std::move(start), highest_id), width,
      [](const Program& it) { return EditList(*it.tree).in_order(); },
      [&](const Program& from, const Edit& edit) { return edited(from, edit, highest_id); },
      still_fail);
}

}  // namespace prime_ring::tools::generate
