// What is done to the library's containers, and what it does to our model of them.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace prime_ring::tools::generate {

namespace container {
enum Kind : unsigned {
  vector = 1,
  string = 2,
  optional = 4,
  variant = 8,
  unique_ptr = 16,
  sequences = vector | string,
  copyable = 15,
  all = 31
};
}

/// The values of a container's elements. A variant holds one element, or else an int and so none.
using Contents = std::vector<int>;

struct Operands {
  Contents& a;
  Contents& b;
  int k;
};

/// No row depends on a capacity, on how often elements are copied, or on what a move leaves.
struct ContainerOperation {
  unsigned kinds;
  std::string_view code;  // {a} and {b} are containers, {k} is from 0 to 9, and E is the element
  void (*model)(Operands);
  std::size_t least_size = 0;  // of a
};

inline void append(Contents& to, Contents more) { to.insert(to.end(), more.begin(), more.end()); }
inline Contents copies(int count, int value) {
  return Contents(static_cast<std::size_t>(count), value);
}

inline constexpr ContainerOperation container_operations[] = {
    {container::sequences, "{a}.push_back(E({k}));", [](Operands o) { o.a.push_back(o.k); }},
    {container::vector, "{a}.emplace_back({k});", [](Operands o) { o.a.push_back(o.k); }},
    {container::sequences, "{a}.push_back({a}.front());",
     [](Operands o) { o.a.push_back(o.a.front()); }, 1},
    {container::sequences, "{a}.pop_back();", [](Operands o) { o.a.pop_back(); }, 1},
    {container::sequences, "{a}.insert({a}.begin(), E({k}));",
     [](Operands o) { o.a.insert(o.a.begin(), o.k); }},
    {container::sequences, "{a}.insert({a}.begin() + 1, 2, E({k}));",
     [](Operands o) { o.a.insert(o.a.begin() + 1, 2, o.k); }, 1},
    {container::sequences, "{a}.insert({a}.end(), {b}.begin(), {b}.end());",
     [](Operands o) { append(o.a, o.b); }},
    {container::sequences, "{a}.erase({a}.begin());", [](Operands o) { o.a.erase(o.a.begin()); },
     1},
    {container::sequences, "{a}.resize({k});",
     [](Operands o) { o.a.resize(static_cast<std::size_t>(o.k)); }},
    {container::sequences, "{a}.assign(3, E({k}));", [](Operands o) { o.a = copies(3, o.k); }},
    {container::sequences, "{a} = {{E({k}), E(1)}};", [](Operands o) { o.a = Contents({o.k, 1}); }},
    {container::sequences, "{a}.reserve({k} * 4);", [](Operands) {}},
    {container::sequences, "{a}.shrink_to_fit();", [](Operands) {}},
    {container::sequences, "{a}.clear();", [](Operands o) { o.a.clear(); }},
    {container::sequences, "{a}.back() = E({k});", [](Operands o) { o.a.back() = o.k; }, 1},
    {container::string, "{a}.append({k} * 3, E(2));",
     [](Operands o) { append(o.a, copies(o.k * 3, 2)); }},
    {container::string, "{a} = {b} + {a};",
     [](Operands o) { o.a.insert(o.a.begin(), o.b.begin(), o.b.end()); }},
    {container::string, "{a} = {a}.substr(1);", [](Operands o) { o.a.erase(o.a.begin()); }, 1},
    {container::string, "{a}.replace(0, 1, {a});",
     [](Operands o) {
       const Contents rest(o.a.begin() + 1, o.a.end());
       append(o.a, rest);
     },
     1},
    {container::optional | container::variant, "{a} = E({k});", [](Operands o) { o.a = {o.k}; }},
    {container::optional, "{a}.emplace({k});", [](Operands o) { o.a = {o.k}; }},
    {container::optional, "{a}.emplace();", [](Operands o) { o.a = {0}; }},
    {container::optional, "{a} = {b}.value_or(E({k}));",
     [](Operands o) { o.a = o.b.empty() ? Contents{o.k} : o.b; }},
    {container::optional | container::unique_ptr, "{a}.reset();", [](Operands o) { o.a.clear(); }},
    {container::optional | container::unique_ptr, "*{a} = E({k});", [](Operands o) { o.a = {o.k}; },
     1},
    {container::variant, "{a}.template emplace<1>({k});", [](Operands o) { o.a = {o.k}; }},
    {container::variant, "{a}.template emplace<0>({k});", [](Operands o) { o.a.clear(); }},
    {container::unique_ptr, "{a} = std::make_unique<E>({k});", [](Operands o) { o.a = {o.k}; }},
    {container::unique_ptr, "{a}.reset(new E);", [](Operands o) { o.a = {0}; }},
    {container::unique_ptr, "{a}.reset({b}.release());",
     [](Operands o) { o.a = std::exchange(o.b, {}); }},
    {container::unique_ptr, "{a} = std::make_unique<E>(std::make_unique<E[]>({k} + 1)[{k}]);",
     [](Operands o) { o.a = {0}; }},
    {container::copyable, "{a} = {b};", [](Operands o) { o.a = o.b; }},
    {container::copyable, "{a} = C({b});", [](Operands o) { o.a = o.b; }},
    {container::all, "{a} = std::move({b}); {b} = C();",
     [](Operands o) { o.a = std::exchange(o.b, {}); }},
    {container::all, "{a} = C(std::move({a}));", [](Operands) {}},
    {container::all, "{a}.swap({b});", [](Operands o) { o.a.swap(o.b); }}};

}  // namespace prime_ring::tools::generate
