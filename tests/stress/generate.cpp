#include <common/text.hpp>
#include <stress/generate/constructs/assignments.hpp>
#include <stress/generate/constructs/member_calls.hpp>
#include <stress/generate/constructs/operators.hpp>
#include <stress/generate/constructs/solve.hpp>
#include <stress/generate/constructs/subobjects.hpp>
#include <stress/generate/constructs/temporaries.hpp>
#include <stress/generate/features.hpp>
#include <stress/generate/generate.hpp>
#include <stress/generate/reduce/reduce.hpp>
#include <stress/generate/trial_run.hpp>
#include <support/sandbox.hpp>
#include <support/sweep.hpp>

using namespace prime_ring::tests;
using namespace prime_ring::tools;

TEST_CASE("every construct is drawn") {
  std::set<std::string> unseen;
  for (const auto& [name, feature] : generate::all_features()) unseen.insert(name);
  for (std::uint64_t number = 0; number < 20'000 && !unseen.empty(); ++number) {
    for (const std::string& it :
         generate::generate(2, number,
                            {generate::family_names.at(number % generate::family_names.size()), 26})
             .constructs)
      unseen.erase(it);
  }
  CHECK(unseen == std::set<std::string>());
}

// 202403 is for attributes on a binding, and 202411 for packs.
TEST_CASE("a binding as a condition asks for the value that its paper gave the macro") {
  CHECK(generate::all_features().at("binding as a condition")->needs ==
        "__cpp_structured_bindings >= 202406L");
}

TEST_CASE("the builder makes no ill-formed tree") {
  std::set<std::string> ill_formed;
  int others = 0;
  const auto note = [&](const generate::Rejection& why) {
    const auto* const it = std::get_if<generate::IllFormed>(&why);
    it == nullptr ? void(++others) : void(ill_formed.emplace(it->what));
  };
  for (std::uint64_t number = 0; number < sweep(500, 3000); ++number)
    generate::generate(
        4, number, {generate::family_names.at(number % generate::family_names.size()), 26}, note);
  CHECK(ill_formed == std::set<std::string>());
  CHECK(others > 0);
}

TEST_CASE("parentheses stand only where they are needed") {
  namespace g = generate;
  const auto text_of = [](const g::Child& expression) {
    return g::Printer(g::make<g::TranslationUnit>(g::int_type, g::Children{expression}),
                      g::Printer::Purpose::compile_time)
        .text();
  };
  const g::Child sum = g::sum(g::literal(1), 2);
  CHECK(text_of(g::sum(sum, 3)) == "1 + 2 + 3\n");
  CHECK(text_of(g::make<g::Arithmetic>(g::int_type, g::literal(3), sum)) == "3 + (1 + 2)\n");
  CHECK(text_of(g::make<g::Unary>(g::int_type, g::literal(-1))) == "- -1\n");
}

TEST_CASE("reduction keeps what is asked for, and little else") {
  int reduced = 0;
  for (std::uint64_t number = 0; reduced < 5; ++number) {
    const Program start = generate::generate(3, number, {"lifetimes", 20});
    const auto is_wanted = [](const Program& it) {
      return it.constructs.contains("destructor") && it.expected != "0";
    };
    if (!is_wanted(start)) continue;
    const Program smallest = generate::reduced(start, 8, [&](const std::vector<Program>& programs) {
      std::vector<bool> wanted(programs.size());
      for (std::size_t at = 0; at < programs.size(); ++at) wanted[at] = is_wanted(programs[at]);
      return wanted;
    });
    CHECK(is_wanted(smallest));
    CHECK_MESSAGE(std::ranges::count(smallest.code, '\n') <= 10, smallest.code);
    ++reduced;
  }
}

TEST_CASE("any one edit gives a program or is refused, and none stops the hunt") {
  std::size_t tried = 0;
  for (std::uint64_t number = 0; number < sweep(4, 80); ++number) {
    const std::vector<std::string> wanted = {number % 2 == 0 ? "default argument"
                                                             : "binding as a condition"};
    // With every edit refused, each is tried on the whole program.
    const Program start = generate::generate(3, number, {"classes", 26, wanted});
    const Program same = generate::reduced(start, 64, [&](const std::vector<Program>& programs) {
      tried += programs.size();
      return std::vector<bool>(programs.size());
    });
    CHECK(same.code == start.code);
  }
  CHECK(tried > sweep(50, 1000));
}

TEST_CASE("a constructor must initialise a virtual base, even in a class that is only a base") {
  namespace g = generate;
  const auto is_well_formed = [](bool initialises) {
    constexpr g::Name base{g::Name::Kind::class_, 1};
    constexpr g::Name derived{g::Name::Kind::class_, 2};
    g::Constructor constructor;
    constructor.name = {g::Name::Kind::constructor_parameter, 3};
    constructor.body = g::Block();
    auto first = g::make<g::ClassDefinition>(base, g::int_type);
    first.members = {constructor};
    auto shared = g::make<g::BaseClass>(base, g::class_type(base));
    shared.form = g::BaseClass::Form::virtual_;
    if (initialises) {
      constructor.initialisers = {g::make<g::NamedInitialiser>(
          base, shared.type, g::make<g::Construction>(shared.type, g::literal(1)))};
    }
    auto second = g::make<g::ClassDefinition>(derived, g::int_type);
    second.members = {shared, constructor};
    g::TranslationUnit tree;
    tree.declarations = {first, second};
    return g::is_well_formed(tree);
  };
  CHECK(is_well_formed(true));
  CHECK_FALSE(is_well_formed(false));
}

TEST_CASE("an anonymous class must be a union, since it is printed as one") {
  namespace g = generate;
  const auto is_well_formed = [](g::ClassDefinition::Form form) {
    auto definition = g::make<g::ClassDefinition>(g::Name{g::Name::Kind::class_, 1}, g::int_type);
    definition.form = form;
    definition.is_anonymous = true;
    definition.members = {g::make<g::Field>(g::Name{g::Name::Kind::member, 2}, g::int_type)};
    g::TranslationUnit tree;
    tree.declarations = {definition};
    return g::is_well_formed(tree);
  };
  CHECK(is_well_formed(g::ClassDefinition::Form::union_));
  CHECK_FALSE(is_well_formed({}));
}

TEST_CASE("an initialisation must suit its class, even if it never runs") {
  namespace g = generate;
  constexpr g::Name cls{g::Name::Kind::class_, 1};
  const g::Type type = g::class_type(cls);
  const auto is_well_formed = [&](const g::Child& initialiser, bool has_constructor) {
    g::Constructor constructor;
    constructor.name = {g::Name::Kind::constructor_parameter, 2};
    constructor.body = g::Block();
    auto definition = g::make<g::ClassDefinition>(cls, g::int_type);
    if (has_constructor) definition.members = {constructor};
    g::TranslationUnit tree;
    tree.declarations = {definition, g::solve_with(g::discarded(initialiser))};
    return g::is_well_formed(tree);
  };
  const g::Child call = g::make<g::Construction>(type, g::literal(1));
  CHECK(is_well_formed(call, true));
  CHECK_FALSE(is_well_formed(call, false));
  for (const g::Child& without_argument : g::Children{
           g::make<g::Braces>(type), g::make<g::Braces>(g::array_of(type, 2)),
           g::make<g::ValueInitialisation>(type), g::make<g::DefaultInitialisation>(type)}) {
    CHECK(is_well_formed(without_argument, false));
    CHECK_FALSE(is_well_formed(without_argument, true));
  }
  auto one_element = g::make<g::Braces>(g::array_of(type, 1));
  one_element.elements = {call};
  CHECK(is_well_formed(one_element, true));
  one_element.type = g::array_of(type, 2);
  CHECK_FALSE(is_well_formed(one_element, true));
}

TEST_CASE_FIXTURE(
    Sandbox, "what reduction tries is valid C++, so that no other error passes for a refusal") {
  std::string source;
  for (std::uint64_t number = 0; source.size() < sweep(300'000, 1'000'000); ++number) {
    const Program start = generate::generate(5, number, {"classes", 20});
    if (!start.facts.includes.empty() || !start.facts.needs.empty()) continue;
    generate::reduced(start, 64, [&](const std::vector<Program>& programs) {
      for (const Program& it : programs)
        source += fmt::format("namespace n{} {{\n{}}}\n", source.size(), it.code);
      return std::vector<bool>(programs.size());
    });
  }
  write("tried.cpp", source);
  ok("$CLANG -std=c++20 -w -fsyntax-only tried.cpp");
}

TEST_CASE("a temporary that an explicit object parameter may make const is not written to") {
  namespace g = generate;
  using Form = g::MemberFunction::Form;
  constexpr g::Name cls{g::Name::Kind::class_, 1};
  constexpr g::Name field{g::Name::Kind::member, 2};
  constexpr g::Name writer{g::Name::Kind::function, 3};
  const g::Type type = g::class_type(cls);
  const auto run_of = [&](Form form) {
    const g::Child target =
        g::make<g::Member>(field, g::int_type.lvalue(), g::make<g::This>(type.lvalue()));
    auto function = g::make<g::MemberFunction>(
        writer, g::int_type,
        g::block_of(g::make<g::Return>(
            g::int_type, g::make<g::Assignment>(g::int_type, target, g::literal(7)))));
    function.form = form;
    auto definition = g::make<g::ClassDefinition>(cls, g::int_type);
    definition.members = {g::make<g::Field>(field, g::int_type), function};
    auto call = g::make<g::MemberCall>(
        writer, g::int_type, g::make<g::Temporary>(type.xvalue(), g::make<g::Braces>(type)));
    call.owner = cls;
    g::TranslationUnit tree;
    tree.declarations = {
        definition,
        g::make<g::Solve>(g::int_type, g::block_of(g::make<g::Return>(g::result_type, call)))};
    return g::trial_run(tree, false, {});
  };
  CHECK(run_of(Form::non_const).result == 7);
  const g::TrialRun in_doubt = run_of(Form::explicit_object);
  CHECK_FALSE(in_doubt.ends);
  CHECK_FALSE(in_doubt.undefined.has_value());
}

TEST_CASE("a class may be copied in a call, whatever its assignment does") {
  namespace g = generate;
  constexpr g::Name cls{g::Name::Kind::class_, 1};
  const auto is_trivial_with = [&](const g::Child& member) {
    auto definition = g::make<g::ClassDefinition>(cls, g::int_type);
    definition.members = {member};
    g::TranslationUnit tree;
    tree.declarations = {definition};
    return g::Classes(tree).is_trivial_for_calls(g::class_type(cls));
  };
  CHECK(is_trivial_with(g::make<g::AssignmentOperator>(g::int_type, g::Block())));
  CHECK_FALSE(is_trivial_with(g::make<g::CopyConstructor>(g::int_type, g::Block())));
}

TEST_CASE("a tree whose names no longer fit their objects is no program") {
  namespace g = generate;
  const auto is_program_with = [](const g::Type& used_as) {
    constexpr g::Name name{.serial = 1};
    const g::Child work = g::block_of(g::make<g::Declaration>(name, g::int_type, g::literal(1)),
                                      g::discarded(g::make<g::Variable>(name, used_as.lvalue())));
    return g::finish(g::make<g::TranslationUnit>(g::int_type, g::Children{g::solve_with(work)}),
                     "scalars")
        .has_value();
  };
  CHECK(is_program_with(g::int_type));
  CHECK_FALSE(is_program_with(g::array_of(g::int_type, 2)));
  CHECK_FALSE(is_program_with(g::pointer_to(g::int_type)));
}

TEST_CASE_FIXTURE(Sandbox, "generate prints a program that checks itself") {
  ok(R"(prime-ring-stress generate --seed 5 --only scalars --std 20 > a.cpp; "$CLANG" -std=c++20 -w -c a.cpp)");
  fails(R"(sed -i 's/computed == /computed == 1 + /' a.cpp; "$CLANG" -std=c++20 -w -c a.cpp)", 1,
        "wrong result");
  CHECK(ok("prime-ring-stress generate --seed 5") != ok("prime-ring-stress generate --seed 6"));
  fails("prime-ring-stress generate --only fish", 2, "fish");
}

TEST_CASE("a topic can be taken out of a program") {
  int taken_out = 0;
  for (std::uint64_t number = 0; number < 40; ++number) {
    const Program whole = generate::generate(3, number, {"lifetimes", 20});
    const std::optional<Program> rest = generate::without(whole, "loop"_topic);
    if (!rest || !whole.facts.topics.contains("loop"_topic)) continue;
    CHECK(!rest->facts.topics.contains("loop"_topic));
    taken_out += rest->code.size() * 3 > whole.code.size() ? 1 : 0;
  }
  CHECK(taken_out >= 5);
}
