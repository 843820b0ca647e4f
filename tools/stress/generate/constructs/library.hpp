// Two of the library's containers, a sequence of operations on them, and a log of what they hold.
#pragma once

#include <fmt/format.h>

#include "library_elements.hpp"
#include "library_operations.hpp"

namespace prime_ring::tools::generate {

using ContainerPair = std::array<Contents, 2>;

struct LibraryOperation : Construct<LibraryOperation> {
  static constexpr Feature features[] = {{"", {}, "[container.reqmts] operation"}};
  const ContainerOperation* row = nullptr;
  std::size_t target = 0;
  int number = 0;

  [[nodiscard]] bool suits(const ContainerPair& both) const {
    constexpr std::size_t largest = 60;
    return both[target].size() >= row->least_size && both[0].size() + both[1].size() < largest;
  }
  void apply(ContainerPair& both) const { row->model({both[target], both[1 - target], number}); }

  void print(Printer& p) const override {
    p.write(fmt::format(fmt::runtime(row->code), fmt::arg("a", target == 0 ? "a" : "b"),
                        fmt::arg("b", target == 0 ? "b" : "a"), fmt::arg("k", number)));
  }
};

/// Logs one more than the value of each element.
struct ContentsLog : Construct<ContentsLog> {
  static constexpr Feature features[] = {{"", {}, "[container.reqmts] contents"}};
  static constexpr Role role = {.traits = Trait::logs};
  std::size_t target = 0;
};

struct Containers : Construct<Containers> {
  enum class Form { vector, string, optional, variant, unique_ptr };
  static constexpr Feature features[] = {
      {"vector", "vector"_topic, "[vector]", family::library, 20, "__cpp_lib_constexpr_vector",
       "<vector>"},
      {"string", "string"_topic, "[basic.string]", family::library, 20,
       "__cpp_lib_constexpr_string >= 201907L", "<string>"},
      {"optional", "optional"_topic, "[optional]", family::library, 20,
       "__cpp_lib_optional >= 202106L", "<optional>"},
      {"variant", "variant"_topic, "[variant]", family::library, 20, "__cpp_lib_variant >= 202106L",
       "<variant>"},
      {"unique_ptr", "unique_ptr"_topic, "[unique.ptr]", family::library, 23,
       "__cpp_lib_constexpr_memory >= 202202L", "<memory>"}};
  static constexpr Role role = {Sort::statement, Trait::has_effects | Trait::has_unrelated_forms};
  Form form{};
  OptionalChild element;  // a string has none
  Children steps;
  auto operands() { return std::tie(element, steps); }

  bool generate(Builder& b) {
    if (!b.here.may_log || (form != Form::string && !adopt(element, b.generate<Element>())))
      return false;
    ContainerPair both;
    for (int left = b.random.between(4, 15); left > 0;) {
      LibraryOperation it;
      it.row = &b.random.one_of(container_operations);
      it.target = b.random.below(2);
      it.number = b.random.between(0, 9);
      if (!offers(it)) continue;
      --left;
      if (!it.suits(both)) continue;
      it.apply(both);
      steps.emplace_back(it);
      if (b.random.chance(15)) add_log(it.target);
    }
    add_log(0);
    add_log(1);
    return true;
  }

  void verify(const Classes& /*classes*/) const override {
    ill_formed_unless(form == Form::string || element, "a container of nothing");
    for (const Child& it : steps) {
      ill_formed_unless(it->is<ContentsLog>() || offers(it.get<LibraryOperation>()),
                        "an operation that the container lacks");
    }
  }

  void print(Printer& p) const override {
    p.block([&] {
      element ? p.line("using E = ", element, ";") : p.line("using E = char;");
      p.line("using C = ", spelling().type, ";");
      p.line("C a, b;");
      for (const Child& it : steps) it->is<ContentsLog>() ? print_log(p, it) : p.statement(it);
    });
  }

  Result run(Interpreter& i) const override {
    ContainerPair both;
    for (const Child& it : steps) {
      if (const auto* const log = it->get_if<ContentsLog>()) {
        for (const int value : both[log->target]) i.record(int_of(value + 1));
        continue;
      }
      const auto& operation = it.get<LibraryOperation>();
      unspecified_unless(operation.suits(both), "a precondition of the library");
      operation.apply(both);
    }
    return {};
  }

 private:
  struct Spelling {
    std::string_view type;
    std::string_view each;  // a statement's head that runs it for each element of {0}
    std::string_view value;
  };

  [[nodiscard]] Spelling spelling() const {
    constexpr Spelling all[] = {
        {"std::vector<E>", "for (auto& e : {0})", "e.get()"},
        {"std::string", "for (char e : {0})", "e"},
        {"std::optional<E>", "if ({0})", "{0}->get()"},
        {"std::variant<int, E>", "if (auto* e = std::get_if<1>(&{0}))", "e->get()"},
        {"std::unique_ptr<E>", "if ({0})", "{0}->get()"}};
    return all[form_index()];
  }

  [[nodiscard]] bool offers(const LibraryOperation& it) const {
    return (it.row->kinds >> form_index() & 1U) != 0;
  }

  void add_log(std::size_t target) {
    ContentsLog log;
    log.target = target;
    steps.emplace_back(log);
  }

  void print_log(Printer& p, const Child& log) const {
    const char* const name_there = log.get<ContentsLog>().target == 0 ? "a" : "b";
    p.line(fmt::format(fmt::runtime(spelling().each), name_there), " ", p.log_object(), " = ",
           p.log_object(), " * ", p.radix, " + ",
           fmt::format(fmt::runtime(spelling().value), name_there), " + 1;");
  }
};

}  // namespace prime_ring::tools::generate
