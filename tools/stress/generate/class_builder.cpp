#include "class_builder.hpp"

#include "constructs/branches.hpp"
#include "constructs/exceptions.hpp"
#include "constructs/functions.hpp"
#include "constructs/log.hpp"
#include "constructs/member_calls.hpp"
#include "constructs/operators.hpp"
#include "constructs/subobjects.hpp"
#include "constructs/traps.hpp"
#include "member_function_builder.hpp"

namespace prime_ring::tools::generate {

namespace {

/// The class stands in the program from the start, so that questions about it can be answered.
class ClassBuilder {
 public:
  explicit ClassBuilder(Builder& builder)
      : b_(builder),
        scope_(builder),
        name_(builder.new_name(Name::Kind::class_)),
        own_(builder.unit.declarations.emplace_back(make<ClassDefinition>(name_, int_type))
                 .get<ClassDefinition>()) {
    b_.here = {.depth = 2, .may_log = false, .may_extend = false};
  }

  Name build_union(bool is_anonymous) {
    own_.form = ClassDefinition::Form::union_;
    own_.is_anonymous = is_anonymous;
    const int with_default = b_.random.between(0, 5);
    for (int at = 0, count = b_.random.between(1, 3); at < count; ++at) {
      Field field = new_field(b_.some_type());
      if (is_anonymous && !(b_.classes.is_trivially_copyable(field.type) &&
                            b_.classes.is_trivially_constructible(field.type)))
        field.type = b_.some_scalar();
      if (!is_anonymous) add_unnamed_bit_field();
      if (at == with_default && !is_anonymous)
        field.default_initialiser = b_.initialiser(field.type);
      add(std::move(field));
    }
    if (!is_anonymous && b_.tries<Constructor>(45) && !add_union_constructor()) return {};
    return name_;
  }

  Name build_struct(Name anonymous_union) {
    add_bases();
    if (!anonymous_union && can_inherit_constructor() &&
        b_.tries<Constructor>(35, Constructor::Form::inherited))
      return build_with_inherited_constructor();
    const bool is_dynamic =
        b_.classes.is_polymorphic(name_) || !b_.classes.virtual_bases(name_).empty();
    const unsigned percent = b_.usable_classes.empty() && b_.allows<Destructor>() ? 90 : 35;
    has_constructor_ = is_dynamic || (!anonymous_union && b_.tries<Constructor>(percent));
    // A class that needs no log can have a default constructor, and can be a constant.
    logs_ = b_.here.may_log = has_constructor_ && b_.random.chance(70);
    if (has_constructor_ && !initialise_bases()) return {};
    b_.here.self = name_;
    for (int left = count_fields(); left > 0; --left) add_field();
    if (anonymous_union && !has_constructor_)
      add(new_field(class_type(anonymous_union), Field::Form::anonymous_union));
    if (has_constructor_) declare_special_members();
    if (!has_constructor_ && b_.tries<AggregateDestructor>(25))
      add(make<Destructor>(int_type, Block()));
    MemberFunctionBuilder functions(b_, own_, has_constructor_, logs_);
    functions.add_tuple_protocol();
    functions.add_comparison();
    b_.here.has_whole_self = true;
    if (is_dynamic && !functions.add_overriders()) return {};
    functions.add_own();
    if (has_constructor_) define_special_members();
    return name_;
  }

 private:
  void add(Child member) { own_.members.push_back(std::move(member)); }

  /// It initialises one member, which the destructor, if it has one, destroys.
  bool add_union_constructor() {
    const Subobject& chosen = *b_.random.one_of(b_.classes.subobjects(name_));
    start_constructor();
    b_.here.may_log = b_.random.chance(60);
    if (!initialise_field(chosen)) return false;
    add(constructor_);
    if (chosen.type.is_class() && b_.classes.has_destructor(chosen.type) && b_.random.chance(75)) {
      Child member =
          make<Member>(chosen.name, chosen.type.lvalue(), make<This>(class_type(name_).lvalue()));
      add(make<Destructor>(int_type, block_of(make<DestructorCall>(int_type, std::move(member)))));
    }
    add_default_constructor();
    return true;
  }

  // Bases

  void add_bases() {
    for (int left = b_.tries<BaseClass>(60) ? b_.random.between(1, 3) : 0; left > 0; --left) {
      const Name cls = b_.some_class();
      // A direct base that is also an indirect one could not be named.
      const auto is_related = [&](const Child& other) {
        return b_.classes.derives(other->name, cls) || b_.classes.derives(cls, other->name);
      };
      if (!cls || b_.classes.is_union(cls) || std::ranges::any_of(own_.members, is_related))
        continue;
      auto base = make<BaseClass>(cls, class_type(cls));
      if (b_.tries<BaseClass>(55, BaseClass::Form::virtual_)) base.form = BaseClass::Form::virtual_;
      add(base);
      const auto can_be_named = [&](Name it) {
        return b_.classes.derives_unambiguously(name_, it);
      };
      if (!std::ranges::all_of(b_.classes.virtual_bases(name_), can_be_named))
        own_.members.pop_back();
    }
  }

  bool initialise_bases() {
    start_constructor();
    std::vector<Name> bases = b_.classes.virtual_bases(name_);
    for (const Child& it : own_.members) {
      if (it.get<BaseClass>().form == BaseClass::Form::plain) bases.push_back(it->name);
    }
    return std::ranges::all_of(bases, [&](Name cls) {
      const Builder::Scope scope(b_);
      show_parameter();
      return add_initialiser(cls, class_type(cls), b_.direct_initialiser(class_type(cls)));
    });
  }

  [[nodiscard]] bool can_inherit_constructor() const {
    return own_.members.size() == 1 && !b_.classes.is_aggregate(own_.members.front()->name) &&
           b_.classes.virtual_bases(name_).empty();
  }

  Name build_with_inherited_constructor() {
    const Type base = own_.members.front()->type;
    b_.here.self = name_;
    for (int left = b_.random.between(0, 2); left > 0; --left) {
      const std::size_t before = own_.members.size();
      add_field();
      if (!b_.classes.may_omit(own_.members.back().get<Field>())) own_.members.resize(before);
    }
    start_constructor();
    constructor_.form = Constructor::Form::inherited;
    add_initialiser(base.class_name(), base,
                    make<Construction>(base, value_of_int(constructor_.name)));
    add(constructor_);
    MemberFunctionBuilder functions(b_, own_, false, false);
    if (b_.classes.is_polymorphic(name_) && !functions.add_overriders()) return {};
    functions.add_own();
    return name_;
  }

  // Fields

  Field new_field(const Type& type, Field::Form form = Field::Form::plain) {
    auto field = make<Field>(b_.new_name(Name::Kind::member), type);
    field.form = form;
    return field;
  }

  int count_fields() {
    if (has_constructor_) return b_.random.between(1, 2);
    return b_.random.chance(8) ? 0 : b_.random.between(own_.members.empty() ? 1 : 0, 3);
  }

  Field some_field() {
    using enum Field::Form;
    const Type type = b_.some_type();
    const int bits = facts(type.scalar()).bits;
    if (type.is_number() && type.scalar() <= Scalar::u16 && bits <= 32 &&
        b_.tries<Field>(45, bit_field))
      return new_field(
          {BitField{type.scalar(), b_.random.between(std::min(bits, 3), std::min(bits, 20))}},
          bit_field);
    if (!type.is_array() && !type.is_pointer() && b_.tries<Field>(25, reference))
      return new_field(b_.random.chance(70) ? type.const_lvalue() : type.lvalue(), reference);
    if (b_.tries<Field>(10, mutable_)) return new_field(type, mutable_);
    if (type.is_number() && b_.tries<Field>(15, const_)) return new_field(type, const_);
    const bool overlaps = type.is_class() && b_.classes.is_trivially_copyable(type) &&
                          b_.tries<Field>(30, no_unique_address);
    return new_field(type, overlaps ? no_unique_address : plain);
  }

  void add_unnamed_bit_field() {
    if (!b_.tries<UnnamedBitField>(15)) return;
    UnnamedBitField padding;
    padding.width = b_.random.between(0, 5);
    add(padding);
  }

  void add_field() {
    if (has_constructor_ && !label_) return add_label();
    Field field = some_field();
    add_unnamed_bit_field();
    if (b_.tries<DefaultMemberInitialiser>(55))
      field.default_initialiser = b_.initialiser(field.type);
    if (has_constructor_ &&
        (!b_.classes.may_omit(field) || b_.random.chance(field.default_initialiser ? 25 : 92)) &&
        !initialise_field(field))
      return;
    add(std::move(field));
  }

  bool initialise_field(const Subobject& field) {
    const Builder::Scope scope(b_);
    show_parameter();
    Child value = empty_parentheses(b_, field.type);
    return add_initialiser(field.name, field.type,
                           value ? std::move(value) : b_.initialiser(field.type));
  }

  /// The first field of a class with a constructor holds the argument, and tells objects apart.
  void add_label() {
    Field field = new_field(int_type);
    if (!logs_ && b_.tries<DefaultMemberInitialiser>(60))
      field.default_initialiser = literal(b_.random.between(1, 9));
    label_ = field.name;
    add_unnamed_bit_field();
    add_initialiser(label_, int_type, value_of_int(constructor_.name));
    add(field);
  }

  [[nodiscard]] Child label_value() const {
    return make<Load>(
        int_type, make<Member>(label_, int_type.lvalue(), make<This>(class_type(name_).lvalue())));
  }

  // Special member functions

  void start_constructor() {
    constructor_.name = b_.new_name(Name::Kind::constructor_parameter);
    constructor_.body = Block();
  }

  void show_parameter() { b_.variables.push_back({constructor_.name, int_type.const_lvalue()}); }

  bool add_initialiser(Name part, const Type& type, Child value) {
    return value &&
           adopt(constructor_.initialisers, make<NamedInitialiser>(part, type, std::move(value)));
  }

  void declare_special_members() {
    add(constructor_);
    if (b_.tries<Destructor>(logs_ ? 85 : 50)) {
      auto destructor = make<Destructor>(int_type, Block());
      if (b_.tries<Destructor>(50, Destructor::Form::virtual_))
        destructor.form = Destructor::Form::virtual_;
      add(destructor);
    }
    if (b_.tries<Delegation>(30)) add(make<Delegation>(int_type, Block()));
    if (logs_ && b_.tries<FunctionTryBlock>(30)) {
      FunctionTryBlock handler;
      handler.event = b_.random.between(7, 9);
      add(handler);
    }
    const Type type = class_type(name_);
    const auto needs_more_than_assignment = [](const Child& it) {
      return it->type.is_array() || it->type.is_reference();
    };
    if (!b_.classes.can_copy(type) || std::ranges::any_of(own_.members, needs_more_than_assignment))
      return;
    if (b_.classes.can_assign(type) && b_.tries<AssignmentOperator>(40))
      add(make<AssignmentOperator>(int_type, Block()));
    if (!b_.tries<CopyConstructor>(60)) return;
    add(make<CopyConstructor>(int_type, Block()));
    if (b_.tries<MoveConstructor>(60)) add(make<MoveConstructor>(int_type, Block()));
  }

  /// For one value of the label.
  Child conditional_throw() {
    Child differs = sum(label_value(), -b_.random.between(2, 6));
    Child thrown = b_.generate<Throw>();
    if (!thrown) return {};
    return make<If>(int_type, NullStatement(), std::move(differs), Block(),
                    block_of(std::move(thrown)));
  }

  /// It logs the label plus `mark`, which tells the members apart.
  Child special_body(const Node& member, int mark) {
    // Only the log tells the interpreter that it matters when a destructor runs.
    if (!logs_ && member.is<Destructor>()) return Block();
    const Builder::Scope scope(b_);
    b_.here = {.depth = 2,
               .self = name_,
               .has_whole_self = true,
               .may_log = logs_,
               .may_throw = !member.is<Destructor>()};
    Child body = b_.random.chance(25) ? b_.block(1) : Block();
    Children& statements = body.get<Block>().statements;
    if (b_.here.may_throw &&
        b_.tries<Throw>(member.is<Constructor>() || member.is<Delegation>() ? 70 : 30))
      adopt(statements, conditional_throw());
    if (!logs_) return body;
    if (!member.is<Constructor>() || b_.random.chance(35))
      statements.push_back(
          logged(member.is<Destructor>() ? label_value() : sum(label_value(), mark)));
    if (Child call = b_.random.chance(50) && b_.classes.is_polymorphic(name_)
                         ? b_.generate<MemberCall>()
                         : Child())
      statements.push_back(logged(std::move(call)));
    return body;
  }

  void define_special_members() {
    int mark = 10;
    for (Child& member : own_.members) {
      auto* const function = dynamic_cast<FunctionDefinition*>(&*member);
      if (function != nullptr && !member->is<MemberFunction>() && !member->is<TupleProtocol>())
        function->body = special_body(member, mark);
      ++mark;
    }
    add_default_constructor();
  }

  void add_default_constructor() {
    using enum Constructor::Form;
    if (b_.classes.takes_log(name_)) return;
    auto& own = std::ranges::find_if(own_.members, [](const Child& it) {
                  return it->is<Constructor>();
                })->get<Constructor>();
    if (label_ && b_.tries<Constructor>(50, beside_defaulted)) {
      own.form = beside_defaulted;
      if (b_.classes.can_default_initialise(class_type(name_))) return;
      own.form = plain;
    }
    if (b_.tries<Constructor>(70, default_argument)) {
      own.form = default_argument;
      own.default_argument =
          b_.random.chance(50) ? literal(b_.random.between(1, 9)) : b_.closed_initialiser(int_type);
    }
  }

  Builder& b_;
  const Builder::Scope scope_;
  Name name_;
  ClassDefinition& own_;
  Name label_;
  bool has_constructor_ = false;
  bool logs_ = false;
  Constructor constructor_;  // until the fields are all there
};

}  // namespace

Name add_class(Builder& b) {
  const Name anonymous_union =
      b.tries<Field>(25, Field::Form::anonymous_union) ? ClassBuilder(b).build_union(true) : Name{};
  ClassBuilder builder(b);
  return !anonymous_union && b.tries<ClassDefinition>(35, ClassDefinition::Form::union_)
             ? builder.build_union(false)
             : builder.build_struct(anonymous_union);
}

}  // namespace prime_ring::tools::generate
