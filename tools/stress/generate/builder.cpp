#include "builder.hpp"

#include <algorithm>
#include <span>

namespace prime_ring::tools::generate {
namespace {

unsigned percent_for(const Feature& feature, Family family) {
  if (feature.families == always) return 100;
  const bool is_own = (feature.families & family) != 0;
  if (feature.families == exceptions) return is_own ? 80 : 0;
  // A compiler that lacks one of these loses the whole program.
  if (feature.standard > 20 && !feature.needs.empty()) return is_own ? 35 : 4;
  return is_own ? 70 : 14;
}

}  // namespace

Builder::Builder(Random seeded, Family family, int standard) : random(seeded), root(make(program)) {
  constexpr int radix = 31;  // odd, so that no event is ever shifted out
  root.number = radix;
  forms_.resize(grammar().size());
  const auto drawn_for =
      static_cast<Family>(family == exceptions ? exceptions | lifetimes : family);
  for (const Construct* construct : grammar()) {
    unsigned forms = 0;
    for (std::size_t form = 0; form < construct->forms.size(); ++form) {
      const Feature& feature = construct->forms[form];
      if (random.chance(percent_for(feature, drawn_for)) && feature.standard <= standard)
        forms |= 1U << form;
    }
    const unsigned emphasis = random.chance(20) ? 3 : 1;
    if ((forms & 1U) == 0) continue;
    forms_[construct->index] = forms;
    choices_.push_back({construct, construct->weight * emphasis});
    if (construct->step != nullptr) steps_.insert(steps_.end(), construct->weight / 5, construct);
  }
}

int Builder::declare(const Type& type, bool is_const) {
  is_const = is_const || type.category == Category::constant;
  variables.push_back(
      make(variable, type.as(is_const ? Category::constant : Category::lvalue), {}, new_name()));
  return variables.back().name;
}

Node Builder::start(const Construct& construct, const Type& type) {
  Node node = make(construct, type);
  node.form = static_cast<int>(random.below(construct.forms.size()));
  if (!allows(construct, node.form)) node.form = 0;
  return node;
}

Grown Builder::grow(const Construct& construct, const Type& type) {
  Node node = start(construct, type);
  const std::size_t visible = variables.size();
  --here.depth;
  const bool fits = construct.grow(*this, node);
  ++here.depth;
  if (fits) return node;
  variables.resize(visible);
  return std::nullopt;
}

Grown Builder::grow_any(Sort sort, const Type& type) {
  std::vector<const Construct*>& tickets = tickets_[{sort, here.depth > 0}];
  for (const Choice& it : tickets.empty() ? std::span(choices_) : std::span<Choice>()) {
    const bool fits =
        (it.construct->sorts & sort) != 0 && (here.depth > 0 || (it.construct->traits & leaf) != 0);
    tickets.insert(tickets.end(), fits ? it.weight : 0, it.construct);
  }
  for (int tries_left = here.depth > 0 ? 5 : 3; tries_left > 0 && !tickets.empty(); --tries_left) {
    if (Grown grown = grow(*random.one_of(tickets), type)) return grown;
  }
  return std::nullopt;
}

Node Builder::value() {
  Grown grown = grow_any(whole);
  return grown ? std::move(*grown) : make_literal(random.between(1, 9));
}

Node Builder::condition() {
  Grown made = tries(destructor, 55) ? grow(temporary) : std::nullopt;
  for (int steps = 0; made && steps < 4 && !made->type.is_number() && take_step(*made);) ++steps;
  const bool is_int = made && made->type.object() == Type{};
  return is_int ? make(load, {}, {std::move(*made)}) : value();
}

Node Builder::real_value() {
  Grown grown = grow_any(real, {random.chance(50) ? Scalar::f32 : Scalar::f64});
  return grown ? std::move(*grown) : make_literal(random.between(1, 9));
}

Grown Builder::initialiser(const Type& type) {
  if (type.is_reference()) {
    if (type.category == Category::constant && here.may_extend && random.chance(60)) {
      Grown made = initialiser(type.object());
      return made ? Grown(make(temporary, type.as(Category::xvalue), {*made})) : made;
    }
    return place([&](const Type& it) {
      return it.object() == type.object() && (it.category == Category::lvalue ||
                                              (type.category == Category::constant &&
                                               (here.may_extend || it.category == type.category)));
    });
  }
  if (type.is_number()) return type.is_real() ? real_value() : value();
  if (Grown grown = grow_any(type.is_pointer() ? pointer : maker, type)) return grown;
  if (type.is_pointer()) return std::nullopt;
  return grow(type.is_class() && !types.is_aggregate(type.cls) ? construction : braces, type);
}

bool Builder::take_step(Node& from) {
  for (std::size_t first = random.below(steps_.size()), turn = 0; turn < steps_.size(); ++turn) {
    Node node = start(*steps_[(first + turn) % steps_.size()], from.type);
    node.kids.push_back(std::move(from));
    const bool fits = node.construct->step(*this, node);
    from = fits ? Node(std::move(node)) : Node(std::move(node.kids[0]));
    if (fits) return true;
  }
  return false;
}

Grown Builder::place(const Fits& fits) {
  constexpr int longest_path = 7;
  for (int tries_left = here.depth > 1 ? 4 : 3; tries_left > 0; --tries_left) {
    Grown at = grow_any(generate::place, Type{}.as(Category::lvalue));
    for (int steps = 0; at && steps < longest_path; ++steps) {
      // An anonymous union has no name to stop at.
      const bool has_name = !at->is(member) || at->number == 0;
      if (has_name && fits(at->type) && (at->type.is_number() || random.chance(85))) return at;
      if (at->type.is_number() || !take_step(*at)) break;
    }
  }
  return std::nullopt;
}

Grown Builder::source(const Type& type) {
  return place([&](const Type& it) { return it.object() == type.object(); });
}

Node Builder::effect() {
  Grown grown =
      random.chance(45) ? grow_any(generate::place, Type{}.as(Category::lvalue)) : std::nullopt;
  return grown && !is_pure(*grown) ? std::move(*grown) : value();
}

Node Builder::statements(int most) {
  const Scope scope(*this);
  Node list = make(block);
  for (int left = random.between(1, most); left > 0; --left) adopt(list.kids, grow_any(statement));
  return list;
}

Type Builder::some_scalar() {
  if (tries(reals, 20)) return {random.chance(50) ? Scalar::f32 : Scalar::f64};
  if (tries(enumerations, 15))
    return {random.chance(50) ? Scalar::plain_enum : Scalar::scoped_enum};
  return {tries(other_integers, 70)
              ? static_cast<Scalar>(random.below(static_cast<std::size_t>(Scalar::f32)))
              : Scalar::i32};
}

int Builder::some_class() {
  if (usable_classes.empty()) return 0;
  return random.chance(45) ? usable_classes.back() : random.one_of(usable_classes);
}

Type Builder::some_type() {
  if (allows(arrays) && tries(strings, 7)) {
    const Scalar letter =
        random.one_of(std::array{Scalar::i8, Scalar::u8, Scalar::c8, Scalar::c16, Scalar::c32});
    return {.scalar = letter, .extent = random.between(1, 5)};
  }
  const int cls = random.chance(62) ? some_class() : 0;
  Type type = cls != 0 ? class_type(cls) : some_scalar();
  type.pointer = tries(pointers, 15);
  if (tries(arrays, 22)) {
    // Evaluators keep the tail of a long array as one value, until it is written.
    const bool is_long = random.chance(12) && types.can_default(type, true);
    type.extent = is_long ? random.between(4, 11) : random.between(1, 3);
  }
  return type;
}

}  // namespace prime_ring::tools::generate
