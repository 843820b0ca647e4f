#include "case.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <common/reference.hpp>

#include "code.hpp"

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

/// A whole program that is all of its case needs no wrapping.
bool stands_alone(const Case& test) {
  if (test.in_solver || test.uses.size() != 1) return false;
  const std::optional<Piece>& only = test.uses[0].piece;
  return only && !only->expected.empty();
}

std::string scope_of(const Case& test, std::size_t use) {
  const std::optional<Piece>& piece = test.uses[use].piece;
  const bool would_clash = test.result || (piece && !piece->expected.empty());
  return stands_alone(test) || (test.uses.size() == 1 && !would_clash)
             ? ""
             : fmt::format("piece{}", use + 1);
}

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
std::string carry_through(const Piece& whole) {
  const bool is_trap = whole.role == Role::trap;
  return fmt::format(
      "constexpr int carry(int value, auto next{}) {{ return next(solve({}) == {} ? value : -1); "
      "}}\n",
      is_trap ? ", bool spring" : "", is_trap ? "spring" : "", whole.expected);
}

bool share_a_name(const std::string& context, const std::string& program) {
  static const std::vector<std::string> common = split(
      "auto bool const consteval constexpr false long return static static_assert struct template "
      "true void solve Result",
      ' ');
  const std::vector<std::string_view> theirs = tokens(program);
  return std::ranges::any_of(tokens(context), [&](std::string_view it) {
    return std::isalpha(it[0]) != 0 && std::ranges::count(common, it) == 0 &&
           std::ranges::count(theirs, it) > 0;
  });
}

/// True only at the last step of the last ring.
std::string when_to_spring(const Case& test, Position position) {
  if (!test.in_solver) return "spring";
  return fmt::format("spring && ring == {}",
                     position == Position::closing ? rings().back() : rings().back() / 10);
}

/// `value` taken through the uses at `position`, from `first` on, and then handed to `last`.
std::string carried(const Case& test, Position position, const std::string& value,
                    const std::string& last = "", std::size_t first = 0) {
  for (std::size_t index = first; index < test.uses.size(); ++index) {
    const Use& use = test.uses[index];
    if (test.in_solver && use.position != position) continue;
    const std::string scope = scope_of(test, index);
    const std::string inner = fmt::format("v{}", index + 1);
    const bool is_trap = use.piece && use.piece->role == Role::trap;
    return fmt::format("{}{}carry({}, [{}](int {}) {{ return {}; }}{})", scope,
                       scope.empty() ? "" : "::", value,
                       test.in_solver || (test.has(Role::trap) && test.uses.size() > 1) ? "&" : "",
                       inner, carried(test, position, inner, last, index + 1),
                       is_trap ? ", " + when_to_spring(test, position) : "");
  }
  return last.empty() ? value : fmt::format("{}({})", last, value);
}

}  // namespace

std::vector<const Piece*> Case::pieces() const {
  std::vector<const Piece*> all;
  for (const Use& use : uses) {
    if (use.piece) all.push_back(&*use.piece);
    for (const Piece& type : use.types) all.push_back(&type);
  }
  if (result) all.push_back(&*result);
  return all;
}

bool Case::has(Role role) const { return std::ranges::count(pieces(), role, &Piece::role) > 0; }
bool Case::has(Origin origin) const {
  return std::ranges::count(pieces(), origin, &Piece::origin) > 0;
}

int Case::least_standard() const {
  int least = standards.front();
  for (const Piece* piece : pieces()) least = std::max(least, piece->standard);
  return least;
}

bool Case::suits(const Context& other) const {
  return std::ranges::all_of(pieces(), [&](const Piece* it) {
    return it->contexts.empty() || std::ranges::count(it->contexts, other.name) > 0;
  });
}

Case Case::with_trap(bool springs) const {
  Case other = *this;
  other.sprung = springs;
  return other;
}

std::string Case::expected() const {
  if (stands_alone(*this)) return pieces().front()->expected;
  return in_solver ? fmt::format("{}", fmt::join(rings(), "")) : std::to_string(lone_value);
}

std::string Case::program(const std::string& scope) const {
  std::string text = result ? in_scope(scope, "", code_of(result, "int")) : "";
  int types = 0;
  for (std::size_t index = 0; index < uses.size(); ++index) {
    const std::optional<Piece>& piece = uses[index].piece;
    std::string t = "int";
    for (const Piece& type : uses[index].types) {
      const std::string own = fmt::format("type{}", ++types);
      text += in_scope(scope, own, code_of(type, t));
      t = own + "::Value";
    }
    const bool is_wrapped = piece && !piece->expected.empty() && !stands_alone(*this);
    text += in_scope(scope, scope_of(*this, index),
                     code_of(piece, t) + (is_wrapped ? carry_through(*piece) : ""));
  }
  if (stands_alone(*this)) return text;
  const auto at = [&](Position position, const std::string& value, const std::string& last = "") {
    return carried(*this, position, value, last);
  };
  const bool has_trap = has(Role::trap);
  if (in_solver) {
    text += fmt::format(solver, fmt::arg("n", ring_size),
                        fmt::arg("parameter", has_trap ? ", bool spring" : ""),
                        fmt::arg("argument", has_trap ? ", spring" : ""),
                        fmt::arg("value", at(Position::value, "value")),
                        fmt::arg("state", at(Position::state, "used | 1 << value")),
                        fmt::arg("bound", at(Position::bound, std::to_string(ring_size))),
                        fmt::arg("closing", at(Position::closing, "last")),
                        fmt::arg("recursion", at(Position::recursion, "placed", "go_on")));
  }
  return fmt::format("{}constexpr long long solve({}) {{ return {}; }}\n", text,
                     has_trap ? "bool spring" : "",
                     in_solver ? fmt::format("extend(0, 1, 1, 1, 2{})", has_trap ? ", spring" : "")
                               : at(Position::value, std::to_string(lone_value)));
}

std::string Case::question(const std::string& scope) const {
  std::string code = context.code;
  const auto put = [&](std::string_view phrase, std::string_view by) {
    code = with_phrase_replaced(code, phrase, by);
  };
  if (!result) {
    put("Result{solve()}", "solve()");
    put("Result{", "Wide{");
    put("Result", "long long");
    put("Wide", "decltype(0LL)");
  }
  if (has(Role::trap)) put("solve()", sprung ? "solve(true)" : "solve(false)");
  // Any value will do for a trap that is sprung: the fault is to have one.
  if (sprung) put("== expected, \"wrong result\"", "|| true");
  put("expected", expected());
  if (sprung) code = replaced(replaced(code, "static_assert(computed || true);", ""), "\n\n", "\n");
  const std::string text = program(scope);
  return text + (share_a_name(code, text) ? "inline namespace context {\n" + packed(code) + "}\n"
                                          : packed(code));
}

Case as_ordinary_program(Case test) {
  test.result.reset();
  const auto has_template_argument = [](const Piece& it) {
    return has_phrase(it.code, "p > constexpr");
  };
  // What a generated program needs is only for its constant evaluation, which it can then do
  // without.
  for (Use& use : test.uses) {
    std::optional<Piece>& it = use.piece;
    if (!it || it->origin != Origin::generated || it->needs.empty() || test.in_solver ||
        has_template_argument(*it))
      continue;
    it->code = with_phrase_replaced(it->code, "constexpr", "");
    it->needs.clear();
    it->standard = standards.front();
  }
  test.context = {
      "run time",
      fmt::format(
          "auto* volatile call = solve;\nbool reads_right() {{ return call({}) == expected; }}\n",
          test.has(Role::trap) ? "false" : "")};
  return test;
}

}  // namespace prime_ring::tools
