// How a class is drawn.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

/// Grows one class at the end of the program, where the builder's questions about it are answered.
class ClassBuilder {
 public:
  explicit ClassBuilder(Builder& builder)
      : b_(builder), scope_(builder), name_(builder.new_name()) {
    b_.root.kids.push_back(make(definition, {}, {}, name_));
    b_.here = {.depth = 2, .may_log = false, .may_extend = false};
  }

  bool grow_union(bool anonymous) {
    own().form = union_class;
    own().number = anonymous ? 1 : 0;
    const int with_default = b_.random.between(0, 5);
    for (int at = 0, count = b_.random.between(1, 3); at < count; ++at) {
      Type type = b_.some_type();
      if (anonymous && !(b_.types.is_trivially_copied(type) && b_.types.is_trivially_made(type)))
        type = b_.some_scalar();
      Node it = make(field, type, {}, b_.new_name());
      if (!anonymous) add_gap();
      if (at == with_default && !anonymous) adopt(it.kids, b_.initialiser(type));
      own().kids.push_back(std::move(it));
    }
    return true;
  }

  bool grow_class(int anonymous) {
    add_bases();
    if (anonymous == 0 && can_inherit_constructor() &&
        b_.tries(constructor, 35, inherited_constructor))
      return grow_heir();
    const bool must = b_.types.is_polymorphic(name_) || !b_.types.virtual_bases(name_).empty();
    const bool inherits_virtual = must;
    has_constructor_ =
        must ||
        (anonymous == 0 &&
         b_.tries(constructor, b_.usable_classes.empty() && b_.allows(destructor) ? 90 : 35));
    b_.here.may_log = has_constructor_;
    if (has_constructor_ && !initialise_bases()) return false;
    b_.here.self = name_;
    for (int left = count_fields(); left > 0; --left) {
      if (!add_field()) return false;
    }
    if (anonymous != 0 && !has_constructor_)
      own().kids.push_back({&field, class_type(anonymous), {}, b_.new_name(), anonymous_union});
    if (has_constructor_) declare_special_members();
    add_comparisons();
    b_.here.has_whole_self = true;
    if (!add_methods(inherits_virtual)) return false;
    if (has_constructor_) define_special_members();
    return true;
  }

  [[nodiscard]] int name() const { return name_; }

 private:
  Node& own() { return b_.root.kids.back(); }

  int count_fields() {
    if (has_constructor_) return b_.random.between(1, 2);
    return b_.random.chance(8) ? 0 : b_.random.between(own().kids.empty() ? 1 : 0, 3);
  }

  void add_gap() {
    if (b_.tries(gap, 15))
      own().kids.push_back({.construct = &gap, .number = b_.random.between(0, 5)});
  }

  bool can_inherit_constructor() {
    return own().kids.size() == 1 && !b_.types.is_aggregate(own().kids[0].type.cls) &&
           b_.types.virtual_bases(name_).empty();
  }

  /// An inherited constructor acts as one that only passes its argument on.
  bool grow_heir() {
    const Type above = own().kids[0].type;
    b_.here.self = name_;
    for (int left = b_.random.between(0, 2); left > 0; --left) {
      const std::size_t before = own().kids.size();
      add_field();
      if (!may_omit(own().kids.back())) own().kids.resize(before);
    }
    constructor_ = {&constructor, {}, {make(block)}, b_.new_name(), inherited_constructor};
    constructor_.kids.push_back(
        make(given, above, {make(construction, above, {parameter_value()})}, above.cls));
    own().kids.push_back(std::move(constructor_));
    return add_methods(b_.types.is_polymorphic(name_));
  }

  [[nodiscard]] bool may_omit(const Node& it) const {
    return !it.kids.empty() || (it.form != const_field && b_.types.can_default(it.type, false));
  }

  void add_bases() {
    std::vector<int> chosen;
    for (int left = b_.tries(base, 60) ? b_.random.between(1, 3) : 0; left > 0; --left) {
      const int cls = b_.some_class();
      // A direct base that is also an indirect one could not be named.
      const auto is_kin = [&](int other) {
        return std::ranges::count(b_.types.lineage(other), cls) +
                   std::ranges::count(b_.types.lineage(cls), other) >
               0;
      };
      if (cls == 0 || b_.types.is_union(cls) || std::ranges::any_of(chosen, is_kin)) continue;
      own().kids.push_back(
          {&base, class_type(cls), {}, 0, b_.tries(base, 55, virtual_form) ? virtual_form : 0});
      const std::vector<int> once = b_.types.unambiguous(name_);
      if (std::ranges::all_of(b_.types.virtual_bases(name_),
                              [&](int it) { return std::ranges::count(once, it) > 0; })) {
        chosen.push_back(cls);
      } else {
        own().kids.pop_back();
      }
    }
  }

  /// With the constructor's parameter in sight.
  Grown with_parameter(const auto& grow) {
    const Builder::Scope scope(b_);
    b_.variables.push_back(make(variable, Type{}.as(Category::constant), {}, constructor_.name));
    return grow();
  }
  [[nodiscard]] Node parameter_value() const {
    return make(load, {}, {make(variable, Type{}.as(Category::constant), {}, constructor_.name)});
  }

  bool initialise_bases() {
    constructor_ = make(constructor, {}, {make(block)}, b_.new_name());
    std::vector<int> bases = b_.types.virtual_bases(name_);
    for (const Node& it : own().kids) {
      if (it.form != virtual_form) bases.push_back(it.type.cls);
    }
    return std::ranges::all_of(bases, [&](int cls) {
      Grown made = with_parameter([&] {
        return b_.grow(b_.types.is_aggregate(cls) ? braces : construction, class_type(cls));
      });
      if (made) constructor_.kids.push_back(make(given, class_type(cls), {std::move(*made)}, cls));
      return made.has_value();
    });
  }

  /// The first field of a class with a constructor holds the argument, and tells objects apart.
  bool add_field() {
    const bool is_label = has_constructor_ && label_ == 0;
    Node it = make(field, is_label ? Type{} : b_.some_type(), {}, b_.new_name());
    const ScalarFacts& scalar = facts(it.type.scalar);
    if (is_label) {
      label_ = it.name;
    } else if (it.type.is_number() && it.type.scalar <= Scalar::u16 && scalar.bits <= 32 &&
               b_.tries(field, 45, bit_field)) {
      it.form = bit_field;
      it.type.bits = b_.random.between(std::min(scalar.bits, 3), std::min(scalar.bits, 20));
    } else if (!it.type.is_array() && !it.type.pointer && b_.tries(field, 25, reference_field)) {
      it.form = reference_field;
      it.type.category = b_.random.chance(70) ? Category::constant : Category::lvalue;
    } else if (b_.tries(field, 10, mutable_field)) {
      it.form = mutable_field;
    } else if (it.type.is_number() && b_.tries(field, 15, const_field)) {
      it.form = const_field;
    } else if (it.type.is_class() && b_.types.is_trivially_copied(it.type) &&
               b_.tries(field, 30, overlapping_field)) {
      it.form = overlapping_field;
    }
    add_gap();
    if (!is_label && b_.tries(default_initialiser, 55)) adopt(it.kids, b_.initialiser(it.type));

    if (has_constructor_ &&
        (is_label || !may_omit(it) || b_.random.chance(it.kids.empty() ? 92 : 25))) {
      Grown made =
          is_label ? parameter_value() : with_parameter([&] { return b_.initialiser(it.type); });
      if (!made) return true;
      constructor_.kids.push_back(make(given, it.type, {std::move(*made)}, it.name));
    }
    own().kids.push_back(std::move(it));
    return true;
  }

  void declare_special_members() {
    own().kids.push_back(std::move(constructor_));
    const auto add = [&](const Construct& special, int form = 0) {
      own().kids.push_back({&special, {}, {make(block)}, 0, form});
    };
    if (b_.tries(destructor, 85))
      add(destructor, b_.tries(destructor, 50, virtual_form) ? virtual_form : 0);
    if (b_.tries(delegation, 30)) add(delegation);
    if (b_.tries(constructor_handler, 30))
      own().kids.push_back({.construct = &constructor_handler, .number = b_.random.between(7, 9)});
    const Type type = class_type(name_);
    const bool by_parts =
        b_.types.can_copy(type) && std::ranges::none_of(own().kids, [](const Node& it) {
          return it.type.is_array() || it.type.is_reference();
        });
    if (by_parts && b_.types.can_assign(type) && b_.tries(assignment, 40)) add(assignment);
    if (!by_parts || !b_.tries(copy_constructor, 60)) return;
    add(copy_constructor);
    if (b_.tries(move_constructor, 60)) add(move_constructor);
  }

  [[nodiscard]] Node label_value() const {
    return make(load, {},
                {make(member, Type{}.as(Category::lvalue),
                      {make(self, class_type(name_, Category::lvalue))}, label_)});
  }

  void define_special_members() {
    for (std::size_t at = 0; at < own().kids.size(); ++at) {
      const Node it = own().kids[at];
      if (it.kids.empty() || !it.kids[0].is(block) || it.is(method)) continue;
      const Builder::Scope scope(b_);
      b_.here = {
          .depth = 2, .self = name_, .has_whole_self = true, .may_throw = !it.is(destructor)};
      Node body = b_.random.chance(25) ? b_.statements(1) : make(block);
      if (b_.here.may_throw && b_.tries(raise, it.is(constructor) || it.is(delegation) ? 70 : 30)) {
        Node differs =
            make(arithmetic, {}, {label_value(), make_literal(-b_.random.between(2, 6))});
        if (Grown thrown = b_.grow(raise))
          body.kids.push_back(
              make(branch, {}, {make(nothing), differs, make(block), make(block, {}, {*thrown})}));
      }
      if (!it.is(constructor) || b_.random.chance(35)) {
        const Node mark = make_literal(static_cast<std::int64_t>(at) + 10);
        body.kids.push_back(make(
            note, {},
            {it.is(destructor) ? label_value() : make(arithmetic, {}, {label_value(), mark})}));
      }
      if (Grown called = b_.random.chance(50) && b_.types.is_polymorphic(name_)
                             ? b_.grow(method_call)
                             : std::nullopt)
        body.kids.push_back(make(note, {}, {*called}));
      own().kids[at].kids[0] = std::move(body);
    }
    if (b_.types.takes_log(name_) || !b_.tries(constructor, 60, default_constructor)) return;
    Node& made = *std::ranges::find(own().kids, &constructor, &Node::construct);
    made.form = default_constructor;
    made.number = b_.random.between(1, 9);
  }

  void add_comparisons() {
    const int form = b_.tries(comparisons, 50, 1) ? 1 : 0;
    const auto has_them = [&](const Node* it) {
      if (it->type.pointer || it->type.is_reference()) return false;
      const Node* const theirs =
          it->type.cls == 0 ? nullptr : b_.types.find(it->type.cls, comparisons);
      return it->type.cls == 0 || (theirs != nullptr && theirs->form >= form);
    };
    if (b_.tries(comparisons, 75) && std::ranges::all_of(b_.types.parts(name_), has_them))
      own().kids.push_back({&comparisons, {}, {}, 0, form});
  }

  bool add_method(Node it) {
    const Builder::Scope scope(b_);
    const bool is_static = it.form == static_method;
    b_.here = {.depth = 2,
               .self = is_static ? 0 : name_,
               .self_category = it.form == changing_method ? Category::lvalue : Category::constant,
               .has_whole_self = true,
               .may_log = has_constructor_ && !is_static,
               .returns = it.type};
    it.kids = {b_.random.chance(it.form == changing_method ? 90 : 35) ? b_.statements(1)
                                                                      : make(block)};
    if (!adopt(it.kids[0].kids, b_.grow(leave))) return false;
    own().kids.push_back(std::move(it));
    return true;
  }

  bool add_methods(bool may_override) {
    const std::vector<int> lineage = b_.types.lineage(name_);
    for (const int cls : std::span(lineage).subspan(may_override ? 1 : lineage.size())) {
      for (Node it : std::vector(b_.types.declared(cls).kids)) {
        if (!it.is(method) || it.form != virtual_form ||
            b_.types.find(name_, method, it.name) != nullptr)
          continue;
        // With a virtual base, two overriders of one function could meet.
        if (b_.types.virtual_bases(name_).empty() && b_.random.chance(35)) continue;
        it.number = 1;
        if (!add_method(std::move(it))) return false;
      }
    }
    for (int left = b_.tries(method, 70) ? b_.random.between(1, 2) : 0; left > 0; --left) {
      const int cls = !b_.random.chance(35)                      ? 0
                      : has_constructor_ && b_.random.chance(70) ? name_
                                                                 : b_.some_class();
      const bool is_virtual =
          has_constructor_ && cls != name_ && b_.tries(method, 75, virtual_form);
      // A static function has no log to make an object of its own class with.
      const int other = cls == name_
                            ? b_.random.one_of(std::array{changing_method, explicit_object})
                            : b_.random.between(changing_method, explicit_object);
      const int form = is_virtual ? virtual_form : b_.tries(method, 50, other) ? other : 0;
      add_method({&method, cls == 0 ? Type{} : class_type(cls), {}, b_.new_name(), form});
    }
    if (b_.tries(method, 50, conversion_to_bool))
      add_method({&method, {Scalar::boolean}, {}, b_.new_name(), conversion_to_bool});
    return true;
  }

  Builder& b_;
  const Builder::Scope scope_;
  int name_;
  int label_ = 0;
  bool has_constructor_ = false;
  Node constructor_;
};

}  // namespace

bool grow_definition(Builder& b, Node& node) {
  int anonymous = 0;
  if (b.tries(field, 25, anonymous_union)) {
    ClassBuilder inner(b);
    inner.grow_union(true);
    anonymous = inner.name();
  }
  ClassBuilder made(b);
  node.name = made.name();
  return anonymous == 0 && b.tries(definition, 35, union_class) ? made.grow_union(false)
                                                                : made.grow_class(anonymous);
}

}  // namespace prime_ring::tools::generate
