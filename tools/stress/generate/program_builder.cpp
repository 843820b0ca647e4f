#include "program_builder.hpp"

#include "class_builder.hpp"
#include "constructs/constants.hpp"
#include "constructs/handlers.hpp"
#include "constructs/library.hpp"
#include "constructs/member_calls.hpp"
#include "constructs/solve.hpp"
#include "reduce/tidy.hpp"

namespace prime_ring::tools::generate {

namespace {

Child in_try(Child statement) {
  return make<Try>(int_type, std::move(statement), Children{make<Handler>(int_type, Block())});
}

class ProgramBuilder {
 public:
  ProgramBuilder(Random random, const Recipe& recipe, const OnRejection& on_rejection)
      : b_(random, recipe), recipe_(recipe), on_rejection_(on_rejection) {}

  TranslationUnit build() {
    b_.unit.may_have_constants =
        b_.allows<Constant>() || b_.allows<LocalConstant>() || b_.allows<ImmediateInvocation>();
    const bool is_only_library = recipe_.families == family::library;
    if (!is_only_library) declare_all();

    Child work = Block();
    statements_ = &work.get<Block>().statements;
    b_.unit.declarations.push_back(solve_with(std::move(work)));
    b_.here.in_body = true;
    if (is_about(family::library)) adopt(*statements_, b_.generate<Containers>());
    for (int at = 0, count = is_only_library ? 0 : b_.random.between(3, 7); at < count; ++at)
      add_statement(at < 2 && !is_about_events());
    recipe_.has_trap ? add_trap() : log_variables();
    tidy(b_.unit);
    b_.add_specifiers();
    return std::move(b_.unit);
  }

 private:
  [[nodiscard]] bool is_about(unsigned families) const {
    return (recipe_.families & families) != 0;
  }
  [[nodiscard]] bool is_about_events() const { return is_about(family::lifetimes); }

  void declare_all() {
    const int classes = recipe_.families == family::scalars
                            ? b_.random.between(0, 1)
                            : b_.random.between(2, is_about_events() ? 3 : 4);
    // The classes can call these.
    if (b_.random.chance(is_about(family::consteval_) ? 80 : 15))
      add_declarations(b_.random.between(1, 2), &ProgramBuilder::try_function);
    add_declarations(classes, &ProgramBuilder::try_class);
    if (b_.random.chance(70))
      add_declarations(b_.random.between(0, 2), &ProgramBuilder::try_function);
    if (b_.allows<Constant>())
      add_declarations(b_.random.between(0, is_about(family::consteval_) ? 4 : 2),
                       &ProgramBuilder::try_constant);
  }

  TrialRun run(bool sprung = false) { return trial_run(b_.unit, sprung, on_rejection_); }

  void add_declarations(int count, bool (ProgramBuilder::*try_one)()) {
    for (; count > 0; --count) {
      const std::size_t declarations = b_.unit.declarations.size();
      const std::size_t variables = b_.variables.size();
      for (int tries_left = 3; tries_left > 0 && !(this->*try_one)(); --tries_left) {
        b_.unit.declarations.resize(declarations);
        b_.variables.resize(variables);
      }
    }
  }

  // A function that can never be constant is ill-formed, so each must have run once.

  bool try_class() {
    const Name cls = add_class(b_);
    if (!cls) return false;
    const Builder::Scope scope(b_);
    b_.here.depth = 2;
    const Type type = class_type(cls);
    Child value = b_.direct_initialiser(type);
    if (!value) return false;
    const Name object = b_.new_name();
    Children uses = {make<Declaration>(object, type, std::move(value))};
    for (const Child& it : b_.classes.members(cls)) {
      if (!it->is<MemberFunction>()) continue;
      auto call = make<MemberCall>(it->name, it->type, make<Variable>(object, type.lvalue()));
      call.form = MemberCall::Form::qualified;
      call.owner = cls;
      uses.push_back(discarded(std::move(call)));
    }
    if (!can_run(std::move(uses))) return false;
    b_.usable_classes.push_back(cls);
    return true;
  }

  bool try_function() {
    if (!adopt(b_.unit.declarations, b_.generate<Function>())) return false;
    const auto& function = b_.unit.declarations.back().get<Function>();
    const Builder::Scope scope(b_);
    b_.here.depth = 2;
    Children uses;
    for (const Child& it : function.parameters) {
      const Type referent = it->type.object();
      if (Child value = it->type.is_reference() ? b_.initialiser(referent) : Child())
        uses.emplace_back(make<Declaration>(b_.declare(referent), referent, std::move(value)));
    }
    auto call = make<Call>(function.name, function.type);
    if (!call.generate(b_)) return false;
    uses.push_back(discarded(std::move(call)));
    return can_run(std::move(uses));
  }

  bool try_constant() {
    return adopt(b_.unit.declarations, b_.generate<Constant>()) && can_run({});
  }

  bool can_run(Children uses) {
    Child work = make<Block>(int_type, std::move(uses));
    if (b_.allows<Try>()) work = in_try(std::move(work));
    b_.unit.declarations.push_back(solve_with(std::move(work)));
    const bool ends = run().ends;
    b_.unit.declarations.pop_back();
    return ends;
  }

  void add_statement(bool declares_object) {
    for (int tries_left = 4; tries_left > 0; --tries_left) {
      const std::size_t variables = b_.variables.size();
      b_.here.depth = b_.random.between(3, 4);
      const bool should_throw = b_.allows<Try>() && tries_left > 1 && b_.random.chance(75);
      Child statement =
          declares_object ? b_.generate<Declaration>() : b_.generate_any(Sort::statement);
      if (!statement) continue;
      if (should_throw && b_.variables.size() == variables)
        statement = in_try(std::move(statement));
      statements_->push_back(std::move(statement));
      const TrialRun trial = run();
      if (trial.ends && (!should_throw || trial.catches > catches_ || b_.random.chance(25))) {
        catches_ = trial.catches;
        return;
      }
      statements_->pop_back();
      b_.variables.resize(variables);
    }
  }

  /// Logs some of what the variables hold at the end.
  void log_variables() {
    b_.here.depth = 0;
    Children reads;
    for (int left = is_about_events() ? 2 : 12; left > 0; --left) {
      if (Child read = b_.generate<Load>()) reads.push_back(logged(std::move(read)));
    }
    if (add_if_they_run(reads)) return;
    for (const Child& it : reads) add_if_they_run({&it, 1});
  }

  bool add_if_they_run(std::span<const Child> more) {
    statements_->insert(statements_->end(), more.begin(), more.end());
    if (run().ends) return true;
    statements_->resize(statements_->size() - more.size());
    return false;
  }

  /// The commonest mistakes are passed over at first, so that the others get their turn.
  void add_trap() {
    b_.here.in_trap = true;
    for (int tries_left = 40; tries_left > 0; --tries_left) {
      b_.here.depth = b_.random.between(2, 3);
      statements_->emplace_back(make<Trap>(int_type, b_.block(2)));
      const std::optional<Undefined> undefined = run(true).undefined;
      const bool is_common =
          undefined == Undefined::index_out_of_bounds || undefined == Undefined::division_by_zero;
      if (undefined && (!is_common || tries_left < 10 || b_.random.chance(10))) return;
      statements_->pop_back();
    }
  }

  Builder b_;
  Recipe recipe_;
  const OnRejection& on_rejection_;
  Children* statements_ = nullptr;  // of solve
  int catches_ = 0;
};

}  // namespace

TranslationUnit build_program(Random random, const Recipe& recipe,
                              const OnRejection& on_rejection) {
  return ProgramBuilder(random, recipe, on_rejection).build();
}

}  // namespace prime_ring::tools::generate
