// The initialisation of aggregates.
#pragma once

#include "construction.hpp"

namespace prime_ring::tools::generate {

/// Adds an initialiser for `part` to `elements`, if one can be generated.
inline bool generate_element(Builder& b, Children& elements, const Subobject& part) {
  const bool is_direct =
      part.is<BaseClass>() || has_form<Field>(part, Field::Form::anonymous_union);
  Child value = is_direct ? b.direct_initialiser(part.type) : b.initialiser(part.type);
  return value && adopt(elements, make<NamedInitialiser>(part.name, part.type, std::move(value)));
}

struct Braces : Construct<Braces> {
  enum class Form { positional, designated, elided };
  static constexpr Feature features[] = {
      {"aggregate initialisation", "aggregate initialisation"_topic, "[dcl.init.aggr]"},
      {"designated initialiser", "designated initialiser"_topic, "[dcl.init.aggr]",
       family::objects},
      {"brace elision", "brace elision"_topic, "[dcl.init.aggr]", family::objects}};
  static constexpr Role role = {Sort::prvalue,
                                Trait::has_effects | Trait::leaf | Trait::initialises_base, 50};
  Form form{};
  Children elements;  // for a class, each is a NamedInitialiser
  auto operands() { return std::tie(elements); }

  bool generate(Builder& b) {
    const bool may_be_short = b.random.chance(40);
    const bool is_empty = b.classes.can_initialise_empty(type) &&
                          b.random.chance(b.classes.is_trivially_constructible(type) ? 12 : 35);
    const bool fits = is_empty || (type.is_array() ? generate_for_array(b, may_be_short)
                                                   : generate_for_class(b, may_be_short));
    const auto can_elide = [&](const Child& it) { return elidable(b.classes, it) != nullptr; };
    if (form == Form::elided && std::ranges::none_of(elements, can_elide)) form = Form::positional;
    adapt_form();
    return fits;
  }

  void adapt_form() override {
    if (elements.empty() || (type.is_array() && form == Form::designated)) form = Form::positional;
  }

  void verify(const Classes& classes) const override {
    ill_formed_unless(omits_only_what_it_may(classes), "an element that cannot be left out");
    if (type.is_array()) return;
    const std::vector<const Subobject*> parts = classes.subobjects(type.class_name());
    for (std::size_t at = 0; at < elements.size(); ++at) {
      const auto& element = elements[at].get<NamedInitialiser>();
      if (form != Form::designated) {
        ill_formed_unless(at < parts.size() && parts[at]->name == element.name,
                          "an element out of its place");
        continue;
      }
      ill_formed_unless(classes.find<Field>(type.class_name(), element.name) != nullptr,
                        "a designator for no field");
      ill_formed_unless(!lacks_designator(classes, elements[at]),
                        "no designator for an anonymous union");
    }
  }

  void print(Printer& p) const override {
    if (type.is_class() && !p.classes.is_anonymous_union(type)) p.write(type);
    print_copy_initialiser(p);
  }
  void print_direct_initialiser(Printer& p, const Type& /*target*/) const override {
    print_copy_initialiser(p);
  }
  void print_copy_initialiser(Printer& p) const override {
    p.write("{");
    print_elements(p);
    p.write("}");
  }

  Result run_at(Interpreter& i, const Site& site) const override {
    i.initialise_aggregate(site.result_object(), elements, site.duration);
    return {};
  }

 private:
  static const Node& value_of(const Child& element) {
    return element->is<NamedInitialiser>() ? element.get<NamedInitialiser>().value : element;
  }

  static bool may_omit(const Classes& classes, const Subobject& part) {
    return part.default_initialiser || classes.can_initialise_empty(part.type);
  }

  [[nodiscard]] bool omits_only_what_it_may(const Classes& classes) const {
    if (elements.empty()) return classes.can_initialise_empty(type);
    if (type.is_array())
      return std::ssize(elements) == type.extent() || classes.can_initialise_empty(type);
    const auto is_settled = [&](const Subobject* part) {
      return std::ranges::count(elements, part->name, [](const Child& it) { return it->name; }) >
                 0 ||
             may_omit(classes, *part);
    };
    return classes.is_aggregate(type.class_name()) &&
           (classes.is_union(type) ||
            std::ranges::all_of(classes.subobjects(type.class_name()), is_settled));
  }

  /// The element's own list, if that is full and starts with a number. Otherwise null.
  static const Braces* elidable(const Classes& classes, const Child& element) {
    const auto* const inner = value_of(element).get_if<Braces>();
    if (inner == nullptr || inner->form == Form::designated || inner->elements.empty())
      return nullptr;
    const Type& whole = inner->type;
    const auto parts = whole.is_array() ? whole.extent()
                       : classes.is_union(whole)
                           ? 1
                           : std::ssize(classes.subobjects(whole.class_name()));
    const Type& first = inner->elements.front()->type;
    return std::ssize(inner->elements) == parts && first.is_number() ? inner : nullptr;
  }

  void print_elements(Printer& p) const {
    Separator next;
    for (const Child& it : elements) {
      p.write(next);
      if (const Braces* const inner = form == Form::elided ? elidable(p.classes, it) : nullptr)
        inner->print_elements(p);
      else if (type.is_array())
        p.write(Initialiser{type.element(), it});
      else
        print_element(p, it.get<NamedInitialiser>());
    }
  }

  /// An anonymous union is designated by its member.
  static bool lacks_designator(const Classes& classes, const Child& element) {
    return classes.is_anonymous_union(element->type) &&
           element.get<NamedInitialiser>().value.get<Braces>().elements.empty();
  }

  bool generate_for_array(Builder& b, bool may_be_short) {
    const int extent = type.extent();
    const bool is_short = (may_be_short || extent > 3) && b.classes.can_initialise_empty(type);
    for (int left = is_short ? b.random.between(1, std::min(extent, 3)) : extent; left > 0;
         --left) {
      if (!adopt(elements, b.initialiser(type.element()))) return false;
    }
    return true;
  }

  bool generate_for_class(Builder& b, bool may_be_short) {
    if (!b.classes.is_aggregate(type.class_name())) return false;
    const std::vector<const Subobject*> parts = b.classes.subobjects(type.class_name());
    if (form == Form::designated && (parts.empty() || parts.front()->is<BaseClass>()))
      form = Form::positional;
    if (b.classes.is_union(type)) {
      const Subobject* const chosen = b.random.one_of(parts);
      if (chosen != parts.front()) form = Form::designated;
      return generate_element(b, elements, *chosen);
    }
    const auto is_optional = [&](const Subobject* it) { return may_omit(b.classes, *it); };
    for (auto it = parts.begin(); it != parts.end(); ++it) {
      const bool skips = may_be_short &&
                         (form == Form::designated ? is_optional(*it)
                                                   : std::all_of(it, parts.end(), is_optional)) &&
                         b.random.chance(50);
      if (skips && form != Form::designated) break;
      if (!skips && !generate_element(b, elements, **it)) return false;
    }
    if (form == Form::designated)
      std::erase_if(elements, [&](const Child& it) { return lacks_designator(b.classes, it); });
    return true;
  }

  void print_element(Printer& p, const NamedInitialiser& element) const {
    if (form == Form::designated && p.classes.is_anonymous_union(element.type))
      return print_element(p, element.value.get<Braces>().elements.front().get<NamedInitialiser>());
    if (form == Form::designated) p.write(".", element.name, " = ");
    // In braces of its own, a base is initialised directly.
    if (element.name.kind == Name::Kind::class_ && element.value->is<Construction>())
      return element.value.get<Construction>().print_arguments(p, Construction::Form::braces);
    p.write(Initialiser{element.type, element.value});
  }
};

/// In parentheses, where braces keep the name of their class. Each is a NamedInitialiser.
inline void print_arguments(Printer& p, const Children& arguments, Separator next = {}) {
  for (const Child& it : arguments) {
    const Child& value = it.get<NamedInitialiser>().value;
    value->is<Braces>() ? p.write(next, value) : p.write(next, Initialiser{it->type, value});
  }
}

/// Every element is given, and no temporary is extended.
struct ParenthesisedAggregate : Construct<ParenthesisedAggregate> {
  static constexpr Feature features[] = {
      {"parenthesised aggregate", "parenthesised aggregate"_topic, "[dcl.init.general]",
       family::objects | family::lifetimes, 20, "__cpp_aggregate_paren_init"}};
  static constexpr Role role = {Sort::prvalue, Trait::has_effects, 20};
  Children elements;
  auto operands() { return std::tie(elements); }

  bool generate(Builder& b) {
    if (!type.is_class() || !b.classes.is_aggregate(type.class_name()) || b.classes.is_union(type))
      return false;
    for (const Subobject* it : b.classes.subobjects(type.class_name())) {
      if (!it->is<Field>() || b.classes.is_anonymous_union(it->type) ||
          !generate_element(b, elements, *it))
        return false;
    }
    if (elements.size() != 1) return !elements.empty();
    // These alone would be taken for the argument of a copy constructor.
    const auto& only = elements.front().get<NamedInitialiser>();
    return !only.value->is<Braces>() && !only.type.is_array();
  }

  void verify(const Classes& classes) const override {
    ill_formed_unless(
        !elements.empty() && elements.size() == classes.subobjects(type.class_name()).size(),
        "an element left out of parentheses");
    ill_formed_unless(elements.size() > 1 || !elements.front()->type.is_array(),
                      "an array alone in parentheses");
  }

  void print(Printer& p) const override {
    print_functional_cast(p, elements.size() == 1, [&] {
      p.write(type, "(");
      print_arguments(p, elements);
      p.write(")");
    });
  }

  Result run_at(Interpreter& i, const Site& site) const override {
    const bool has_nested = std::ranges::any_of(elements, [](const Child& it) {
      return !it->type.is_reference() && !it->type.is_number();
    });
    const bool is_certain = site.duration == Duration::full_expression ||
                            (site.duration == Duration::scope && !has_nested);
    i.initialise_aggregate(site.result_object(), elements,
                           is_certain ? Duration::full_expression : Duration::in_doubt);
    return {};
  }
};

}  // namespace prime_ring::tools::generate
