#include "member_function_builder.hpp"

#include "constructs/functions.hpp"
#include "constructs/log.hpp"

namespace prime_ring::tools::generate {

void MemberFunctionBuilder::add_tuple_protocol() {
  if (b_.classes.int_fields(own_.name).empty() || !b_.tries<TupleProtocol>(22)) return;
  auto protocol = make<TupleProtocol>(int_type, logs_ ? block_of(logged(literal(8))) : Block());
  if (b_.random.chance(50)) protocol.form = TupleProtocol::Form::by_value;
  own_.members.emplace_back(protocol);
}

void MemberFunctionBuilder::add_comparison() {
  DefaultedComparison comparison;
  if (b_.tries<DefaultedComparison>(50, DefaultedComparison::Form::three_way))
    comparison.form = DefaultedComparison::Form::three_way;
  const auto can_compare = [&](const Subobject* it) {
    if (it->type.holds_pointer() || it->type.is_reference() || it->type.scalar() == Scalar::vector)
      return false;
    if (!it->type.class_name()) return true;
    const auto* const theirs = b_.classes.find<DefaultedComparison>(it->type.class_name());
    return theirs != nullptr && theirs->form >= comparison.form;
  };
  if (b_.tries<DefaultedComparison>(75) &&
      std::ranges::all_of(b_.classes.subobjects(own_.name), can_compare))
    own_.members.emplace_back(comparison);
}

bool MemberFunctionBuilder::add_function(Name name, const Type& type, MemberFunction::Form form,
                                         bool overrides) {
  const Builder::Scope scope(b_);
  const bool is_static = form == MemberFunction::Form::static_;
  const bool is_const = form != MemberFunction::Form::non_const;
  b_.here = {.depth = 2,
             .self = is_static ? Name{} : own_.name,
             .self_category = is_const ? Category::const_lvalue : Category::lvalue,
             .has_whole_self = true,
             .may_log = logs_ && !is_static,
             .returns = type};
  auto function = make<MemberFunction>(
      name, type, b_.random.chance(is_const ? 35 : 90) ? b_.block(1) : Block());
  function.form = form;
  function.overrides = overrides;
  return adopt(function.body.get<Block>().statements, b_.generate<Return>()) &&
         adopt(own_.members, std::move(function));
}

bool MemberFunctionBuilder::add_overriders() {
  const std::vector<Name> hierarchy = b_.classes.hierarchy(own_.name);
  for (const Name base : std::span(hierarchy).subspan(1)) {
    for (const Child& it : b_.classes.members(base)) {
      if (!has_form<MemberFunction>(it, MemberFunction::Form::virtual_) ||
          b_.classes.find<MemberFunction>(own_.name, it->name) != nullptr)
        continue;
      // With a virtual base, two overriders of one function could meet.
      if (b_.classes.virtual_bases(own_.name).empty() && b_.random.chance(35)) continue;
      if (!add_function(it->name, it->type, MemberFunction::Form::virtual_, true)) return false;
    }
  }
  return true;
}

MemberFunction::Form MemberFunctionBuilder::some_function_form(bool returns_own_class) {
  using enum MemberFunction::Form;
  const bool is_virtual =
      has_constructor_ && !returns_own_class && b_.tries<MemberFunction>(75, virtual_);
  // A static function has no log to make an object of its own class with.
  const MemberFunction::Form other =
      returns_own_class ? b_.random.one_of(std::array{non_const, explicit_object})
                        : b_.random.one_of(std::array{non_const, static_, explicit_object});
  return is_virtual ? virtual_ : b_.tries<MemberFunction>(50, other) ? other : const_;
}

void MemberFunctionBuilder::add_own() {
  for (int left = b_.tries<MemberFunction>(70) ? b_.random.between(1, 2) : 0; left > 0; --left) {
    Name cls;
    if (b_.random.chance(35))
      cls = has_constructor_ && b_.random.chance(70) ? own_.name : b_.some_class();
    const MemberFunction::Form form = some_function_form(cls == own_.name);
    add_function(b_.new_name(Name::Kind::function), cls ? class_type(cls) : int_type, form);
  }
  constexpr auto conversion = MemberFunction::Form::conversion_to_bool;
  if (b_.tries<MemberFunction>(b_.classes.has<TupleProtocol>(own_.name) ? 90 : 50, conversion))
    add_function(b_.new_name(Name::Kind::function), {Scalar::boolean}, conversion);
}

}  // namespace prime_ring::tools::generate
