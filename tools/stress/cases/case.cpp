#include "case.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <common/reference.hpp>

#include "code.hpp"
#include "sides.hpp"

namespace prime_ring::tools {
namespace {

constexpr int ring_size = 6;  // the digits of its two rings fit one number
constexpr int lone_value = 5;

constexpr std::string_view only_store = R"(constexpr int carry(int value, auto next) {
  T first = value;
  T second;
  second = T(first);
  return next(second);
}
)";

// A wrong value can spoil the result, but not an index or the depth.
constexpr std::string_view solver = R"(constexpr bool is_prime(int sum) {{
  return sum == 2 || sum == 3 || sum == 5 || sum == 7 || sum == 11;
}}
constexpr long long extend(long long rings, long long ring, int length, int last, int used{parameter}) {{
  if (length == {n} && is_prime({closing} + 1)) rings = rings % 1000000000 * 1000000 + ring;
  for (int value = 2; length < {n} && value <= {bound} && value < 10; ++value) {{
    if ((used >> value & 1) != 0 || !is_prime(last + value)) continue;
    const int placed = {value};
    const int now_used = {state};
    const auto go_on = [&](int next) {{
      rings = extend(rings, ring * 10 + next % 1000, length + 1, next, now_used{argument});
      return next;
    }};
    if ({recursion} != placed) --rings;
  }}
  return rings;
}}
)";

/// Each ring as a decimal number.
const std::vector<std::int64_t>& rings() {
  static const std::vector<std::int64_t> all = [] {
    std::vector<std::int64_t> found;
    search_rings(ring_size, [&](const std::vector<int>& ring) {
      found.push_back(std::stoll(fmt::format("{}", fmt::join(ring, ""))));
    });
    return found;
  }();
  return all;
}

/// A function `carry` that a value goes through.
struct Carrier {
  std::string scope;
  Position position;
  bool is_trap;
};

/// `code` for the namespaces `path`, which are left for each specialisation of a standard template.
/// There `piece::` leads back in.
std::string with_specialisations(const std::string& code, std::vector<std::string> path) {
  if (!contains(code, "piece::")) return code;
  std::erase(path, "");
  std::string back_in;
  std::string open;
  for (const std::string& name : path) {
    back_in += "::" + name;
    open += fmt::format("\nnamespace {} {{", name);
  }
  std::string text;
  std::size_t copied = 0;
  for (const Statement& it : statements(code)) {
    const std::string declaration = code.substr(it.begin, it.end - it.begin);
    if (it.depth > 0 || !has_phrase(declaration, "struct std::")) continue;
    text += fmt::format("{}{}{}{}{}", code.substr(copied, it.begin - copied),
                        std::string(path.size(), '}'), path.empty() ? "" : "\n", declaration, open);
    copied = it.end;
  }
  return with_phrase_replaced(text + code.substr(copied), "piece::", back_in + "::");
}

std::string in_scope(const std::string& outer, const std::string& scope, const std::string& code) {
  const std::string text = with_specialisations(code, {outer, scope});
  return scope.empty() ? text : fmt::format("namespace {} {{\n{}}}\n", scope, text);
}

std::string code_of(const std::optional<Piece>& piece, const std::string& t) {
  const std::string alias = fmt::format("using T = {};\n", t);
  if (!piece) return alias + std::string(only_store);
  return piece->comment + (piece->uses_t() ? alias : "") + piece->code;
}

/// The value gets through a whole program only if that gives what it must.
std::string carry_through(const Program& whole) {
  const bool is_trap = whole.has_trap;
  return fmt::format(
      "constexpr int carry(int value, auto next{}) {{ return next(solve({}) == {} ? value : -1); "
      "}}\n",
      is_trap ? ", bool spring" : "", is_trap ? "spring" : "", whole.expected);
}

/// True only at the last step of the last ring.
std::string when_to_spring(const Case& test, Position position) {
  if (!test.in_solver) return "spring";
  return fmt::format("spring && ring == {}",
                     position == Position::closing ? rings().back() : rings().back() / 10);
}

/// `value` taken through those of `carriers` that are at `position`, and then handed to `last`.
std::string carried(const Case& test, const std::vector<Carrier>& carriers, Position position,
                    const std::string& value, const std::string& last = "", std::size_t first = 0) {
  for (std::size_t index = first; index < carriers.size(); ++index) {
    const Carrier& it = carriers[index];
    if (test.in_solver && it.position != position) continue;
    const std::string inner = fmt::format("v{}", index + 1);
    return fmt::format("{}{}carry({}, [{}](int {}) {{ return {}; }}{})", it.scope,
                       it.scope.empty() ? "" : "::", value,
                       test.in_solver || (test.has_trap() && carriers.size() > 1) ? "&" : "", inner,
                       carried(test, carriers, position, inner, last, index + 1),
                       it.is_trap ? ", " + when_to_spring(test, position) : "");
  }
  return last.empty() ? value : fmt::format("{}({})", last, value);
}

std::string solve_through(const Case& test, const std::vector<Carrier>& carriers) {
  const auto at = [&](Position position, const std::string& value, const std::string& last = "") {
    return carried(test, carriers, position, value, last);
  };
  const char* const argument = test.has_trap() ? ", spring" : "";
  const auto solve = [&](const std::string& value) {
    return fmt::format("constexpr long long solve({}) {{ return {}; }}\n",
                       test.has_trap() ? "bool spring" : "", value);
  };
  if (!test.in_solver) return solve(at(Position::value, std::to_string(lone_value)));
  return fmt::format(solver, fmt::arg("n", ring_size),
                     fmt::arg("parameter", test.has_trap() ? ", bool spring" : ""),
                     fmt::arg("argument", argument),
                     fmt::arg("value", at(Position::value, "value")),
                     fmt::arg("state", at(Position::state, "used | 1 << value")),
                     fmt::arg("bound", at(Position::bound, std::to_string(ring_size))),
                     fmt::arg("closing", at(Position::closing, "last")),
                     fmt::arg("recursion", at(Position::recursion, "placed", "go_on"))) +
         solve(fmt::format("extend(0, 1, 1, 1, 2{})", argument));
}

}  // namespace

std::vector<const Piece*> Case::pieces() const {
  std::vector<const Piece*> all;
  if (const auto* const written = std::get_if<Pieces>(&body)) {
    for (const Use& use : written->uses) {
      if (use.piece) all.push_back(&*use.piece);
      for (const Piece& type : use.types) all.push_back(&type);
    }
  }
  if (result) all.push_back(&*result);
  return all;
}

Facts Case::facts() const {
  Facts all;
  if (const auto* const whole = std::get_if<Program>(&body)) all = whole->facts;
  if (const auto* const text = std::get_if<Text>(&body)) all = text->facts;
  for (const Piece* piece : pieces()) all.add(piece->facts);
  if (in_module) all.topics.insert("module"_topic);
  return all;
}

std::string Case::comment() const {
  const auto* const whole = std::get_if<Program>(&body);
  std::string lines = whole != nullptr ? whole->comment : "";
  std::string of_types;
  for (const Piece* it : pieces()) (it->role == Role::type ? of_types : lines) += it->comment;
  return lines.empty() ? of_types : lines;
}

const Program* Case::generated() const {
  const auto* const whole = std::get_if<Program>(&body);
  return whole != nullptr && !whole->family.empty() ? whole : nullptr;
}

const Piece* Case::rule_test() const {
  const std::vector<const Piece*> all = pieces();
  return all.size() == 1 && all.front()->is_rule_test() ? all.front() : nullptr;
}

bool Case::can_be_in_module() const {
  return generated() != nullptr && generated()->solve_at > 0 && facts().includes.empty() &&
         !in_solver && !context.runs();
}

bool Case::has_trap() const {
  if (const Piece* const rule = rule_test()) return has_ill_formed_side(*rule);
  const auto* const whole = std::get_if<Program>(&body);
  return whole != nullptr ? whole->has_trap
                          : std::ranges::count(pieces(), Role::trap, &Piece::role) > 0;
}

bool Case::suits(const Context& other) const {
  if (is_text() || (in_module && other.runs())) return false;
  if (sprung && !other.refuses_traps_in(standard)) return false;
  if (is_unit()) return other.name == contexts().front().name;  // which it does not print
  if (rule_test() != nullptr && other.runs() && other.name != "constinit") return false;
  if (other.calls_at_run_time() && (result || facts().is_constant_only)) return false;
  return std::ranges::all_of(pieces(), [&](const Piece* it) {
    return it->contexts.empty() || std::ranges::count(it->contexts, other.name) > 0;
  });
}

bool Case::runs() const {
  if (sprung || rule_test() != nullptr) return false;
  return is_text() ? std::get<Text>(body).runs : context.runs();
}

Case Case::with_trap(bool springs) const {
  Case other = *this;
  other.sprung = springs;
  return other;
}

Case Case::with_source(std::string source) const {
  Case other = *this;
  other.body = Text{.source = std::move(source), .facts = facts(), .runs = runs()};
  other.result.reset();
  return other;
}

std::string Case::expected() const {
  if (rule_test() != nullptr) return "1";
  if (in_solver) return fmt::format("{}", fmt::join(rings(), ""));
  const auto* const whole = std::get_if<Program>(&body);
  return whole != nullptr ? whole->expected : std::to_string(lone_value);
}

std::string Case::program(const std::string& scope) const {
  if (const Piece* const rule = rule_test()) return rule->comment + side_of(*rule, sprung).code;
  std::string text = result ? in_scope(scope, "", code_of(result, "int")) : "";
  if (const auto* const whole = std::get_if<Program>(&body)) {
    const std::string code = whole->comment + whole->code;
    if (!in_solver) return text + in_scope(scope, "", code);
    return text + in_scope(scope, "piece1", code + carry_through(*whole)) +
           solve_through(*this, {{"piece1", Position::value, whole->has_trap}});
  }
  const std::vector<Use>& uses = std::get<Pieces>(body).uses;
  std::vector<Carrier> carriers;
  int types = 0;
  for (const Use& use : uses) {
    std::string t = "int";
    for (const Piece& type : use.types) {
      const std::string own = fmt::format("type{}", ++types);
      text += in_scope(scope, own, code_of(type, t));
      t = own + "::Value";
    }
    const bool is_trap = use.piece.value_or(Piece{}).role == Role::trap;
    carriers.push_back(
        {uses.size() == 1 && !result ? "" : fmt::format("piece{}", carriers.size() + 1),
         use.position, is_trap});
    text += in_scope(scope, carriers.back().scope, code_of(use.piece, t));
  }
  return text + solve_through(*this, carriers);
}

Case as_ordinary_program(Case test) {
  test.result.reset();
  if (auto* const it = std::get_if<Program>(&test.body);
      it != nullptr && !it->ordinary_code.empty()) {
    test.in_solver = false;
    it->code = it->ordinary_code;
    it->facts.needs.clear();
    it->facts.standard = standards.front();
  }
  test.in_module = false;
  test.context = {"ordinary",
                  "decltype(&solve) volatile call = solve;\nbool reads_right() { return call() == "
                  "expected; }\n"};
  return test;
}

}  // namespace prime_ring::tools
